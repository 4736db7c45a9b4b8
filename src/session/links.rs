//! From a link to a game, and from a game to a link.

use super::Session;
use super::mode::Links;
use super::opening::Opening;
use super::playing::Playing;
use super::rules::{Playable, Search};
use super::turn::{Aid, Turn};
use crate::link::{Link, LinkError};
use crate::services::Services;
use rand::Rng;

pub trait Linking {
    /// What Share board gives.
    fn link(&self) -> Option<Link>;
    /// Validates the link, and gives the size of its board.
    fn size_of(&self, link: &Link) -> Result<usize, LinkError>;
    fn is_under_way(&self, size: usize) -> bool;
    fn open(&mut self, link: &Link, services: &mut Services);
    /// The search's whole answer for the link's position.
    fn solve(&self, link: &Link) -> Result<String, LinkError>;
}

impl<R: Playable> Linking for Session<R> {
    fn link(&self) -> Option<Link> {
        self.turn().map(|turn| shared(turn))
    }

    fn size_of(&self, link: &Link) -> Result<usize, LinkError> {
        Ok(opening::<R>(link, 0)?.position.size())
    }

    fn is_under_way(&self, size: usize) -> bool {
        self.ledger_of(size).is_under_way()
    }

    fn open(&mut self, link: &Link, services: &mut Services) {
        if let Ok(opening) = opening::<R>(link, services.seeds.next_u64()) {
            self.select(opening.position.size(), services);
            self.amend(services, |ledger| {
                ledger.drop_untouched();
                ledger.start(opening);
            });
        }
        self.settle();
    }

    fn solve(&self, link: &Link) -> Result<String, LinkError> {
        if !link.gives_a_game() {
            return Err(LinkError::NoPosition);
        }
        Ok(R::spell(&opening::<R>(link, 0)?.position.search().finish()))
    }
}

/// `seed` serves if the link has none.
fn opening<R: Playable>(link: &Link, seed: u64) -> Result<Opening<R>, LinkError> {
    let aid = match R::MODE.links {
        Links::Bare { .. } if link.gives_a_game() => {
            return Err(LinkError::TakesNothing { game: R::MODE.name });
        }
        Links::Deals { .. } if link.board.is_some() => return Err(LinkError::TakesOnlyASeed { game: R::MODE.name }),
        Links::Positions if link.board.is_none() => Aid::None,
        // Where luck is part of the challenge, a deal that can be repeated is an aid too.
        _ => Aid::Link,
    };
    let seed = link.seed.unwrap_or(seed);

    let opening = match &link.board {
        Some(values) => Opening::given(R::from_values(values)?, seed),
        None => Opening::dealt(R::DEFAULT_SIZE, seed),
    };
    Ok(Opening { aid, ..opening })
}

fn shared<R: Playable>(turn: &Turn<R>) -> Link {
    let board = Some(turn.position.values());
    match R::MODE.links {
        Links::Positions => Link { game: R::MODE.key.into(), board, seed: Some(turn.seed) },
        Links::Deals { shared_as } | Links::Bare { shared_as } => Link { game: shared_as.into(), board, seed: None },
    }
}
