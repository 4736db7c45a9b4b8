//! The exact chance that a player without foresight wins a board, over all that they might do.

use crate::games::connect_it::board::Board;
use crate::games::connect_it::puzzle::players::Move;
use crate::games::connect_it::puzzle::solver::least_moves;
use rustc_hash::FxHashMap;

/// Which of a board's moves a player considers.
pub type Style = fn(&Board) -> Vec<Move>;

pub struct Odds {
    style: Style,
    /// For each board met that was not plainly lost.
    pub known: FxHashMap<Board, f32>,
}

impl Odds {
    pub fn new(style: Style) -> Odds {
        Odds { style, known: FxHashMap::default() }
    }

    /// The chance to win by choosing among the style's moves at random.
    pub fn of(&mut self, board: &Board) -> f32 {
        match (least_moves(board), self.known.get(board)) {
            (None, _) => 0.0,
            (Some(0), _) => 1.0,
            (_, Some(&chance)) => chance,
            (_, None) => {
                let moves = (self.style)(board);
                let chance = moves.iter().map(|it| self.of(&it.after)).sum::<f32>() / moves.len().max(1) as f32;
                self.known.insert(*board, chance);
                chance
            }
        }
    }
}
