//! The Daily: the same board and thirty moves for everyone, without undo or hints.

mod calendar;
mod days;
mod migration;
mod par;
mod par_search;
mod progress;
mod result;
mod rules;
mod summary;

use crate::basics::calendar::{Month, Wall};
use crate::basics::medal::Medal;
use crate::games::connect_it::playfield::{Handled, Playfield};
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::{Arrival, GameScreen, HasSession, Links, Play, Replays};
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::replay::Replay;
use crate::session::rules::Rules;
use crate::session::turn::Turn;
use crate::ui::action::{AnyCommand, GameCommand};
use crate::ui::gesture::Input;
use crate::ui::menu::Dialog;
use crate::ui::play_screen::{Figure, PlayScreen, figure_name};
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::format::{date, number};
use crate::words::{message, text};
use days::Days;
use par::Par;
use rules::DailyState;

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
        &self.playfield.session.ledger().records.own.days
    }

    /// Without a clock, the date stands still.
    fn today(&self, services: &Services) -> i32 {
        services.wall.map(Wall::day).or(self.day_on_board().map(|day| Wall::of_day(day).day())).unwrap_or(0)
    }

    fn day_on_board(&self) -> Option<i32> {
        Some(self.playfield.session.position()?.state.day)
    }

    /// That day's game, if it is kept.
    fn game_of(&self, day: i32) -> Option<&Turn<Position<DailyState>>> {
        self.playfield.session.ledger().turns().find(|turn| turn.position.state.day == day)
    }

    /// Whether the game on the board is one that midnight or a journey has interrupted.
    fn is_interrupted(&self, today: i32) -> bool {
        let is_near = |position: &Position<DailyState>| !position.state.late && position.state.day.abs_diff(today) == 1;
        self.playfield.session.ledger().is_under_way() && self.playfield.session.position().is_some_and(is_near)
    }

    fn is_waiting(&self, services: &Services) -> bool {
        !self.days().is_finished(self.today(services))
    }

    /// A finished day is never dealt again, so it opens only while its game is kept.
    fn can_open(&self, day: i32) -> bool {
        !self.days().is_finished(day) || self.game_of(day).is_some_and(|turn| turn.moves > 0)
    }

    /// Turns to that day's game, and keeps the one on the board.
    fn open_day(&mut self, day: i32, services: &mut Services) {
        let late = day < self.today(services);
        match self.game_of(day).filter(|turn| turn.moves > 0 || turn.position.state.late == late) {
            Some(_) if self.day_on_board() == Some(day) => {}
            Some(turn) => self.playfield.session.resume(turn.game, services),
            None => {
                let mut opening = par::deal(day);
                opening.position.state.late = late;
                self.playfield.session.start(opening, services);
            }
        }
    }

    /// A board without a move gives way to the new day's, unless it was chosen from the past.
    fn follow_the_date(&mut self, services: &mut Services) {
        let today = self.today(services);
        let is_chosen =
            self.playfield.session.position().is_some_and(|position| position.state.late && position.state.day < today);
        if !self.playfield.session.ledger().is_touched() && !is_chosen && self.can_open(today) {
            self.open_day(today, services);
        }
        // Another window's save can be one without a game.
        if self.playfield.session.turn().is_none() && self.calendar.is_none() {
            self.show_calendar(services);
        }
    }

    /// Of the game on the board, once it is worked out.
    fn known_par(&self) -> Option<&Par> {
        self.par.as_ref().filter(|par| Some(par.day) == self.day_on_board() && par.score().is_some())
    }

    fn medal(&self) -> Option<Medal> {
        Some(Medal::of(self.playfield.session.position()?.score, self.known_par()?.score()?))
    }

    fn play_screen(
        &self,
        position: &Position<DailyState>,
        counted: Option<u128>,
        scene: &mut Scene,
        services: &Services,
    ) -> PlayScreen {
        let par = self.known_par().and_then(Par::score);
        let date = date(position.state.day);
        let mut screen = PlayScreen {
            title: DailyState::MODE.name.into(),
            subtitle: if position.state.late { text!(daily_date_late, date) } else { date },
            figures: vec![
                Figure::counting(figure_name!(figure_score), position.score, counted),
                Figure::new(figure_name!(figure_moves_left), number(position.state.left)),
            ],
            track: Some(progress::track(position.score, counted, par, &scene.theme)),
            caption: text!(daily_caption),
            buttons: vec![Button::new(text!(calendar), Command::ShowCalendar)],
            ..PlayScreen::default()
        };
        let today = self.today(services);
        let yesterday = self.game_of(today - 1).filter(|turn| !turn.position.is_over() && !turn.position.state.late);
        if position.state.day != today && !position.is_over() {
            screen.caption = text!(daily_not_today);
            let label =
                if self.days().is_finished(today) { text!(daily_back_to_today) } else { text!(daily_play_today) };
            screen.buttons.push(Button::new(label, Command::PlayDay(today)));
        } else if position.state.day == today && yesterday.is_some() {
            screen.buttons.push(Button::new(text!(daily_finish_yesterday), Command::PlayDay(today - 1)));
        }
        if self.known_par().is_none() {
            scene.animate();
        }
        if let Some(wall) = services.wall {
            scene.wake_in(if position.is_over() { wall.until_next_minute() } else { wall.until_tomorrow() });
        }
        screen
    }

    /// Once both the result and the par are there, whichever comes last.
    fn conclude(&mut self, services: &mut Services) {
        let Some((day, par)) = self.known_par().and_then(|par| Some((par.day, par.score()?))) else { return };
        if self.days().result(day).is_some_and(|result| result.par.is_none()) {
            self.playfield.session.amend(services, |ledger| ledger.records.own.days.set_par(day, par));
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
        if self.is_interrupted(today) || (arrival == Arrival::Restart && is_late && self.playfield.session.is_open()) {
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
    fn draw_replay(&self, scene: &mut Scene) {
        self.playfield.draw_replay(scene);
    }

    /// The par would give a day away, so it can be watched only afterwards.
    fn watch_solution(&mut self) -> bool {
        let par = self.known_par().filter(|par| self.days().is_finished(par.day));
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
