//! A way to play a game. It has its own saves, and its own card on the home screen.

use crate::link::field::{BOARD, Field, SEED};
use crate::save::version::Migration;
use crate::words::Message;

pub struct ModeInfo {
    /// Names it in saves and links.
    pub key: &'static str,
    pub name: Message,
    /// How many steps Undo can take back.
    pub undo_depth: usize,
    pub kept: Kept,
    pub hints: bool,
    pub links: LinkRules,
    /// Of its records, from version 1 on.
    pub migrations: &'static [Migration],
}

/// How many of the latest games stay, besides those that Undo reaches.
#[derive(Clone, Copy)]
pub struct Kept {
    pub under_way: usize,
    pub ended: usize,
}

impl Kept {
    /// Two, since Undo can make the previous game the present one.
    pub const PREVIOUS: Kept = Kept { under_way: 2, ended: 0 };
}

pub struct LinkRules {
    /// Those that its links can have.
    pub fields: &'static [Field],
    /// Where luck is part of the challenge: the key of the mode for which Share board gives the board instead, without
    /// the random state, which would allow a rehearsal.
    pub shared_as: Option<&'static str>,
}

impl LinkRules {
    /// A link can give any position, and Share board gives the present one with its future.
    pub const POSITIONS: LinkRules = LinkRules { fields: &[BOARD, SEED], shared_as: None };

    pub fn shares_the_future(&self) -> bool {
        self.shared_as.is_none()
    }
}
