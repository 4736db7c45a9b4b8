//! Climb: a few moves, and more for each new largest tile.

mod ascents;
mod help;
mod ladder;
#[cfg(test)]
mod naive;
mod result;
pub mod route;
pub mod rules;
mod screen;
mod summary;

use crate::games::connect_it::playfield::{Handled, Playfield};
use crate::games::connect_it::position::Position;
use crate::games::connect_it::view;
use crate::games::history::{self, KeptGame, Portrait};
use crate::games::{Arrival, HasSession, Links, Play, Replays};
use crate::link::Link;
use crate::save::entry::Entry;
use crate::save::record::Saved;
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::links::Linking;
use crate::ui::action::{AnyCommand, GameCommand};
use crate::ui::gesture::Input;
use crate::ui::menu::{Dialog, DialogKind};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::format::short_label;
use crate::words::{message, text};
use route::{Choice, Route};
use rules::ClimbState;

pub struct Climb {
    playfield: Playfield<ClimbState>,
    choice: Saved<Choice>,
}

impl Default for Climb {
    fn default() -> Self {
        let title = text!(settings_of_game, game = message!(climb));
        Climb { playfield: Playfield::default(), choice: Saved::new("climb-settings".into(), title, ()) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    NewGame,
    Challenge,
    TurnToOtherRoute,
}

impl GameCommand for Command {}

impl Climb {
    /// Until one has been chosen that is the short one, unless the player has climbed only the long one.
    fn chosen_route(&self) -> Route {
        let is_played = |route: Route| !self.playfield.session.book_of(route.size()).is_blank();
        let usual = if is_played(Route::Long) && !is_played(Route::Short) { Route::Long } else { Route::Short };
        self.choice.route.unwrap_or(usual)
    }

    /// Each route keeps its own game.
    fn turn_to(&mut self, route: Route, services: &mut Services) {
        if route != self.chosen_route() {
            self.choice.update(&mut services.storage, |choice| choice.route = Some(route));
        }
        self.playfield.clear();
        self.playfield.session.select(route.size(), services);
        self.playfield.session.deal_if_none(services);
    }

    /// Only one that has ended can be.
    fn is_best_climb(&self) -> bool {
        let best = self.playfield.session.ledger().records.best();
        best.zip(self.playfield.session.turn()).is_some_and(|(best, turn)| best.game == turn.game)
    }
}

impl Play for Climb {
    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        self.choice.sync(&mut services.storage);
        let has_turned = matches!(arrival, Arrival::Link | Arrival::History);
        let route = if has_turned { Route::of_size(self.playfield.session.size()) } else { self.chosen_route() };
        self.turn_to(route, services);
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        if let Some(position) = self.playfield.session.position() {
            let screen = self.play_screen(position, self.playfield.counted(scene), &scene.theme);
            self.playfield.draw(scene, screen, services);
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        let handled = self.playfield.input(input, services);
        if handled == Handled::Moved && self.is_best_climb() {
            self.playfield.session.timeline.celebrate();
        }
        handled != Handled::Ignored
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::NewGame => self.playfield.session.deal_again(text!(new_board_dealt), services),
            Command::Challenge => self.challenge(services),
            Command::TurnToOtherRoute => {
                let route = Route::of_size(self.playfield.session.size()).other();
                self.turn_to(route, services);
                services.notices.announce(text!(climb_turned, route = route.name()));
            }
        }
    }

    fn is_under_way(&self) -> bool {
        self.playfield.session.is_under_way(self.chosen_route().size())
    }

    fn experience(&self) -> Experience {
        self.playfield.experience()
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.playfield.tick(tick);
        // Another window's save can be one without a game.
        self.playfield.session.deal_if_none(services);
    }

    fn dialog(&self, _: &Services) -> Option<Dialog> {
        Some(self.outcome(self.playfield.session.ended()?).dialog(DialogKind::Result))
    }
}

impl Replays for Climb {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame> {
        history::kept_games(&self.playfield.session, &|turn, book| {
            let Position { board, score, state } = &turn.position;
            let (route, tile) = (state.route.name(), short_label(state.top));
            Portrait {
                board: view::small(board, theme),
                standing: match state.left {
                    0 => text!(climb_standing_scored, route, tile, score = *score),
                    count => text!(climb_standing, route, tile, count),
                },
                best: book
                    .ledger
                    .records
                    .best()
                    .is_some_and(|best| best.game == turn.game && best.score == *score)
                    .then_some(message!(history_best)),
            }
        })
    }

    fn draw_replay(&self, scene: &mut Scene) {
        self.playfield.draw_replay(scene);
    }
}

impl HasSession for Climb {
    fn session(&self) -> &dyn AnySession {
        &self.playfield.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.playfield.session
    }
}

impl Links for Climb {
    fn open(&mut self, link: &Link, services: &mut Services) {
        if link.gives_a_game() {
            self.playfield.session.open(link, services);
        } else {
            self.turn_to(Route::in_link(link).unwrap_or(self.chosen_route()), services);
        }
    }
}
