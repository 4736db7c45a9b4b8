//! A way to play a game. It has its own saves, and its own card on the home screen.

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

    pub links: Links,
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

#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// A link can give any position, and Share board gives the present one with its future.
    Positions,
    /// A link can give a deal, by its seed. Share board gives the board for the mode of this key, without the random state,
    /// which would allow a rehearsal.
    Deals { shared_as: &'static str },
    /// A link can only name the mode. Share board is as with `Deals`.
    Bare { shared_as: &'static str },
}
