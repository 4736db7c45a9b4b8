//! A game at one moment.

use super::id::LogId;
use crate::words::{Text, text};
use serde::{Deserialize, Serialize};

/// What helped a result along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    #[default]
    None,
    Hints,
    /// A link gave the board, or the seed of its deal.
    Link,
    Both,
    /// It is a second try, which sets no record.
    Practice,
}

impl Aid {
    pub fn has_link(self) -> bool {
        matches!(self, Aid::Link | Aid::Both)
    }

    /// Whether it is a first try at a deal that nobody chose.
    pub fn is_dealt(self) -> bool {
        self <= Aid::Hints
    }

    pub fn with_hints(self) -> Aid {
        match self {
            Aid::None => Aid::Hints,
            Aid::Link => Aid::Both,
            Aid::Hints | Aid::Both | Aid::Practice => self,
        }
    }

    /// `text`, marked with the aid if there was any.
    pub fn mark(self, text: impl Into<Text>) -> Text {
        let text = text.into();
        match self {
            Aid::None => text,
            Aid::Hints => text!(marked_hints, text),
            Aid::Link => text!(marked_link, text),
            Aid::Both => text!(marked_link_and_hints, text),
            Aid::Practice => text!(marked_practice, text),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Turn<R> {
    pub position: R,
    /// The whole random state: it seeds the next move or deal.
    #[serde(with = "crate::save::digits")]
    pub seed: u64,
    pub game: LogId,
    pub moves: u32,
    pub milliseconds: u64,
    pub aid: Aid,
    /// Whether the game has been won, so that undoing a win and winning again counts once. A loss takes it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_won: bool,
}

impl<R> Turn<R> {
    pub fn first(position: R, seed: u64, game: LogId, aid: Aid) -> Self {
        Turn { position, seed, game, moves: 0, milliseconds: 0, aid, has_won: false }
    }
}
