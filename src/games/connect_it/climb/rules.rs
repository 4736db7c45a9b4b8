//! What Climb adds to the rules of Connect-it!.

use super::ascents::{Ascent, ClimbRecords};
use super::ladder;
use crate::games::connect_it::board::{Board, Merge};
use crate::games::connect_it::endless::EndlessState;
use crate::games::connect_it::hint::Lookahead;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::tiles::MAX_EXPONENT;
use crate::link::field::SEED;
use crate::session::migration::numbers_to_ids;
use crate::session::progress::Nothing;

use crate::session::mode::{LinkRules, ModeInfo, Places};
use crate::session::turn::Turn;
use crate::words::format::short_label;
use crate::words::{Text, message, text};
use serde::{Deserialize, Serialize};

pub const FIRST_MOVES: u32 = 50;
/// From this many moves left, the player is warned.
pub const FEW_MOVES: u32 = 5;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClimbState {
    pub left: u32,
    /// The exponent of the largest tile made.
    pub top: u8,
}

impl Default for ClimbState {
    fn default() -> Self {
        ClimbState { left: FIRST_MOVES, top: 0 }
    }
}

impl ModeRules for ClimbState {
    type Records = ClimbRecords;
    type Diary = Nothing;
    type Search = Lookahead<Self>;

    const MODE: ModeInfo = ModeInfo {
        key: "climb",
        name: message!(climb),
        undo_depth: 0,
        restarts: false,
        places: Places::USUAL,
        hints: true,
        links: LinkRules { fields: &[SEED], shared_as: Some(EndlessState::MODE.key) },
        migrations: &[numbers_to_ids],
    };

    fn search(position: &Position<Self>) -> Lookahead<Self> {
        Lookahead::new(position.board, position.state.clone())
    }

    fn after(&self, made: u8) -> Self {
        ClimbState { left: self.left - 1 + ladder::earned(self.top, made), top: self.top.max(made) }
    }

    fn moves_left(&self) -> Option<u32> {
        Some(self.left)
    }

    fn floor(&self) -> u8 {
        ladder::floor(self.top)
    }

    fn next_goal(&self, _: &Board) -> u8 {
        ladder::next_rung(self.top)
    }

    fn news(&self, before: &Self) -> Vec<Text> {
        let mut news = Vec::new();
        let earned = ladder::earned(before.top, self.top);
        if earned > 0 {
            news.push(text!(climb_earned, count = earned));
        }
        if self.floor() > before.floor() {
            news.push(text!(climb_cleared, tile = short_label(self.floor())));
        }
        if self.left <= FEW_MOVES {
            news.push(text!(climb_left_spoken, count = self.left));
        }
        news
    }

    fn record(records: &mut ClimbRecords, turn: &Turn<Position<Self>>, merge: &Merge) {
        let &Turn { ref position, moves, aid, game, .. } = turn;
        if aid.is_dealt() {
            records.largest = records.largest.max(merge.made);
        }
        if position.is_out_of_moves() {
            records.ascents.enter(Ascent { tile: position.state.top, score: position.score, moves, aid, game });
        }
    }

    fn outcome(position: &Position<Self>) -> Option<(u8, u128)> {
        Some(Self::merit(position))
    }

    fn merit(position: &Position<Self>) -> (u8, u128) {
        (position.state.top, position.score)
    }

    fn is_valid(&self) -> bool {
        self.top <= MAX_EXPONENT && self.left <= FIRST_MOVES + ladder::earned(0, self.top)
    }
}
