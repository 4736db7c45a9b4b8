//! The calendar, from which past days can be played.

use super::Command;
use super::Daily;
use crate::basics::calendar::Month;
use crate::basics::medal::Medal;
use crate::services::Services;
use crate::ui::action::Action;
use crate::ui::days::{Calendar, Day, MonthChooser, Standing};
use crate::ui::menu::{Item, Menu};
use crate::ui::scene::Scene;
use crate::words::format::date;
use crate::words::text;

impl Daily {
    pub(super) fn day(&self, day: i32, today: i32) -> Day {
        let standing = match self.result_of(day) {
            Some(result) => {
                Standing::Finished { medal: result.par.map(|par| Medal::of(result.score, par)), late: result.late }
            }
            None if self.is_finished(day) => Standing::Finished { medal: None, late: false },
            None if self.game_of(day).is_some() => Standing::Begun,
            None if day > today => Standing::ToCome,
            None => Standing::Unplayed,
        };
        Day { day, standing, is_today: day == today }
    }

    pub(super) fn show_calendar(&mut self, services: &Services) {
        self.calendar = Some(Month::of(self.today(services)));
    }

    pub(super) fn turn_month(&mut self, steps: i8) {
        self.calendar = self.calendar.map(|month| if steps < 0 { month.previous() } else { month.next() });
    }

    pub(super) fn choose_day(&mut self, day: i32, services: &mut Services) {
        if self.can_open(day) {
            self.open_day(day, services);
            (self.calendar, self.chosen) = (None, Some(day));
            return;
        }
        services.notices.reply(match self.result_of(day) {
            Some(result) => text!(calendar_finished_with, date = date(day), score = result.score),
            None => text!(calendar_finished, date = date(day)),
        });
    }

    pub(super) fn draw_calendar(&self, month: Month, scene: &mut Scene, services: &Services) {
        let today = self.today(services);
        let turn = |steps| Command::TurnMonth(steps).into();
        let calendar = Calendar {
            month,
            week_start: services.week_start,
            days: month.days().map(|day| self.day(day, today)).collect(),
            is_compact: scene.is_compact,
            open: |day| Command::PlayDay(day).into(),
        };
        let mut items = vec![
            Item::Calendar(calendar),
            Item::Highlight(text!(daily_streak, count = self.days().streak_on(today))),
            Item::Message(text!(calendar_help)),
        ];
        // Days that a link has brought come without a board, and so without its buttons.
        if self.playfield.session.turn().is_none() {
            items.push(Item::button(text!(statistics), Action::ShowStatistics));
        }
        if let Some(wait) = services.until_tomorrow() {
            scene.wake_in(wait);
        }
        let turns = [(turn(-1), true), (turn(1), month < Month::of(today))];
        scene.page_with_chooser(&Menu::new(text!(calendar), items), &Item::Month(MonthChooser { month, turns }));
    }
}
