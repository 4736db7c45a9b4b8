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
    /// Whether a game is tried again and again. Undo then stops at its start, where it is still kept, with its hints.
    pub restarts: bool,
    pub places: Places,
    pub hints: bool,
    pub links: LinkRules,
    /// Of its records, from version 1 on.
    pub migrations: &'static [Migration],
}

/// How many games a shelf holds of each kind.
#[derive(Clone, Copy)]
pub struct Places {
    pub under_way: usize,
    pub ended: usize,
    /// For guests, such as games from links, which never push out the player's own.
    pub guests_under_way: usize,
    pub guests_ended: usize,
}

impl Places {
    pub const USUAL: Places = Places { under_way: 10, ended: 10, guests_under_way: 5, guests_ended: 5 };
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
