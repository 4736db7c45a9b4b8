//! What the Daily adds to the rules of Connect-it!.

use super::day_result::DayResult;
use super::days::Days;
use super::migration::{daily_turns_to_logs, days_to_the_shelf};
use crate::basics::calendar::day_of_iso_date;
use crate::games::connect_it::endless::EndlessState;
use crate::games::connect_it::hint::Lookahead;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::link::field::{self, Field};
use crate::link::{LinkError, unbroken};
use crate::session::mode::{LinkRules, ModeInfo, Places};
use crate::session::progress::Nothing;
use crate::session::turn::Turn;
use crate::words::message;
use serde::{Deserialize, Serialize};

const MOVES: u32 = 30;
/// It never asks before it opens, since every day keeps its own game.
pub const DAY: Field = Field { name: "day", clean: clean_day, gives_a_game: false };

fn clean_day(value: &str) -> Result<String, LinkError> {
    let value = unbroken(value);
    // A date has a fixed length, so it shows whether a cut has harmed it.
    let date = value.trim_end_matches('…');
    if day_of_iso_date(date).is_some() { Ok(date.into()) } else { Err(LinkError::BadDay(value)) }
}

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

impl ModeRules for DailyState {
    type Records = Nothing;
    type Diary = Days;
    type Search = Lookahead<Self>;

    const MODE: ModeInfo = ModeInfo {
        key: "daily",
        name: message!(daily),
        undo_depth: 0,
        restarts: false,
        places: Places { under_way: 64, ended: 10, guests_under_way: 64, guests_ended: 10 },
        hints: false,
        links: LinkRules { fields: &[DAY, field::MOVES], shared_as: Some(EndlessState::MODE.key) },
        migrations: &[daily_turns_to_logs, days_to_the_shelf],
    };

    fn search(position: &Position<Self>) -> Lookahead<Self> {
        Lookahead::new(position.board, position.state)
    }

    fn after(&self, _: u8) -> Self {
        DailyState { left: self.left - 1, ..*self }
    }

    fn moves_left(&self) -> Option<u32> {
        Some(self.left)
    }

    fn conclude(days: &mut Days, turn: &Turn<Position<Self>>) {
        let DailyState { day, late, .. } = turn.position.state;
        days.finish(DayResult { day, score: turn.position.score, par: None, late });
    }

    /// So that catching up on past days never pushes out today's.
    fn is_guest(turn: &Turn<Position<Self>>) -> bool {
        turn.position.state.late || !turn.aid.is_dealt()
    }

    fn is_valid(&self) -> bool {
        self.left <= MOVES
    }
}
