//! What the modes with a fixed course of tiles share: a rival to play against, and the buttons of their results.

use super::position::{ModeRules, Position};
use super::rival::Rival;
use crate::services::Services;
use crate::session::Session;
use crate::session::log::Log;
use crate::session::opening::Opening;
use crate::session::rules::Rules;
use crate::ui::action::Action;
use crate::ui::menu::{Dialog, DialogKind, Extras, Item, Outcome};
use crate::ui::play_screen::Goal;
use crate::ui::widgets::Button;
use crate::words::text;

/// A mode in which a game can be dealt again.
pub trait Contested: ModeRules {
    /// `None` if its deal is not known.
    fn opening_of(game: &Log<Position<Self>>) -> Option<Opening<Position<Self>>>;
}

/// What has been worked out about the game on the board.
#[derive(Default)]
pub struct Contest<S: Contested> {
    rival: Option<Rival<S>>,
}

pub fn watch_rival_button() -> Button {
    Button::new(text!(rival_watch), Action::WatchRival)
}

impl<S: Contested> Contest<S> {
    /// Once a frame.
    pub fn think(&mut self, session: &Session<Position<S>>) {
        if let Some(game) = session.ledger().game().filter(|game| game.rival.is_some() && self.rival(session).is_none())
        {
            self.rival = Rival::of(game, S::opening_of(game));
        }
    }

    fn rival(&self, session: &Session<Position<S>>) -> Option<&Rival<S>> {
        self.rival.as_ref().filter(|rival| session.ledger().game().is_some_and(|game| rival.is_of(game)))
    }

    /// It takes the place of the mode's own goal. The score shows as far as it has `counted` up.
    pub fn race(&self, session: &Session<Position<S>>, counted: Option<u128>) -> Option<Goal> {
        let turn = session.turn()?;
        Some(Goal::Race(self.rival(session)?.race(counted.unwrap_or(turn.position.score), turn.moves)))
    }

    pub fn announce_move(&self, session: &Session<Position<S>>, services: &mut Services) {
        let Some((rival, turn)) = self.rival(session).zip(session.turn()) else { return };
        let is_over = turn.position.is_over();
        services.notices.announce(if is_over {
            rival.comparison(turn.position.score).title
        } else {
            rival.news(turn.moves)
        });
    }

    /// The rival's moves would give the deal away, so they can be watched only afterwards.
    pub fn watch_rival(&self, session: &mut Session<Position<S>>) -> bool {
        session.replay = self.rival(session).filter(|_| !session.is_open()).map(Rival::replay);
        session.replay.is_some()
    }

    /// The mode's `outcome`, whose main button is the one that shares it.
    pub fn result(&self, mut outcome: Outcome, session: &Session<Position<S>>, services: &Services) -> Dialog {
        let mut extras = Extras { is_compact: services.is_compact, ..Extras::default() };
        if let Some((rival, position)) = self.rival(session).zip(session.position()) {
            extras.pictures.push(Item::Race(rival.comparison(position.score)));
            outcome.main.label = text!(rival_send_back);
            extras.buttons.push(watch_rival_button());
        }
        outcome.dialog_with(extras, DialogKind::Result)
    }
}
