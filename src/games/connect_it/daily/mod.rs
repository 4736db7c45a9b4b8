//! The Daily: the same board and thirty moves for everyone, without undo or hints.

mod archive;
mod progress;
mod result;

use super::ConnectIt;
use super::days::{DayResult, Days};
use super::par::{self, Par};
use super::position::Position;
use crate::basics::calendar::{Wall, weekday};
use crate::basics::medal;
use crate::basics::medal::Medal;
use crate::games::{Arrival, statistics};
use crate::services::Services;
use crate::session::replay::Replay;
use crate::session::rules::Rules;
use crate::session::turn::Turn;
use crate::ui::action::{Command, Screen};
use crate::ui::home::Week;
use crate::ui::menu::{Column, Item};
use crate::ui::play_screen::figure_name;
use crate::ui::play_screen::{Figure, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::tile::TileKind;
use crate::ui::widgets::Button;
use crate::words::format::{compact, date, duration, number};
use crate::words::{Message, Text, message, text};

/// The par needs a hundred or so. Each is a small part of a frame, so no move waits for it.
const PAR_SLICES_PER_FRAME: usize = 2;

const RECENT_DAYS: usize = 10;

pub const HELP: &[Message] = &[message!(daily_help_goal), message!(daily_help_par), message!(daily_help_streak)];

impl ConnectIt {
    fn days(&self) -> &Days {
        &self.session.ledger().records.days
    }

    /// Without a clock, the date stands still.
    fn today(&self, services: &Services) -> i32 {
        services.wall.map(Wall::day).or(self.day_on_board().map(|day| Wall::of_day(day).day())).unwrap_or(0)
    }

    fn day_on_board(&self) -> Option<i32> {
        self.session.position()?.day
    }

    /// That day's game, if it is kept.
    fn game_of(&self, day: i32) -> Option<&Turn<Position>> {
        self.session.ledger().turns().find(|turn| turn.position.day == Some(day))
    }

    /// Whether the game on the board is one that midnight or a journey has interrupted.
    fn is_interrupted(&self, today: i32) -> bool {
        let is_near = |position: &Position| !position.late && position.day.is_some_and(|day| day.abs_diff(today) == 1);
        self.session.ledger().is_under_way() && self.session.position().is_some_and(is_near)
    }

    pub(super) fn is_waiting(&self, services: &Services) -> bool {
        !self.days().is_finished(self.today(services))
    }

    /// A finished day is never dealt again, so it opens only while its game is kept.
    fn can_open(&self, day: i32) -> bool {
        !self.days().is_finished(day) || self.game_of(day).is_some_and(|turn| turn.moves > 0)
    }

    /// Turns to that day's game, and keeps the one on the board.
    fn open_day(&mut self, day: i32, services: &mut Services) {
        let late = day < self.today(services);
        match self.game_of(day).filter(|turn| turn.moves > 0 || turn.position.late == late) {
            Some(_) if self.day_on_board() == Some(day) => {}
            Some(turn) => self.session.resume(turn.game, services),
            None => {
                let mut opening = par::deal(day);
                opening.position.late = late;
                self.session.start(opening, services);
            }
        }
    }

    pub(super) fn enter_daily(&mut self, arrival: Arrival, services: &mut Services) {
        let today = self.today(services);
        let is_late = self.session.position().is_some_and(|position| position.late);
        self.calendar = None;
        if self.is_interrupted(today) || (arrival == Arrival::Restart && is_late && self.session.is_open()) {
            return;
        }
        if self.can_open(today) {
            self.open_day(today, services);
        } else {
            self.show_calendar(services);
        }
    }

    /// A board without a move gives way to the new day's, unless it was chosen from the past.
    pub(super) fn follow_the_date(&mut self, services: &mut Services) {
        let today = self.today(services);
        let is_chosen = self.session.position().is_some_and(|position| position.late && position.day < Some(today));
        if !self.session.ledger().is_touched() && !is_chosen && self.can_open(today) {
            self.open_day(today, services);
        }
        // Another window's save can be one without a game.
        if self.session.turn().is_none() && self.calendar.is_none() {
            self.show_calendar(services);
        }
    }

    /// Of the game on the board, once it is worked out.
    fn known_par(&self) -> Option<&Par> {
        self.par.as_ref().filter(|par| Some(par.day) == self.day_on_board() && par.score().is_some())
    }

    pub(super) fn medal(&self) -> Option<Medal> {
        Some(Medal::of(self.session.position()?.score, self.known_par()?.score()?))
    }

    pub(super) fn daily_status(&self, services: &Services) -> Text {
        let today = self.today(services);
        let turn = if self.is_interrupted(today) { self.session.turn() } else { self.game_of(today) };
        let left = turn.filter(|turn| turn.moves > 0).and_then(|turn| turn.position.left);
        match (left, self.days().result(today)) {
            (Some(left @ 1..), _) => text!(daily_card_under_way, count = left),
            (_, Some(result)) => text!(daily_card_scored, score = result.score),
            _ if self.is_waiting(services) => text!(daily_card_new),
            _ => text!(daily_card_finished),
        }
    }

    pub(super) fn this_week(&self, services: &Services) -> Week {
        let today = self.today(services);
        let monday = today - weekday(today) as i32;
        Week {
            days: (monday..monday + 7).map(|day| self.day(day, today)).collect(),
            streak: self.days().streak_on(today),
        }
    }

    pub(super) fn daily_statistics(&self, services: &Services) -> Vec<Item> {
        let days = self.days();
        let mut items = vec![statistics::figures(vec![
            (text!(daily_statistic_streak), Some(number(days.streak_on(self.today(services))))),
            (text!(daily_statistic_longest_streak), Some(number(days.longest_streak()))),
            (text!(daily_statistic_days), Some(number(days.finished()))),
            (text!(statistic_best_score), statistics::if_any(days.best())),
            (text!(statistic_play_time), Some(duration(self.session.ledger().totals.milliseconds))),
        ])];
        let column = |result: &DayResult| {
            let percent = medal::percent(result.score, result.par?);
            let spoken = text!(daily_chart_spoken, date = date(result.day), percent);
            Some(Column { value: percent as f32, shown: compact(percent), spoken, tile: None })
        };
        let recent = days.latest(RECENT_DAYS).iter().filter_map(column).collect();
        items.extend(statistics::columns(text!(daily_chart), TileKind::Round, recent));
        items
    }

    pub(super) fn daily_screen(
        &self,
        position: &Position,
        counted: Option<u128>,
        scene: &mut Scene,
        services: &Services,
    ) -> PlayScreen {
        let par = self.known_par().and_then(Par::score);
        let date = date(position.day.unwrap_or(0));
        let mut screen = PlayScreen {
            title: self.session.mode.name.into(),
            subtitle: if position.late { text!(daily_date_late, date) } else { date },
            figures: vec![
                Figure::counting(figure_name!(figure_score), position.score, counted),
                Figure::new(figure_name!(figure_moves_left), number(position.left.unwrap_or(0))),
            ],
            track: Some(progress::track(position.score, counted, par, &scene.theme)),
            caption: text!(daily_caption),
            buttons: vec![Button::new(text!(calendar), Command::Show(Screen::Calendar))],
            ..PlayScreen::default()
        };
        let today = self.today(services);
        let yesterday = self.game_of(today - 1).filter(|turn| !turn.position.is_over() && !turn.position.late);
        if position.day != Some(today) && !position.is_over() {
            screen.caption = text!(daily_not_today);
            let label =
                if self.days().is_finished(today) { text!(daily_back_to_today) } else { text!(daily_play_today) };
            screen.buttons.push(Button::new(label, Command::PlayDay(today)));
        } else if position.day == Some(today) && yesterday.is_some() {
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

    pub(super) fn work_out_par(&mut self, services: &mut Services) {
        let Some(day) = self.day_on_board().filter(|_| self.known_par().is_none()) else { return };
        self.par.take_if(|par| par.day != day);
        let par = self.par.get_or_insert_with(|| Par::new(day));
        (0..PAR_SLICES_PER_FRAME).for_each(|_| par.advance());
        self.conclude(services);
    }

    /// Once both the result and the par are there, whichever comes last.
    pub(super) fn conclude(&mut self, services: &mut Services) {
        let Some((day, par)) = self.known_par().and_then(|par| Some((par.day, par.score()?))) else { return };
        if self.days().result(day).is_some_and(|result| result.par.is_none()) {
            self.session.amend(services, |ledger| ledger.records.days.set_par(day, par));
        }
        self.announce_finish(services);
    }

    /// The par would give a day away, so it can be watched only afterwards.
    pub(super) fn watch_par(&mut self) -> bool {
        let par = self.known_par().filter(|par| self.days().is_finished(par.day));
        self.session.replay = par.map(|par| Replay::new(message!(daily_par_replay), &par.game));
        self.session.replay.is_some()
    }
}
