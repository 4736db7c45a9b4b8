//! What the Daily adds to the rules of Connect-it!.

use super::days::{DayResult, Days};
use super::migration::daily_turns_to_logs;
use crate::games::connect_it::endless::EndlessState;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::save::damage::Damage;
use crate::session::mode::{Kept, LinkRules, ModeInfo};
use crate::session::turn::Turn;
use crate::words::message;
use serde::{Deserialize, Serialize};

const MOVES: u32 = 30;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DailyState {
    pub left: u32,
    /// Local days since 1970.
    pub day: i32,
    /// Whether it was begun after its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Default for DailyState {
    fn default() -> Self {
        DailyState { left: MOVES, day: 0, late: false }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct DailyRecords {
    #[serde(default, skip_serializing_if = "Days::is_empty")]
    pub days: Days,
}

impl ModeRules for DailyState {
    type Records = DailyRecords;

    const MODE: ModeInfo = ModeInfo {
        key: "daily",
        name: message!(daily),
        undo_depth: 0,
        kept: Kept { under_way: 64, ended: 8 },
        hints: false,
        links: LinkRules { fields: &[], shared_as: Some(EndlessState::MODE.key) },
        migrations: &[daily_turns_to_logs],
    };

    fn after(&self, _: u8) -> Self {
        DailyState { left: self.left - 1, ..*self }
    }

    fn moves_left(&self) -> Option<u32> {
        Some(self.left)
    }

    fn record_end(records: &mut DailyRecords, turn: &Turn<Position<Self>>) {
        let DailyState { day, late, .. } = turn.position.state;
        if !turn.aid.has_link() {
            records.days.finish(DayResult { day, score: turn.position.score, par: None, late });
        }
    }

    fn is_valid(&self) -> bool {
        self.left <= MOVES
    }

    fn check(records: &DailyRecords) -> Result<(), Damage> {
        records.days.check()
    }
}
