//! A board, its score, and how the game stands to its goal.

use super::board::Board;
use crate::basics::direction::Direction;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    /// On the way to the goal.
    Before,
    /// The goal is reached, and the player has yet to choose.
    Won,
    /// Playing on past the goal.
    Beyond,
    /// The player chose to stop at the goal.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    #[serde(with = "crate::save::digits")]
    pub score: u128,
    #[serde(rename = "stage")]
    pub progress: Progress,
}

impl Position {
    /// Whether no tile can slide: the board is stuck, or the game has stopped at its goal.
    pub fn has_stopped(&self) -> bool {
        let is_stuck = || !self.board.0.contains(&0) && self.board.freeing_move().is_none();
        matches!(self.progress, Progress::Won | Progress::Finished) || is_stuck()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Slide(Direction),
    /// The two answers to a win.
    KeepGoing,
    Finish,
}

impl Move {
    pub fn letter(self) -> char {
        match self {
            Move::Slide(direction) => direction.letter(),
            Move::KeepGoing => 'K',
            Move::Finish => 'F',
        }
    }
}
