//! The Daily: the same board and thirty moves for everyone, without undo or hints.

use super::ConnectIt;
use super::par::{self, Par};
use super::position::Position;
use crate::calendar::Wall;
use crate::format::{NO_VALUE, count, number};
use crate::games::parts;
use crate::output::Request;
use crate::services::Services;
use crate::session::rules::Rules;
use crate::ui::action::{Action, Command};
use crate::ui::menu::{Dialog, DialogKind, Item};
use crate::ui::play_screen::PlayScreen;
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;

/// The par needs a hundred or so, and should be there when the last move has settled.
const PAR_SLICES_PER_FRAME: usize = 2;

pub const HELP: &[&str] = &[
    "One game of Connect-it! a day, on the same board for everyone. You have 30 moves, with no undo and no hints.",
    "Afterwards you see the par: what the hints score on that board. Finish on days in a row to build a streak.",
];

impl ConnectIt {
    /// The saved game, if it is today's. One from tomorrow counts, so that flying west takes no game away.
    fn current(&self, services: &Services) -> Option<&Position> {
        let days = Some(services.today())..=Some(services.today() + 1);
        self.session.position().filter(|position| days.contains(&position.day))
    }

    /// Yesterday's game, if midnight came in the middle of it. It may be finished.
    fn overdue(&self, services: &Services) -> Option<&Position> {
        self.session.position().filter(|position| position.day == Some(services.today() - 1) && self.session.is_timed())
    }

    pub(super) fn open_today(&mut self, services: &mut Services) {
        if self.current(services).is_none() {
            let (position, seed) = par::deal(services.today());
            self.session.start(position, seed, services);
        }
    }

    pub(super) fn enter_daily(&mut self, services: &mut Services) {
        if self.overdue(services).is_none() {
            self.open_today(services);
        }
    }

    /// The day of the game on the board, and its par once that is known.
    fn day_and_par(&self) -> Option<(i32, u128)> {
        let par = self.par.as_ref().filter(|par| self.session.position().is_some_and(|it| it.day == Some(par.day)))?;
        Some((par.day, par.score()?))
    }

    fn daily_result(&self) -> Option<[String; 3]> {
        let (day, par) = self.day_and_par()?;
        Some([
            format!("Score {}", number(self.session.position()?.score)),
            format!("Par {}", number(par)),
            format!("Streak {}", count(self.session.ledger().records.days.streak_on(day), "day")),
        ])
    }

    pub(super) fn daily_card(&self, services: &Services) -> (Position, String) {
        let position = self.current(services).or(self.overdue(services)).cloned();
        let position = position.unwrap_or_else(|| par::deal(services.today()).0);
        let streak = self.session.ledger().records.days.streak_on(services.today());
        let status = match position.left {
            Some(0) => format!("Scored {} · streak {streak}", number(position.score)),
            Some(left) if position.score > 0 => format!("{} left", count(left, "move")),
            _ if streak == 0 => "Connect-it! in 30 moves".into(),
            _ => format!("New board · streak {streak}"),
        };
        (position, status)
    }

    pub(super) fn daily_statistics(&self, services: &Services) -> Vec<(&'static str, String)> {
        let days = &self.session.ledger().records.days;
        vec![
            ("Best score", if days.is_empty() { NO_VALUE.into() } else { number(days.best) }),
            ("Streak", number(days.streak_on(services.today()))),
            ("Longest streak", number(days.longest_streak)),
            ("Days finished", number(days.finished)),
        ]
    }

    pub(super) fn daily_screen(&self, position: &Position, scene: &mut Scene, services: &Services) -> PlayScreen {
        let mut screen = PlayScreen {
            title: self.session.mode.name,
            subtitle: Wall::of_day(position.day.unwrap_or(0)).date(),
            figures: vec![
                ("Score".into(), number(position.score)),
                ("Moves left".into(), number(position.left.unwrap_or(0))),
            ],
            caption: "Score all you can in 30 moves. No undo, no hints.".into(),
            ..PlayScreen::default()
        };
        if self.current(services).is_none() && !position.is_over() {
            screen.caption = "A new day has begun. Finish this game, or leave it for today's.".into();
            screen.buttons.push(Button::new("Play today's", Command::PlayToday));
        }
        scene.wake_in(services.wall.unwrap_or_default().until_tomorrow());
        if position.is_over() && (self.day_and_par().is_none() || !self.session.timeline.is_idle()) {
            screen.caption = "Working out the par…".into();
            screen.caption_stands_out = true;
            scene.animate();
        }
        screen
    }

    pub(super) fn daily_dialog(&self, services: &Services) -> Option<Dialog> {
        let beat_par = self.session.ended()?.position.score > self.day_and_par()?.1;
        let [score, par, streak] = self.daily_result()?;
        let leave = match self.current(services) {
            Some(_) => Button::new("Menu", Action::Back),
            None => Button::new("Play today's", Command::PlayToday),
        };
        let items = vec![
            Item::Highlight(format!("{score} · {par}")),
            Item::Message(format!("{streak}.\nPar is what the hints score here.")),
            Item::Button(Button::new("Copy result", Command::ShareResult).primary(true)),
            Item::Row(vec![
                parts::watch_button(&self.session),
                Button::new("Statistics", Action::ShowStatistics),
                leave,
            ]),
        ];
        Some(Dialog::new(DialogKind::Result, if beat_par { "You beat the par!" } else { "Daily done" }, items))
    }

    pub(super) fn share_daily(&self, services: &mut Services) {
        let Some(((day, _), result)) = self.day_and_par().zip(self.daily_result()) else { return };
        let title = format!("Daily Connect-it! {}", Wall::of_day(day).iso_date());
        let text = format!("{title}\n{}\n{}", result.join(" · "), services.platform.address);
        services.requests.push(Request::Copy { text: text.trim_end().into(), done: "Result copied." });
    }

    pub(super) fn work_out_par(&mut self, services: &mut Services) {
        let Some(day) = self.session.position().filter(|it| it.is_over()).and_then(|it| it.day) else { return };
        if self.day_and_par().is_some() {
            return;
        }
        self.par.take_if(|par| par.day != day);
        let par = self.par.get_or_insert_with(|| Par::new(day));
        (0..PAR_SLICES_PER_FRAME).for_each(|_| par.advance());
        if let Some(result) = self.daily_result() {
            services.notices.announce(format!("Daily done. {}.", result.join(". ")));
        }
    }
}
