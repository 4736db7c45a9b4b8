//! A board of Connect-it! with its score, and with what its mode adds.

use super::board::{Board, Chain, Merge, SIZE};
use crate::link::{Link, LinkError};
use crate::session::progress::{Diary, Progress};

use crate::session::mode::ModeInfo;
use crate::session::rules::Search;
use crate::session::turn::Turn;
use crate::words::Text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// 64, the first tile that is never dealt.
const FIRST_GOAL: u8 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position<S> {
    pub board: Board,
    /// The sum of the tiles made.
    #[serde(with = "crate::save::digits")]
    pub score: u128,
    #[serde(flatten)]
    pub state: S,
}

/// A mode's own part of a position, whose default is that of a new game. The methods as they stand here give the plain
/// game, and tiles are exponents.
pub trait ModeRules: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    /// What it keeps from game to game.
    type Records: Progress;
    type Diary: Diary;
    type Search: Search<Chain>;

    const MODE: ModeInfo;
    /// Whether new tiles fill the top. Without them there is no score to play for: the goal is to leave one tile.
    const REFILLS: bool = true;
    /// For a mode whose games come in several lengths. It goes with the four methods that follow.
    const SIZES: RangeInclusive<usize> = SIZE..=SIZE;

    /// That of a new game.
    fn of_size(_: usize) -> Self {
        Self::default()
    }

    fn size(&self) -> usize {
        SIZE
    }

    fn names_of(_size: usize) -> Option<(String, Text)> {
        None
    }

    fn size_in(_: &Link) -> usize {
        SIZE
    }

    /// For the hint.
    fn search(position: &Position<Self>) -> Self::Search;

    /// The state after a move that makes this tile.
    fn after(&self, _made: u8) -> Self {
        self.clone()
    }

    /// `None` if they cannot run out.
    fn moves_left(&self) -> Option<u32> {
        None
    }

    /// The smallest tile that stays on the board, and the smallest new one.
    fn floor(&self) -> u8 {
        1
    }

    /// The smallest tile that would be news.
    fn next_goal(&self, board: &Board) -> u8 {
        FIRST_GOAL.max(board.largest() + 1)
    }

    /// Whether a lesson may point to a move on its board.
    fn allows_pointing(&self) -> bool {
        Self::MODE.hints
    }

    /// What the move from `before` has brought, for a screen reader.
    fn news(&self, _before: &Self) -> Vec<Text> {
        Vec::new()
    }

    /// The position that a link gives by the fields that `MODE` lists, unless it is to be dealt.
    fn position_of(link: &Link) -> Result<Option<Position<Self>>, LinkError> {
        let Some(values) = link.board() else { return Ok(None) };
        Ok(Some(Position::new(Board::from_values(&values)?)))
    }

    /// These five are as in [`Saveable`](crate::session::rules::Saveable).
    fn record(_: &mut Self::Records, _: &Turn<Position<Self>>, _: &Merge) {}

    fn conclude(_: &mut Self::Diary, _: &Turn<Position<Self>>) {}

    fn outcome(_: &Position<Self>) -> Option<(u8, u128)> {
        None
    }

    fn merit(position: &Position<Self>) -> (u8, u128) {
        (0, position.score)
    }

    fn is_guest(turn: &Turn<Position<Self>>) -> bool {
        !turn.aid.is_dealt()
    }

    /// What parsing does not check of a loaded state.
    fn is_valid(&self) -> bool {
        true
    }
}

impl<S: ModeRules> Position<S> {
    pub fn new(board: Board) -> Self {
        Position { board, score: 0, state: S::default() }
    }

    pub fn next_goal(&self) -> Option<u8> {
        S::REFILLS.then(|| self.state.next_goal(&self.board))
    }

    pub fn is_out_of_moves(&self) -> bool {
        self.state.moves_left() == Some(0)
    }
}
