//! From a link to a game, and from a game to a link.

use super::mode::{Links, Mode};
use super::rules::{Rules, Search};
use super::turn::{Aid, Turn};
use crate::link::Link;
use crate::random::draw;

/// What a link leads to.
pub struct Opening<R> {
    pub position: R,
    pub seed: u64,
    pub aid: Aid,
}

/// `seed` serves if the link has none.
pub fn opening<R: Rules>(mode: &Mode<R::Goal>, link: &Link, seed: u64) -> Result<Opening<R>, String> {
    let seed = link.seed.unwrap_or(seed);
    let (mut random, next_seed) = draw(seed);
    Ok(match &link.board {
        Some(values) => Opening { position: R::from_values(mode, values)?, seed, aid: Aid::Link },
        None => Opening { position: R::deal(mode, R::DEFAULT_SIZE, &mut random), seed: next_seed, aid: Aid::None },
    })
}

pub fn shared<R: Rules>(mode: &Mode<R::Goal>, turn: &Turn<R>) -> Link {
    let board = Some(turn.position.values());
    match mode.links {
        Links::Positions => Link { game: mode.key.into(), board, seed: Some(turn.seed) },
        Links::None { shared_as } => Link { game: shared_as.into(), board, seed: None },
    }
}

pub fn solve<R: Rules>(mode: &Mode<R::Goal>, link: &Link) -> Result<String, String> {
    if !link.gives_a_game() {
        return Err("it gives neither a board nor a seed".into());
    }
    Ok(R::spell(&opening::<R>(mode, link, 0)?.position.search().finish()))
}
