//! The Daily: the same board and thirty moves for everyone, without undo or hints.

mod calendar;
mod dates;
mod day_result;
mod days;
mod links;
mod migration;
mod par;
mod par_search;
mod progress;
mod result;
mod rules;
mod screen;
mod summary;

use crate::basics::calendar::Month;
use crate::basics::medal::Medal;
use crate::games::connect_it::contest::Contest;
use crate::games::connect_it::playfield::{Handled, Playfield};
use crate::games::connect_it::position::Position;
use crate::games::connect_it::rival::scores_of;
use crate::games::connect_it::scripts;
use crate::games::connect_it::view;
use crate::games::history::{self, KeptGame, Portrait};
use crate::games::review::Review;
use crate::games::{Arrival, GameScreen, HasSession, Play, Replays, Script};
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::AnySession;

use crate::session::replay::Replay;

use crate::ui::action::{AnyCommand, GameCommand, Kept};
use crate::ui::gesture::Input;
use crate::ui::menu::Dialog;

use crate::ui::scene::Scene;
use crate::ui::theme::Theme;

use crate::words::format::date;
use crate::words::{message, text};
pub use day_result::DayResult;
use days::Days;
use links::Comparison;
use par::Par;
#[cfg(feature = "bench")]
pub use par::deal;
pub use rules::DailyState;

/// The par needs a hundred or so. Each is a small part of a frame, so no move waits for it.
const PAR_SLICES_PER_FRAME: usize = 2;

#[derive(Default)]
pub struct Daily {
    playfield: Playfield<DailyState>,
    /// Of the day last looked at.
    par: Option<Par>,
    /// While the calendar is on screen.
    calendar: Option<Month>,
    /// It takes the calendar's place.
    comparison: Option<Comparison>,
    /// The day that the player has asked for since coming here.
    chosen: Option<i32>,
    contest: Contest<DailyState>,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    ShowCalendar,
    /// By this many months.
    TurnMonth(i8),
    /// This day since 1970.
    PlayDay(i32),
    ShareResult,
    ShareDay(i32),
}

impl GameCommand for Command {}

impl Daily {
    fn days(&self) -> &Days {
        &self.playfield.session.book().shelf.diary
    }

    /// Resetting the statistics deals no day again, and leaves the calendar its stars.
    fn days_ever(&self) -> [&Days; 2] {
        [self.days(), &self.playfield.session.book().shelf.reset.diary]
    }

    fn is_finished(&self, day: i32) -> bool {
        self.days_ever().iter().any(|days| days.is_finished(day))
    }

    fn result_of(&self, day: i32) -> Option<&DayResult> {
        self.days_ever().into_iter().find_map(|days| days.result(day))
    }

    /// Of the game on the board, once it is worked out.
    fn known_par(&self) -> Option<&Par> {
        self.par.as_ref().filter(|par| Some(par.day) == self.day_on_board() && par.score().is_some())
    }

    /// That of the day's result if it has one, since its stars were given by that.
    fn par_score(&self) -> Option<u32> {
        let saved = self.result_of(self.day_on_board()?).and_then(|result| result.par);
        saved.or_else(|| self.known_par()?.score())
    }

    /// The par would give a day away, so it can be watched only afterwards.
    fn par_to_watch(&self) -> Option<&Par> {
        self.known_par().filter(|par| self.is_finished(par.day) && par.score() == self.par_score())
    }

    fn medal(&self) -> Option<Medal> {
        Some(Medal::of(self.playfield.session.position()?.score, self.par_score()?))
    }

    /// Once both the result and the par are there, whichever comes last.
    fn conclude(&mut self, services: &mut Services) {
        let Some((day, par)) = self.known_par().and_then(|par| Some((par.day, par.score()?))) else { return };
        if let Some(&result) = self.days().result(day).filter(|result| result.par.is_none()) {
            let result = DayResult { par: Some(par), ..result };
            self.playfield.session.amend(services, |ledger, _| ledger.shelf.diary.finish(result));
        }
        self.announce_finish(services);
    }
}

