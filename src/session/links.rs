//! From a link to a game, and from a game to a link.

use super::mode::{Links, Mode};
use super::opening::Opening;
use super::rules::{Rules, Search};
use super::turn::{Aid, Turn};
use crate::link::{Link, LinkError};

/// `seed` serves if the link has none.
pub fn opening<R: Rules>(mode: &Mode<R::Goal>, link: &Link, seed: u64) -> Result<Opening<R>, LinkError> {
    let aid = match mode.links {
        Links::Bare { .. } if link.gives_a_game() => {
            return Err(LinkError::TakesNothing { game: mode.name });
        }
        Links::Deals { .. } if link.board.is_some() => return Err(LinkError::TakesOnlyASeed { game: mode.name }),
        Links::Positions if link.board.is_none() => Aid::None,
        // Where luck is part of the challenge, a deal that can be repeated is an aid too.
        _ => Aid::Link,
    };
    let seed = link.seed.unwrap_or(seed);

    let opening = match &link.board {
        Some(values) => Opening::given(R::from_values(mode, values)?, seed),
        None => Opening::dealt(mode, R::DEFAULT_SIZE, seed),
    };
    Ok(Opening { aid, ..opening })
}

pub fn shared<R: Rules>(mode: &Mode<R::Goal>, turn: &Turn<R>) -> Link {
    let board = Some(turn.position.values());
    match mode.links {
        Links::Positions => Link { game: mode.key.into(), board, seed: Some(turn.seed) },
        Links::Deals { shared_as } | Links::Bare { shared_as } => Link { game: shared_as.into(), board, seed: None },
    }
}

pub fn solve<R: Rules>(mode: &Mode<R::Goal>, link: &Link) -> Result<String, LinkError> {
    if !link.gives_a_game() {
        return Err(LinkError::NoPosition);
    }
    Ok(R::spell(&opening::<R>(mode, link, 0)?.position.search().finish()))
}
