//! What can be seen ahead on a board. New tiles are unknown, and join nothing.

use super::board::{Board, CELLS, NEIGHBOURS, cells_in, merged};
use super::chains::cells_by_exponent;
use super::position::ModeRules;

/// What a point is worth when it comes one move later.
pub const DISCOUNT: f32 = 0.92;
/// Where moves can be earned, each is worth this many of the smallest new tile.
pub const MOVE_WORTH: f32 = 24.0;
/// The share of a tile's value that counts as in reach: beside an equal, two cells from one, beside its double.
const PROSPECTS: [f32; 3] = [0.6, 0.2, 0.12];

pub fn value(exponent: u8) -> f32 {
    f32::from_bits((127 + u32::from(exponent)) << 23)
}

/// The points that lie in reach.
pub fn prospects(board: &Board) -> f32 {
    let sets = cells_by_exponent(board);
    let worth = |cell: usize| {
        let (exponent, near) = (usize::from(board.0[cell]), NEIGHBOURS[cell]);
        let equals = sets[exponent] & !(1 << cell);
        let pairing = match equals & near {
            0 if cells_in(equals).any(|other| NEIGHBOURS[other] & near != 0) => PROSPECTS[1],
            0 => 0.0,
            _ => PROSPECTS[0],
        };
        (pairing + if sets[exponent + 1] & near != 0 { PROSPECTS[2] } else { 0.0 }) * value(board.0[cell])
    };
    (0..CELLS).filter(|&cell| board.0[cell] != 0).map(worth).sum()
}

/// The board and the state after `chain`, whose cells are `set`, and the tile that it makes.
pub fn foresee<S: ModeRules>(board: &Board, state: &S, chain: &[usize], set: u32) -> (Board, S, u8) {
    let end = chain[chain.len() - 1];
    let made = merged(board.0[end], chain.len());
    let state = state.after(made);
    let floor = state.floor();
    let cleared = if floor > 1 { board.below(floor, set) } else { 0 };
    (board.collapse(set, end, cleared).0, state, made)
}