impl Play for Daily {
    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        self.playfield.clear();
        // The link has led to its day.
        if arrival == Arrival::Link {
            return;
        }
        (self.comparison, self.chosen) = (None, None);
        let today = self.today(services);
        let is_late = self.playfield.session.position().is_some_and(|position| position.state.late);
        self.calendar = None;
        let goes_on_late = arrival == Arrival::Restart && is_late && self.playfield.session.is_open();
        if arrival == Arrival::History || goes_on_late || self.is_interrupted(today) {
            if let Some(warning) = self.day_warning(today) {
                services.notices.announce(warning);
            }
            return;
        }
        if self.can_open(today) {
            self.open_day(today, services);
        } else {
            self.show_calendar(services);
        }
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        if let Some(comparison) = &self.comparison {
            scene.page(&self.comparison_page(comparison), message!(back));
        } else if let Some(month) = self.calendar {
            self.draw_calendar(month, scene, services);
        } else if let Some(position) = self.playfield.session.position() {
            let screen = self.play_screen(position, self.playfield.counted(scene), scene, services);
            self.playfield.draw(scene, screen, services);
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        if self.calendar.is_some() && *input != Input::Cancel {
            return false;
        }
        self.mark_second_try(services);
        let before = self.medal();
        let handled = self.playfield.input(input, services);
        if handled == Handled::Moved {
            // The end is celebrated with any star, and a move before it with a new one.
            let to_beat = if self.playfield.session.is_open() { before } else { Some(Medal::Stars(0)) };
            if self.medal() > to_beat {
                self.playfield.session.timeline.celebrate();
            }
            self.conclude(services);
            self.contest.announce_move(&self.playfield.session, services);
        }
        handled != Handled::Ignored
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::ShowCalendar => self.show_calendar(services),
            Command::TurnMonth(steps) => self.turn_month(steps),
            Command::PlayDay(day) => self.choose_day(day, services),
            Command::ShareDay(day) => self.share_day(day, services),
            Command::ShareResult => self.share_result(services),
        }
    }

    fn experience(&self) -> Experience {
        self.playfield.experience()
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.playfield.tick(tick);
        self.follow_the_date(services);
        self.mark_second_try(services);
    }

    fn think(&mut self, services: &mut Services) {
        self.contest.think(&self.playfield.session);
        let Some(day) = self.day_on_board().filter(|_| self.known_par().is_none()) else { return };
        self.par.take_if(|par| par.day != day);
        let par = self.par.get_or_insert_with(|| Par::new(day));
        (0..PAR_SLICES_PER_FRAME).for_each(|_| par.advance());
        self.conclude(services);
    }

    fn think_more(&mut self) -> bool {
        self.contest.judge_more()
    }

    fn dialog(&self, services: &Services) -> Option<Dialog> {
        self.result_dialog(services).filter(|_| self.calendar.is_none())
    }

    fn screen(&self) -> GameScreen {
        let number = u8::from(self.calendar.is_some()) + u8::from(self.comparison.is_some());
        // Days that a link has brought come without a board to go back to.
        GameScreen { number, depth: u32::from(number > 0 && self.playfield.session.turn().is_some()) }
    }

    fn back(&mut self) -> bool {
        self.comparison = None;
        self.calendar.take().is_some() && self.playfield.session.turn().is_some()
    }

    fn scripts(&self) -> &'static [Script] {
        &[scripts::LARGEST_TILE, scripts::WIN]
    }
}

impl Replays for Daily {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame> {
        history::kept_games(&self.playfield.session, &|turn, _| {
            let Position { board, score, state } = &turn.position;
            let date = if state.late { text!(daily_date_late, date = date(state.day)) } else { date(state.day) };
            Portrait {
                board: view::small(board, theme),
                standing: match state.left {
                    0 => text!(daily_standing_scored, date, score = *score),
                    count => text!(daily_standing, date, count),
                },
                best: (*score == self.days().best()).then_some(message!(history_best)),
                has_review: state.left == 0,
            }
        })
    }

    fn draw_replay(&self, scene: &mut Scene) {
        self.playfield.draw_replay(scene);
    }

    fn watch_solution(&mut self) -> bool {
        let par = self.par_to_watch();
        self.playfield.session.replay = par.map(|par| Replay::new(message!(daily_par_replay), &par.game));
        self.playfield.session.replay.is_some()
    }

    fn review(&self, kept: Option<Kept>) -> Option<Review> {
        let game = history::game_of(&self.playfield.session, kept)?;
        let mut par = Par::new(game.now.position.state.day);
        let scores = move || {
            par.advance();
            par.score().map(|_| scores_of(&par.game))
        };
        self.contest.review(&game, Some(Box::new(scores)))
    }

    fn watch_rival(&mut self) -> bool {
        let Some(comparison) = &self.comparison else { return self.contest.watch_rival(&mut self.playfield.session) };
        self.playfield.session.replay = Some(comparison.rival.replay());
        true
    }
}

impl HasSession for Daily {
    fn session(&self) -> &dyn AnySession {
        &self.playfield.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.playfield.session
    }
}
