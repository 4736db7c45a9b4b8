//! Builds a board backwards from one tile, so that it can be won. A seed's board must never change.

use crate::basics::random::Random;
use crate::games::connect_it::board::{Board, CELLS, NEIGHBOURS, SIZE, cells_in};
use rand::RngExt;

/// The tile that building starts from. It can be split as often as a board has cells.
const FIRST: u8 = 60;
/// After so many splits that found no room, building starts again.
const MOST_MISSES: usize = 60;

fn pick<T: Copy>(all: &[T], random: &mut Random) -> T {
    all[random.random_range(0..all.len() as u32) as usize]
}

/// Puts one more tile of the `chain` into `cell`, and lifts those from there up. `None` if it has no room or no ground.
fn insert(board: &mut Board, chain: &mut Vec<usize>, cell: usize) -> Option<()> {
    let (column, exponent) = (cell % SIZE, board.0[chain[0]]);
    if board.0[column] != 0 || board.0.get(cell + SIZE) == Some(&0) {
        return None;
    }
    for above in (column..cell).step_by(SIZE) {
        board.0[above] = board.0[above + SIZE];
    }
    board.0[cell] = exponent;
    chain.iter_mut().filter(|lifted| **lifted % SIZE == column && **lifted <= cell).for_each(|lifted| *lifted -= SIZE);
    chain.insert(0, cell);
    Some(())
}

/// A board on which a chain of this `length` leads to `after`, if the one tried does.
fn split(after: &Board, length: usize, random: &mut Random) -> Option<Board> {
    // The larger of two, or most boards would be one pair and a ladder of single tiles.
    let tiles = Vec::from_iter((0..CELLS).filter(|&cell| after.0[cell] != 0));
    let (first, second) = (pick(&tiles, random), pick(&tiles, random));
    let end = if after.0[second] > after.0[first] { second } else { first };

    let (mut board, mut chain) = (*after, vec![end]);
    board.0[end] -= length.ilog2() as u8;
    while chain.len() < length {
        let near = Vec::from_iter(cells_in(NEIGHBOURS[chain[0]] | 1 << chain[0]));
        (0..near.len()).find_map(|_| insert(&mut board, &mut chain, pick(&near, random)))?;
    }
    board.merge(&chain, 1).map(|_| board)
}

fn try_to_build(tiles: usize, lengths: &[usize], random: &mut Random) -> Option<Board> {
    let mut board = Board([0; CELLS]);
    board.0[CELLS - 1 - SIZE / 2] = FIRST;
    while board.tiles() < tiles {
        let fitting = Vec::from_iter(lengths.iter().copied().filter(|length| board.tiles() + length - 1 <= tiles));
        let length = pick(&fitting, random);
        board = (0..MOST_MISSES).find_map(|_| split(&board, length, random))?;
    }
    Some(board)
}

/// With this many `tiles`, of which the smallest is a 2, a 4 or an 8. The `lengths` of its chains must include two.
pub fn build(tiles: usize, lengths: &[usize], random: &mut Random) -> Board {
    loop {
        if let Some(board) = try_to_build(tiles, lengths, random) {
            let smallest = board.0.into_iter().filter(|&exponent| exponent != 0).fold(FIRST, u8::min);
            let excess = smallest - pick(&[1, 2, 3], random);
            return Board(board.0.map(|exponent| exponent.saturating_sub(excess)));
        }
    }
}
