//! A board of Connect-it! with its score, in any mode.

use super::board::Board;
use super::ladder;
use serde::{Deserialize, Serialize};

/// 64, the first tile that is never dealt.
const FIRST_GOAL: u8 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    /// The sum of the tiles made.
    #[serde(with = "crate::save::digits")]
    pub score: u128,
    /// The moves left, where they can run out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<u32>,
    /// Of a Daily: local days since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<i32>,
    /// Of a Daily: whether it was begun after its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// Of a climb: the exponent of the largest tile made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub top: Option<u8>,
}

impl Position {
    pub fn new(board: Board, limit: Option<u32>) -> Position {
        Position { board, score: 0, left: limit, day: None, late: false, top: None }
    }

    /// The exponent of the smallest tile that would be news.
    pub fn next_goal(&self) -> u8 {
        match self.top {
            Some(top) => ladder::next_rung(top),
            None => self.board.0.into_iter().fold(FIRST_GOAL, |goal, exponent| goal.max(exponent + 1)),
        }
    }

    pub fn is_out_of_moves(&self) -> bool {
        self.left == Some(0)
    }
}
