//! The chains that a board offers. Their order is fixed, since each day's par depends on it.

use super::board::{Board, CELLS, Chain, NEIGHBOURS, cells_in};
use crate::games::tiles::MAX_EXPONENT;

/// For each exponent, the cells that hold it.
pub fn cells_by_exponent(board: &Board) -> [u32; MAX_EXPONENT as usize + 2] {
    let mut sets = [0; _];
    (0..CELLS).for_each(|cell| sets[usize::from(board.0[cell])] |= 1 << cell);
    sets[0] = 0;
    sets
}

/// Calls `visit` with chains and their sets of cells, up to `limit` from each start. Chains over the same cells to the
/// same end come to the same, so only one of them is visited.
pub fn for_each_chain(board: &Board, limit: usize, visit: &mut dyn FnMut(&[usize], u32)) {
    struct Walk<'a> {
        equals: u32,
        left: usize,
        chain: Chain,
        seen: rustc_hash::FxHashSet<u64>,
        visit: &'a mut dyn FnMut(&[usize], u32),
    }
    fn extend(walk: &mut Walk, set: u32, end: usize) {
        for next in cells_in(NEIGHBOURS[end] & walk.equals & !set) {
            if walk.left > 0 && walk.seen.insert(u64::from(set) << 8 | next as u64) {
                walk.left -= 1;
                walk.chain.push(next);
                (walk.visit)(&walk.chain, set | 1 << next);
                extend(walk, set | 1 << next, next);
                walk.chain.pop();
            }
        }
    }
    let sets = cells_by_exponent(board);
    let mut walk = Walk { equals: 0, left: 0, chain: vec![0], seen: Default::default(), visit };
    for start in 0..CELLS {
        walk.equals = sets[usize::from(board.0[start])];
        walk.left = limit;
        walk.chain[0] = start;
        extend(&mut walk, 1 << start, start);
    }
}
