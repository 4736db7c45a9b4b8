//! Climb's links: a route, a deal, and the moves of the friend who has climbed it.

use super::Climb;
use super::route::{ROUTE, Route};
use super::rules::ClimbState;
use crate::games::Links;
use crate::games::connect_it::contest::Contested;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::connect_it::rival::{self, Rival};
use crate::link::Link;
use crate::link::field::{MOVES, SEED};
use crate::services::Services;
use crate::session::id::Fingerprint;
use crate::session::links::Linking;
use crate::session::log::Log;
use crate::session::opening::Opening;
use crate::session::playing::Playing;
use crate::session::saving::Saving;

impl Contested for ClimbState {
    fn opening_of(game: &Log<Position<Self>>) -> Option<Opening<Position<Self>>> {
        Some(Opening::dealt(game.now.position.state.size(), game.deal()?))
    }
}

impl Climb {
    /// To the game on the board.
    pub(super) fn challenge(&self) -> Option<Link> {
        let game = self.playfield.session.ledger().game()?;
        let (route, link) = (game.now.position.state.route, Link::to(ClimbState::MODE.key).with(&SEED, game.deal()?));
        Some(rival::challenge(if route.is_long() { link } else { link.with(&ROUTE, route.key()) }, game))
    }

    /// The player's first try at the deal of a link with moves, if it is kept. A deal alone gives another try.
    fn answer_to(&self, link: &Link) -> Option<Fingerprint> {
        let seed = link.value(&MOVES).and(link.seed())?;
        let games = self.playfield.session.book_of(ClimbState::size_in(link)).games();
        games.filter(|game| game.deal() == Some(seed)).min_by_key(|game| game.now.aid).map(Log::fingerprint)
    }
}

impl Links for Climb {
    fn replaces_the_game(&self, link: &Link) -> bool {
        let present = self.playfield.session.ledger_of(ClimbState::size_in(link)).game();
        link.gives_a_game() && self.answer_to(link) != present.map(Log::fingerprint)
    }

    fn open(&mut self, link: &Link, services: &mut Services) {
        self.playfield.session.sync(services);
        let size = ClimbState::size_in(link);
        let rival = Rival::in_link(link, link.seed().map(|seed| Opening::dealt(size, seed)), services);
        if !link.gives_a_game() {
            return self.turn_to(Route::in_link(link).unwrap_or(self.chosen_route()), services);
        }
        if !self.answer_to(link).is_some_and(|game| self.playfield.session.recall(size, game, services)) {
            self.playfield.session.open(link, services);
        }
        if let Some(rival) = rival {
            rival.join(&mut self.playfield.session, services);
        }
    }
}
