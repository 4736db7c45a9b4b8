//! What Climb adds to the rules of Connect-it!.

use super::ascents::{Ascent, Ascents};
use super::ladder;
use crate::games::connect_it::board::Board;
use crate::games::connect_it::endless::EndlessState;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::outcomes::{Outcome, Outcomes};
use crate::games::tiles::MAX_EXPONENT;
use crate::link::field::SEED;
use crate::save::damage::Damage;
use crate::session::mode::{Kept, LinkRules, ModeInfo};
use crate::session::turn::Turn;
use crate::words::format::short_label;
use crate::words::{Text, message, text};
use serde::{Deserialize, Serialize};

const FIRST_MOVES: u32 = 50;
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

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ClimbRecords {
    #[serde(skip_serializing_if = "Ascents::is_empty")]
    pub ascents: Ascents,
    #[serde(skip_serializing_if = "Outcomes::is_empty")]
    pub outcomes: Outcomes,
}

impl ModeRules for ClimbState {
    type Records = ClimbRecords;

    const MODE: ModeInfo = ModeInfo {
        key: "climb",
        name: message!(climb),
        undo_depth: 0,
        kept: Kept { under_way: 2, ended: 1 },
        hints: true,
        links: LinkRules { fields: &[SEED], shared_as: Some(EndlessState::MODE.key) },
        migrations: &[],
    };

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

    fn record_end(records: &mut ClimbRecords, turn: &Turn<Position<Self>>) {
        let &Turn { moves, aid, game, .. } = turn;
        let (tile, score) = (turn.position.state.top, turn.position.score);
        records.ascents.enter(Ascent { tile, score, moves, aid, game });
        if !aid.has_link() {
            records.outcomes.enter(Outcome { game, tile, result: score });
        }
    }

    fn is_valid(&self) -> bool {
        self.top <= MAX_EXPONENT && self.left <= FIRST_MOVES + ladder::earned(0, self.top)
    }

    fn check(records: &ClimbRecords) -> Result<(), Damage> {
        records.ascents.check()?;
        records.outcomes.check()
    }
}
