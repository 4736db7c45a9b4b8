//! Players without foresight, by whom boards are graded.

use super::solver::least_moves;
use crate::basics::random::Random;
use crate::games::connect_it::board::{Board, CELLS, Chain};
use crate::games::connect_it::chains::{cells_by_exponent, for_each_chain};
use crate::games::connect_it::landing::Landing;
use rand::RngExt;

/// More equal tiles than these make for too many chains.
const MOST_EQUAL: u32 = 5;

pub struct Move {
    pub chain: Chain,
    pub after: Board,
    sources: [Option<u8>; CELLS],
}

impl Move {
    /// Whether its tile lands beside an equal one, or is the last.
    fn is_habit(&self) -> bool {
        let landing = Landing::on(&self.after, &self.sources, self.chain[self.chain.len() - 1]);
        landing.is_some_and(|landing| landing.is_beside_a_twin()) || self.after.tiles() == 1
    }
}

pub fn any_move(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    for_each_chain(board, usize::MAX, &mut |chain, set| {
        let (after, sources) = board.collapse(set, chain[chain.len() - 1], 0);
        moves.push(Move { chain: chain.to_vec(), after, sources });
    });
    moves
}

/// The habit is to end each chain beside an equal tile, where that can be done.
pub fn by_habit(board: &Board) -> Vec<Move> {
    let (habits, others): (Vec<_>, _) = any_move(board).into_iter().partition(Move::is_habit);
    if habits.is_empty() { others } else { habits }
}

/// Whether grading it is quick.
pub fn has_few_chains(board: &Board) -> bool {
    cells_by_exponent(board).iter().all(|cells| cells.count_ones() <= MOST_EQUAL)
}

/// One game, by moves of the habit that are chosen at random.
pub fn wins_by_habit(start: &Board, random: &mut Random) -> bool {
    let mut board = *start;
    while least_moves(&board) > Some(0) && board.has_move() {
        let moves = by_habit(&board);
        board = moves[random.random_range(0..moves.len() as u32) as usize].after;
    }
    board.tiles() == 1
}
