//! Why a link is refused.

use super::board::BoardError;
use crate::words::format::{list, quoted};
use crate::words::{Message, Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong {
        limit: usize,
    },
    NoGame,
    UnknownGame {
        name: String,
        known: Vec<&'static str>,
    },
    UnknownField {
        name: String,
        known: Vec<&'static str>,
    },
    RepeatedField(String),
    BadSeed(String),
    BadBoard(BoardError),
    /// There is nothing to solve.
    NoPosition,
    NoHints {
        game: Message,
    },
    TooLargeToSolve,
    UnknownLevel {
        level: String,
        levels: usize,
    },
    UnknownRoute(String),
    BadDay(String),
    /// A level comes with its own board.
    LevelAndMore,
    BadProgress,
    NewerProgress,
    TakesOnlyASeed {
        game: Message,
    },
    TakesNothing {
        game: Message,
    },
    /// It is another game's own.
    FieldNotTaken {
        game: Message,
        field: &'static str,
    },
}

impl From<BoardError> for LinkError {
    fn from(error: BoardError) -> LinkError {
        LinkError::BadBoard(error)
    }
}

impl From<LinkError> for Text {
    fn from(error: LinkError) -> Text {
        let names = |names: Vec<&str>| list(names.into_iter().map(Text::verbatim));
        match error {
            LinkError::TooLong { limit } => text!(link_too_long, limit = limit.to_string()),
            LinkError::NoGame => text!(link_no_game),
            LinkError::UnknownGame { name, known } => {
                text!(link_unknown_game, game = quoted(&name), games = names(known))
            }
            LinkError::UnknownField { name, mut known } => {
                let last = Text::verbatim(known.pop().unwrap_or_default());
                text!(link_unknown_field, field = quoted(&name), others = names(known), last)
            }
            LinkError::RepeatedField(field) => text!(link_repeated_field, field),
            LinkError::BadSeed(seed) => text!(link_bad_seed, seed = quoted(&seed), most = u64::MAX.to_string()),
            LinkError::BadBoard(cause) => text!(link_bad_board, cause),
            LinkError::BadProgress => text!(link_bad_progress),
            LinkError::NewerProgress => text!(link_newer_progress),
            LinkError::TooLargeToSolve => text!(link_too_large_to_solve),
            LinkError::UnknownLevel { level, levels } => {
                text!(link_unknown_level, level = quoted(&level), most = levels)
            }
            LinkError::UnknownRoute(route) => text!(link_unknown_route, route = quoted(&route)),
            LinkError::BadDay(day) => text!(link_bad_day, day = quoted(&day)),
            LinkError::LevelAndMore => text!(link_level_and_more),
            LinkError::NoPosition => text!(link_no_position),
            LinkError::NoHints { game } => text!(link_no_hints, game),
            LinkError::TakesOnlyASeed { game } => text!(link_takes_seed, game),
            LinkError::TakesNothing { game } => text!(link_takes_nothing, game),
            LinkError::FieldNotTaken { game, field } => {
                text!(link_field_not_taken, game, field = Text::verbatim(field))
            }
        }
    }
}
