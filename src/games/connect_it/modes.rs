//! The ways to play Connect-it!.

use super::migration::daily_turns_to_logs;
use crate::session::migration::turns_to_logs;
use crate::session::mode::{Kept, Links, Mode};
use crate::words::message;

/// What a mode is played for.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// A high score, in a game without an end.
    Score,
    /// What the hints score on the day's board.
    Par,
    /// The largest tile, before the moves run out.
    Height,
}

pub const ENDLESS: Mode<Goal> = Mode {
    key: "connect-it",
    name: message!(endless),
    undo_depth: 100,
    kept: Kept::PREVIOUS,
    hints: true,
    limit: None,
    goal: Goal::Score,
    links: Links::Positions,
    migrations: &[turns_to_logs],
};

pub const CLIMB: Mode<Goal> = Mode {
    key: "climb",
    name: message!(climb),
    undo_depth: 0,
    kept: Kept { under_way: 2, ended: 1 },
    hints: true,
    limit: Some(50),
    goal: Goal::Height,
    links: Links::Deals { shared_as: ENDLESS.key },
    migrations: &[],
};

pub const DAILY: Mode<Goal> = Mode {
    key: "daily",
    name: message!(daily),
    undo_depth: 0,
    kept: Kept { under_way: 64, ended: 8 },
    hints: false,
    limit: Some(30),
    goal: Goal::Par,
    links: Links::Bare { shared_as: ENDLESS.key },
    migrations: &[daily_turns_to_logs],
};
