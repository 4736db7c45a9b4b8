//! Climb: a few moves, and more for each new largest tile.

mod ascents;
mod help;
mod ladder;
mod links;
#[cfg(test)]
mod naive;
mod result;
pub mod route;
pub mod rules;
mod screen;
mod summary;

use crate::games::connect_it::contest::Contest;
use crate::games::connect_it::playfield::{Handled, Playfield};
use crate::games::connect_it::position::Position;
use crate::games::connect_it::scripts;
use crate::games::connect_it::view;
use crate::games::history::{self, KeptGame, Portrait};
use crate::games::review::Review;
use crate::games::{Arrival, HasSession, Play, Replays, Script};
use crate::save::entry::Entry;
use crate::save::record::Saved;
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::links::Linking;
use crate::session::playing::Playing;
use crate::ui::action::{AnyCommand, GameCommand, Kept};
use crate::ui::gesture::Input;
use crate::ui::menu::Dialog;
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::format::short_label;
use crate::words::{message, text};
use route::{Choice, Route};
use rules::ClimbState;

pub struct Climb {
    playfield: Playfield<ClimbState>,
    choice: Saved<Choice>,
    contest: Contest<ClimbState>,
}

impl Default for Climb {
    fn default() -> Self {
        let title = text!(settings_of_game, game = message!(climb));
        let choice = Saved::new("climb-settings".into(), title, ());
        Climb { playfield: Playfield::default(), choice, contest: Contest::default() }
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
        if handled == Handled::Moved {
            if self.is_best_climb() {
                self.playfield.session.timeline.celebrate();
            }
            self.contest.announce_move(&self.playfield.session, services);
        }
        handled != Handled::Ignored
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::NewGame => self.playfield.session.deal_again(text!(new_board_dealt), services),
            Command::Challenge => self.share_result(services),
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

    fn think(&mut self, services: &mut Services) {
        self.playfield.session.think(services);
        self.contest.think(&self.playfield.session);
    }

    fn think_more(&mut self) -> bool {
        self.contest.judge_more()
    }

    fn dialog(&self, services: &Services) -> Option<Dialog> {
        let session = &self.playfield.session;
        Some(self.contest.result(self.outcome(session.ended()?), session, services))
    }

    fn scripts(&self) -> &'static [Script] {
        &[scripts::LARGEST_TILE, scripts::WIN]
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
                has_review: state.left == 0,
            }
        })
    }

    fn draw_replay(&self, scene: &mut Scene) {
        self.playfield.draw_replay(scene);
    }

    fn review(&self, kept: Option<Kept>) -> Option<Review> {
        self.contest.review(&history::game_of(&self.playfield.session, kept)?, None)
    }

    fn watch_rival(&mut self) -> bool {
        self.contest.watch_rival(&mut self.playfield.session)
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
