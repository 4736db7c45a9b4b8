//! The Daily: the same board and thirty moves for everyone, without undo or hints.

mod calendar;
mod days;
mod migration;
mod par;
mod par_search;
mod progress;
mod result;
mod results;
mod rules;
mod summary;

use crate::basics::calendar::{Month, Wall};
use crate::basics::medal::Medal;
use crate::games::connect_it::playfield::{Handled, Playfield};
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::connect_it::view;
use crate::games::history::{self, KeptGame, Portrait};
use crate::games::{Arrival, GameScreen, HasSession, Links, Play, Replays};
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::log::Log;
use crate::session::replay::Replay;
use crate::session::rules::Rules;
use crate::session::turn::{Aid, Turn};
use crate::ui::action::{AnyCommand, GameCommand};
use crate::ui::gesture::Input;
use crate::ui::menu::Dialog;
use crate::ui::play_screen::{Figure, PlayScreen, figure_name};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::ui::widgets::Button;
use crate::words::format::{date, number};
use crate::words::{Text, message, text};
use days::Days;
use par::Par;
#[cfg(feature = "bench")]
pub use par::deal;
pub use results::DayResult;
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
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    ShowCalendar,
    /// By this many months.
    TurnMonth(i8),
    /// This day since 1970.
    PlayDay(i32),
    ShareResult,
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

    /// Without a clock, the date stands still.
    fn today(&self, services: &Services) -> i32 {
        services.wall.map(Wall::day).or(self.day_on_board().map(|day| Wall::of_day(day).day())).unwrap_or(0)
    }

    fn day_on_board(&self) -> Option<i32> {
        Some(self.playfield.session.position()?.state.day)
    }

    /// Whether it has ended with its day's result.
    fn counts(&self, turn: &Turn<Position<DailyState>>) -> bool {
        let Position { score, state, .. } = &turn.position;
        let is_this = |result: &DayResult| result.score == *score && result.late <= state.late;
        turn.position.is_over() && turn.aid.is_dealt() && self.result_of(state.day).is_some_and(is_this)
    }

    /// That day's game, if one with a move is kept. Two devices may each have played one.
    fn game_of(&self, day: i32) -> Option<&Log<Position<DailyState>>> {
        let games = self.playfield.session.book().games().filter(|game| game.now.position.state.day == day);
        games.max_by_key(|game| (self.counts(&game.now), game.order))
    }

    /// Whether the game on the board is one that midnight or a journey has interrupted.
    fn is_interrupted(&self, today: i32) -> bool {
        let is_near = |position: &Position<DailyState>| !position.state.late && position.state.day.abs_diff(today) == 1;
        self.playfield.session.ledger().is_under_way() && self.playfield.session.position().is_some_and(is_near)
    }

    fn is_waiting(&self, services: &Services) -> bool {
        !self.is_finished(self.today(services))
    }

    /// A finished day is never dealt again, so it opens only while its game is kept.
    fn can_open(&self, day: i32) -> bool {
        !self.is_finished(day) || self.game_of(day).is_some()
    }

    /// Turns to that day's game, and keeps the one on the board.
    fn open_day(&mut self, day: i32, services: &mut Services) {
        let late = day < self.today(services);
        let state = self.playfield.session.position().map(|position| position.state);
        match self.game_of(day).map(Log::fingerprint) {
            Some(game) => _ = self.playfield.session.resume(game, services),
            None if state.is_some_and(|state| state.day == day && state.late == late) => {}
            None => {
                let mut opening = par::deal(day);
                opening.position.state.late = late;
                self.playfield.session.start(opening, services);
            }
        }
    }

    /// A board without a move gives way to the new day's, unless it was chosen from the past or a chain is held on it.
    fn follow_the_date(&mut self, services: &mut Services) {
        let today = self.today(services);
        let is_chosen =
            self.playfield.session.position().is_some_and(|position| position.state.late && position.state.day < today);
        let is_in_use = self.playfield.session.ledger().is_touched() || self.playfield.holds_a_chain();
        if !is_in_use && !is_chosen && self.can_open(today) {
            self.open_day(today, services);
        }
        // Another window's save can be one without a game.
        if self.playfield.session.turn().is_none() && self.calendar.is_none() {
            self.show_calendar(services);
        }
    }

    /// Only a day's first result counts, and another device may have had it.
    fn note_second_try(&mut self, services: &mut Services) {
        let is_second = |turn: &Turn<Position<DailyState>>| {
            turn.aid != Aid::Practice && !turn.position.is_over() && self.is_finished(turn.position.state.day)
        };
        if self.playfield.session.turn().is_some_and(is_second) {
            self.playfield
                .session
                .amend(services, |ledger, _| ledger.game_mut().map(|game| game.now.aid = Aid::Practice));
        }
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

    /// While a game of another day can go on.
    fn day_warning(&self, today: i32) -> Option<Text> {
        let DailyState { day, late, .. } = self.playfield.session.position().filter(|it| !it.is_over())?.state;
        (day != today).then(|| match day == today - 1 && !late {
            true => text!(daily_of_yesterday),
            false => text!(daily_not_today, date = date(day)),
        })
    }

    fn play_screen(
        &self,
        position: &Position<DailyState>,
        counted: Option<u128>,
        scene: &mut Scene,
        services: &Services,
    ) -> PlayScreen {
        let par = self.par_score();
        let (date, today) = (date(position.state.day), self.today(services));
        let mut screen = PlayScreen {
            title: DailyState::MODE.name.into(),
            subtitle: match position.state {
                DailyState { late: true, .. } => text!(daily_date_late, date),
                DailyState { day, .. } if day == today - 1 => text!(daily_date_yesterday, date),
                _ => date,
            },
            figures: vec![
                Figure::counting(figure_name!(figure_score), position.score, counted),
                Figure::new(figure_name!(figure_moves_left), number(position.state.left)),
            ],
            track: Some(progress::track(position.score, counted, par, &scene.theme)),
            caption: text!(daily_caption),
            buttons: vec![Button::new(text!(calendar), Command::ShowCalendar)],
            ..PlayScreen::default()
        };
        let yesterday = self.game_of(today - 1).filter(|game| game.is_under_way() && !game.now.position.state.late);
        let yesterday = yesterday.filter(|_| !self.is_finished(today - 1));
        if let Some(warning) = self.day_warning(today) {
            screen.say(warning);
            let label = if self.is_finished(today) { text!(daily_back_to_today) } else { text!(daily_play_today) };
            screen.buttons.push(Button::new(label, Command::PlayDay(today)));
        } else if position.state.day == today && yesterday.is_some() {
            screen.buttons.push(Button::new(text!(daily_finish_yesterday), Command::PlayDay(today - 1)));
        }
        if !position.is_over() && self.is_finished(position.state.day) {
            screen.say(text!(daily_second_try));
        }
        if self.known_par().is_none() {
            scene.animate();
        }
        if let Some((wall, wait)) = services.wall.zip(services.until_tomorrow()) {
            scene.wake_in(if position.is_over() { wall.until_next_minute() } else { wait });
        }
        screen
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
        if let Some(month) = self.calendar {
            self.draw_calendar(month, scene, services);
        } else if let Some(position) = self.playfield.session.position() {
            let screen = self.play_screen(position, self.playfield.counted(scene), scene, services);
            self.playfield.draw(scene, screen, false);
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        if self.calendar.is_some() && *input != Input::Cancel {
            return false;
        }
        self.note_second_try(services);
        let before = self.medal();
        let handled = self.playfield.input(input, services);
        if handled == Handled::Moved {
            // The end is celebrated with any star, and a move before it with a new one.
            let to_beat = if self.playfield.session.is_open() { before } else { Some(Medal::Stars(0)) };
            if self.medal() > to_beat {
                self.playfield.session.timeline.celebrate();
            }
            self.conclude(services);
        }
        handled != Handled::Ignored
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::ShowCalendar => self.show_calendar(services),
            Command::TurnMonth(steps) => self.turn_month(steps),
            Command::PlayDay(day) => self.choose_day(day, services),
            Command::ShareResult => self.share_result(services),
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.playfield.tick(tick);
        self.follow_the_date(services);
    }

    fn think(&mut self, services: &mut Services) {
        let Some(day) = self.day_on_board().filter(|_| self.known_par().is_none()) else { return };
        self.par.take_if(|par| par.day != day);
        let par = self.par.get_or_insert_with(|| Par::new(day));
        (0..PAR_SLICES_PER_FRAME).for_each(|_| par.advance());
        self.conclude(services);
    }

    fn dialog(&self, services: &Services) -> Option<Dialog> {
        self.result_dialog(services).filter(|_| self.calendar.is_none())
    }

    fn screen(&self) -> GameScreen {
        if self.calendar.is_some() { GameScreen { number: 1, depth: 1 } } else { GameScreen::default() }
    }

    fn back(&mut self) -> bool {
        self.calendar.take().is_some() && self.playfield.session.turn().is_some()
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
                is_best: *score == self.days().best(),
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
}

impl HasSession for Daily {
    fn session(&self) -> &dyn AnySession {
        &self.playfield.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.playfield.session
    }
}

impl Links for Daily {}
