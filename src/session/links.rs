//! From a link to a game, and from a game to a link.

use super::Session;
use super::log::Log;
use super::mode::ModeInfo;
use super::opening::Opening;
use super::playing::Playing;
use super::rules::{Playable, Search};
use super::turn::{Aid, Turn};
use crate::link::field::{BOARD, Field, SEED};
use crate::link::{Link, LinkError};
use crate::services::Services;
use rand::Rng;

pub trait Linking {
    fn link_fields(&self) -> &'static [Field];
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
    fn link_fields(&self) -> &'static [Field] {
        R::MODE.links.fields
    }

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
        if let Ok(mut opening) = opening::<R>(link, services.seeds.next_u64()) {
            self.select(opening.position.size(), services);
            if self.book().games().any(|game| is_a_try_at(link, &opening, game)) {
                opening.aid = Aid::Practice;
            }
            self.amend(services, |ledger, occasion| {
                ledger.drop_untouched();
                ledger.start(opening, occasion);
            });
        }
        self.settle();
    }

    fn solve(&self, link: &Link) -> Result<String, LinkError> {
        if !R::MODE.hints {
            return Err(LinkError::NoHints { game: R::MODE.name });
        }
        if !link.gives_a_game() {
            return Err(LinkError::NoPosition);
        }
        let position = opening::<R>(link, 0)?.position;
        let mut search = position.search();
        let plan = search.finish();
        if search.has_given_up() { Err(LinkError::TooLargeToSolve) } else { Ok(position.spell(&plan)) }
    }
}

fn check_fields<R: Playable>(link: &Link) -> Result<(), LinkError> {
    let ModeInfo { name: game, links, .. } = R::MODE;
    let Some(field) = link.field_beyond(links.fields) else { return Ok(()) };
    let takes = |wanted: Field| links.fields.iter().any(|taken| taken.name == wanted.name);
    Err(match (field == BOARD.name || field == SEED.name, takes(BOARD), takes(SEED)) {
        (true, false, false) => LinkError::TakesNothing { game },
        (true, false, true) => LinkError::TakesOnlyASeed { game },
        _ => LinkError::FieldNotTaken { game, field },
    })
}

/// `seed` serves if the link has none.
fn opening<R: Playable>(link: &Link, seed: u64) -> Result<Opening<R>, LinkError> {
    check_fields::<R>(link)?;
    let seed = link.seed().unwrap_or(seed);
    let opening = match R::from_link(link)? {
        Some(position) => Opening::given(position, seed),
        None => Opening::dealt(R::size_in(link), seed),
    };
    // A deal that can be repeated can be rehearsed.
    Ok(Opening { aid: Aid::Link, ..opening })
}

/// Whether `game` began as the `link` does, which gives this `opening`.
fn is_a_try_at<R: Playable>(link: &Link, opening: &Opening<R>, game: &Log<R>) -> bool {
    if opening.deal.is_some() {
        return game.deal() == opening.deal;
    }
    let start = game.start();
    start.position == opening.position && link.seed().is_none_or(|seed| seed == start.seed)
}

fn shared<R: Playable>(turn: &Turn<R>) -> Link {
    let link = match R::MODE.links.shared_as {
        Some(key) => Link::to(key),
        None => Link::to(R::MODE.key).with(&SEED, turn.seed),
    };
    link.with_board(&turn.position.values())
}
