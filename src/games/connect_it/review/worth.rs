//! What a chain was worth by what could be known then: it and the best chain to follow, over the tiles that were there.
//!
//! There are two views of that, and one chain is better than another only by as much as both agree on.

use crate::games::connect_it::board::{Board, CELLS, NEIGHBOURS, set_of};
use crate::games::connect_it::chains::{cells_by_exponent, for_each_chain};
use crate::games::connect_it::outlook::{DISCOUNT, MOVE_WORTH, foresee, prospects, value};
use crate::games::connect_it::position::{ModeRules, Position};

pub const CHAINS_PER_START: usize = 12;
/// Earned moves count only up to so many in hand. With more, they will be earned in time anyway.
const AMPLE_MOVES: u32 = 4;
/// A tile this many doublings above the smallest is merged again in about half of the games, and a larger one seldom.
const LARGE: u8 = 7;

/// In points.
#[derive(Clone, Copy)]
pub struct Worth {
    /// As the hint sees it: the points made, and those in reach.
    soon: f32,
    /// The points made, and those that the board brings by the end of the game.
    in_the_end: f32,
}

impl Worth {
    /// Below zero if either view prefers the other.
    pub fn lead_over(self, other: Worth) -> f32 {
        (self.soon - other.soon).min(self.in_the_end - other.in_the_end)
    }
}

/// What a board adds to the final score: shares of each tile's value, and points for each new tile to come.
struct Yield {
    any_tile: f32,
    beside_a_twin: f32,
    beside_two_twins: f32,
    beside_its_double: f32,
    new_tile: f32,
}

/// Fitted by least squares to what the hints went on to score from 40,000 boards of the Daily.
fn yield_with(moves_left: u32) -> Yield {
    let [any_tile, beside_a_twin, beside_two_twins, beside_its_double, new_tile] = match moves_left {
        0 => [0.0; 5],
        1 => [0.0, 0.8, -0.4, 0.0, 3.0],
        2 => [0.1, 0.95, 0.0, 0.35, 9.0],
        3..5 => [0.5, 0.7, 0.35, 0.6, 24.0],
        5..8 => [0.9, 0.3, 0.6, 0.7, 24.0],
        8.. => [1.05, 0.15, 0.55, 0.45, 22.0],
    };
    Yield { any_tile, beside_a_twin, beside_two_twins, beside_its_double, new_tile }
}

/// How many times as large new tiles are as at the start of a game.
pub fn scale(floor: u8) -> f32 {
    value(floor - 1)
}

fn promise(board: &Board, moves_left: u32, floor: u8) -> f32 {
    let (shares, sets) = (yield_with(moves_left), cells_by_exponent(board));
    let of_cell = |cell: usize| {
        let exponent = board.0[cell];
        if exponent == 0 {
            return shares.new_tile * scale(floor);
        }
        let beside = |exponent: u8| (sets[usize::from(exponent)] & NEIGHBOURS[cell]).count_ones();
        let own = match exponent.saturating_sub(floor) {
            ..LARGE => shares.any_tile,
            LARGE => shares.any_tile / 2.0,
            _ => 0.0,
        };
        let twins = match beside(exponent) {
            0 => 0.0,
            1 => shares.beside_a_twin,
            _ => shares.beside_a_twin + shares.beside_two_twins,
        };
        (own + twins + if beside(exponent + 1) > 0 { shares.beside_its_double } else { 0.0 }) * value(exponent)
    };
    (0..CELLS).map(of_cell).sum()
}

fn moves_left<S: ModeRules>(state: &S) -> u32 {
    state.moves_left().unwrap_or(u32::MAX)
}

/// Where a chain leads, and what it is worth with nothing to follow. `floor` is that of the position being judged.
fn after<S: ModeRules>(board: &Board, state: &S, chain: &[usize], floor: u8) -> (Board, S, f32, Worth) {
    let (board, next, made) = foresee(board, state, chain, set_of(chain));
    let left = moves_left(&next);
    let earned = left.min(AMPLE_MOVES) - (moves_left(state) - 1).min(AMPLE_MOVES);
    let gained = value(made) + earned as f32 * MOVE_WORTH * value(floor);
    let in_reach = if left == 0 { 0.0 } else { prospects(&board) };
    (board, next, gained, Worth { soon: gained + in_reach, in_the_end: gained + promise(&board, left, floor) })
}

/// Also gives the number of boards that it has looked at.
pub fn worth_of<S: ModeRules>(chain: &[usize], position: &Position<S>) -> (Worth, usize) {
    let floor = position.state.floor();
    let (board, state, gained, alone) = after(&position.board, &position.state, chain, floor);
    let (mut best, mut boards) = (None::<Worth>, 1);
    if moves_left(&state) > 0 {
        for_each_chain(&board, CHAINS_PER_START, &mut |next, _| {
            let (.., next) = after(&board, &state, next, floor);
            let Worth { soon, in_the_end } = best.unwrap_or(next);
            best = Some(Worth { soon: soon.max(next.soon), in_the_end: in_the_end.max(next.in_the_end) });
            boards += 1;
        });
    }
    let with_next = |next: Worth| Worth { soon: gained + DISCOUNT * next.soon, in_the_end: gained + next.in_the_end };
    (best.map_or(alone, with_next), boards)
}
