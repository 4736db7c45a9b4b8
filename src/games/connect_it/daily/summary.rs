//! Where the player stands in the Daily, for the home screen, How to play and Statistics.

use super::Daily;
use super::day_result::DayResult;

use super::rules::DailyState;
use crate::basics::medal::{self, Medal};
use crate::games::connect_it::demo;
use crate::games::demo::Demo;
use crate::games::{HomeCard, Records, statistics};
use crate::services::Services;
use crate::ui::home::Week;
use crate::ui::menu::{Column, Columns, Item};
use crate::ui::scene::Scene;
use crate::words::format::{date, duration, number};
use crate::words::{Message, Text, message, text};

const RECENT_DAYS: usize = 10;

const DEMOS: &[Demo] = &[
    Demo {
        sentence: message!(daily_help_goal),
        show: |scene, moment| {
            demo::show(scene, DailyState::default(), [4, 1, 3, 2, 3, 5, 3, 1, 2], &[2, 4, 6], moment);
            let left = DailyState::default().left;
            moment.either(text!(demo_moves_left, count = left), text!(demo_moves_left, count = left - 1))
        },
    },
    Demo {
        sentence: message!(daily_help_par),
        show: |scene, moment| {
            demo::show(scene, DailyState::default(), [1, 2, 4, 6, 6, 3, 2, 6, 6], &[3, 4, 7, 8], moment);
            moment.either(Medal::Stars(1).into(), Medal::Stars(2).into())
        },
    },
];

impl HomeCard for Daily {
    fn card(&self, _: &mut Scene, services: &Services) -> Text {
        let today = self.today(services);
        let turn = if self.is_interrupted(today) {
            self.playfield.session.turn()
        } else {
            self.game_of(today).map(|game| &game.now)
        };
        let state = turn.map(|turn| turn.position.state).filter(|state| state.left > 0 && !self.is_finished(state.day));
        match (state, self.result_of(today)) {
            (Some(state), _) if state.day < today => text!(daily_card_yesterday, count = state.left),
            (Some(state), _) => text!(daily_card_under_way, count = state.left),
            (_, Some(result)) => text!(daily_card_scored, score = result.score),
            _ if self.is_waiting(services) => text!(daily_card_new),
            _ => text!(daily_card_finished),
        }
    }

    fn week(&self, services: &Services) -> Option<Week> {
        let today = self.today(services);
        let first = today - services.week_start.column_of(today) as i32;
        Some(Week {
            days: (first..first + 7).map(|day| self.day(day, today)).collect(),
            streak: self.days().streak_on(today),
        })
    }

    fn news(&self, services: &Services) -> Option<Message> {
        self.is_waiting(services).then_some(message!(daily_waiting))
    }

    fn is_a_habit(&self) -> bool {
        self.days_ever().iter().any(|days| days.finished() > 0)
    }

    fn demos(&self) -> &'static [Demo] {
        DEMOS
    }

    fn help(&self) -> &'static [Message] {
        &[message!(daily_help_streak)]
    }
}

impl Records for Daily {
    fn mend_dates(&mut self, services: &mut Services) {
        self.make_today_on_time(services);
    }

    fn statistics(&self, services: &Services) -> Vec<Item> {
        let days = self.days();
        let mut items = vec![statistics::figures(vec![
            (text!(daily_statistic_streak), Some(number(days.streak_on(self.today(services))))),
            (text!(daily_statistic_longest_streak), Some(number(days.longest_streak()))),
            (text!(daily_statistic_days), Some(number(days.finished()))),
            (text!(statistic_best_score), statistics::if_any(days.best())),
            (text!(statistic_play_time), Some(duration(self.playfield.session.ledger().totals.sum().milliseconds))),
        ])];
        let column = |result: &DayResult| {
            let percent = medal::percent(result.score, result.par?);
            let spoken = text!(daily_chart_spoken, date = date(result.day), percent);
            Some(Column { value: percent, spoken, tile: None })
        };
        let all = days.latest(RECENT_DAYS).iter().filter_map(column).collect();
        let columns = Columns { up: text!(daily_axis_percent), across: text!(daily_axis_days), all };
        items.push(statistics::columns(text!(daily_chart), columns, text!(daily_chart_advice)));
        items
    }
}
