//! A game at one moment.

use crate::words::{Text, text};
use serde::{Deserialize, Serialize};

/// What helped a result along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    #[default]
    None,
    Hints,
    /// The board was given, not dealt.
    Link,
    Both,
}

impl Aid {
    pub fn has_link(self) -> bool {
        self >= Aid::Link
    }

    /// `text`, marked with the aid if there was any.
    pub fn mark(self, text: impl Into<Text>) -> Text {
        let text = text.into();
        match self {
            Aid::None => text,
            Aid::Hints => text!(marked_hints, text),
            Aid::Link => text!(marked_link, text),
            Aid::Both => text!(marked_link_and_hints, text),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Turn<R> {
    pub position: R,
    /// The whole random state: it seeds the next move or deal.
    #[serde(with = "crate::save::digits")]
    pub seed: u64,
    /// Which game of this ledger the turn belongs to, from one.
    pub game: u32,
    pub moves: u32,
    pub milliseconds: u64,
    pub aid: Aid,
    /// Whether the game was won at any time, so that undoing a win and winning again counts once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_won: bool,
}

impl<R> Turn<R> {
    pub fn first(position: R, seed: u64, game: u32, aid: Aid) -> Self {
        Turn { position, seed, game, moves: 0, milliseconds: 0, aid, has_won: false }
    }
}
