//! Something to say, in no language yet.

use crate::basics::direction::Direction;
use serde::{Deserialize, Serialize};

/// A message's place in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message(pub(super) u16);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Text {
    /// With the values of its arguments.
    Message(Message, Vec<Text>),
    /// It is written with its digits grouped, and chooses among plural forms.
    Number(u128),
    /// The same in every language: a tile's label, a player's name, a file's.
    Verbatim(String),
}

impl Text {
    /// Also for a number that is not to be grouped, such as a year.
    pub fn verbatim(value: impl ToString) -> Text {
        Text::Verbatim(value.to_string())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Text::Verbatim(text) if text.is_empty())
    }

    /// Whether both are the same message, whatever their arguments.
    pub fn is_same_message(&self, other: &Text) -> bool {
        matches!((self, other), (Text::Message(own, _), Text::Message(other, _)) if own == other)
    }
}

impl Default for Text {
    fn default() -> Text {
        Text::Verbatim(String::new())
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Text {
        Text::Message(message, Vec::new())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Text {
        Text::Verbatim(text)
    }
}

/// As the key of a variant, which is never shown.
impl From<Direction> for Text {
    fn from(direction: Direction) -> Text {
        Text::verbatim(match direction {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Right => "right",
        })
    }
}

macro_rules! from_numbers {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Text {
            fn from(number: $kind) -> Text {
                Text::Number(number as u128)
            }
        }
    )+};
}
from_numbers!(u8, u32, usize, u128);
