//! The Daily: the same board and thirty moves for everyone, without undo or hints.

use super::ConnectIt;
use super::days::Days;
use super::par::{self, Par};
use super::position::Position;
use crate::calendar::Wall;
use crate::format::{NO_VALUE, count, number};
use crate::games::parts;
use crate::output::Request;
use crate::services::Services;
use crate::session::rules::Rules;
use crate::session::turn::Turn;
use crate::ui::action::{Action, Command};
use crate::ui::menu::{Dialog, DialogKind, Item};
use crate::ui::play_screen::{Figure, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;

/// The par needs a hundred or so, and should be there when the last move has settled.
const PAR_SLICES_PER_FRAME: usize = 2;

pub const HELP: &[&str] = &[
    "One game of Connect-it! a day, on the same board for everyone. You have 30 moves, with no undo and no hints.",
    "Afterwards you see the par: what the hints score on that board. Finish on days in a row to build a streak.",
];

impl ConnectIt {
    fn days(&self) -> &Days {
        &self.session.ledger().records.days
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

    /// Turns to that day's game, and keeps the one on the board.
    pub(super) fn open_day(&mut self, day: i32, services: &mut Services) {
        let late = day < services.today();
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

    pub(super) fn enter_daily(&mut self, services: &mut Services) {
        if !self.is_interrupted(services.today()) {
            self.open_day(services.today(), services);
        }
    }

    /// A board without a move gives way to the new day's.
    pub(super) fn follow_the_date(&mut self, services: &mut Services) {
        if !self.session.ledger().is_touched() {
            self.open_day(services.today(), services);
        }
    }

    /// The day of the game on the board, and its par once that is known.
    fn day_and_par(&self) -> Option<(i32, u128)> {
        let par = self.par.as_ref().filter(|par| self.session.position().is_some_and(|it| it.day == Some(par.day)))?;
        Some((par.day, par.score()?))
    }

    fn daily_result(&self, today: i32) -> Option<[String; 3]> {
        let (_, par) = self.day_and_par()?;
        Some([
            format!("Score {}", number(self.session.position()?.score)),
            format!("Par {}", number(par)),
            format!("Streak {}", count(self.days().streak_on(today), "day")),
        ])
    }

    pub(super) fn daily_card(&self, services: &Services) -> (Position, String) {
        let today = services.today();
        let turn = if self.is_interrupted(today) { self.session.turn() } else { self.game_of(today) };
        let position = turn.map_or_else(|| par::deal(today).position, |turn| turn.position.clone());
        let streak = self.days().streak_on(services.today());
        let status = match position.left {
            Some(0) => format!("Scored {} · streak {streak}", number(position.score)),
            Some(left) if position.score > 0 => format!("{} left", count(left, "move")),
            _ if streak == 0 => "Connect-it! in 30 moves".into(),
            _ => format!("New board · streak {streak}"),
        };
        (position, status)
    }

    pub(super) fn daily_statistics(&self, services: &Services) -> Vec<(&'static str, String)> {
        let days = self.days();
        vec![
            ("Best score", if days.is_empty() { NO_VALUE.into() } else { number(days.best()) }),
            ("Streak", number(days.streak_on(services.today()))),
            ("Longest streak", number(days.longest_streak())),
            ("Days finished", number(days.finished())),
        ]
    }

    pub(super) fn daily_screen(&self, position: &Position, scene: &mut Scene, services: &Services) -> PlayScreen {
        let mut screen = PlayScreen {
            title: self.session.mode.name,
            subtitle: Wall::of_day(position.day.unwrap_or(0)).date(),
            figures: vec![
                Figure::new("Score", number(position.score)),
                Figure::new("Moves left", number(position.left.unwrap_or(0))),
            ],
            caption: "Score all you can in 30 moves. No undo, no hints.".into(),
            ..PlayScreen::default()
        };
        let today = services.today();
        let yesterday = self.game_of(today - 1).filter(|turn| !turn.position.is_over() && !turn.position.late);
        if position.day != Some(today) && !position.is_over() {
            screen.caption = "This is not today's board. It is kept if you leave it.".into();
            screen.buttons.push(Button::new("Play today's", Command::PlayDay(today)));
        } else if position.day == Some(today) && yesterday.is_some() {
            screen.buttons.push(Button::new("Finish yesterday's", Command::PlayDay(today - 1)));
        }
        if position.is_over() && (self.day_and_par().is_none() || !self.session.timeline.is_idle()) {
            screen.say("Working out the par…");
            scene.animate();
        }
        screen
    }

    pub(super) fn daily_dialog(&self, services: &Services) -> Option<Dialog> {
        let beat_par = self.session.ended()?.position.score > self.day_and_par()?.1;
        let [score, par, streak] = self.daily_result(services.today())?;
        let leave = match self.day_on_board() == Some(services.today()) {
            true => Button::new("Menu", Action::Back),
            false => Button::new("Play today's", Command::PlayDay(services.today())),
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
        let Some(((day, _), result)) = self.day_and_par().zip(self.daily_result(services.today())) else { return };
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
        if let Some(result) = self.daily_result(services.today()) {
            services.notices.announce(format!("Daily done. {}.", result.join(". ")));
        }
    }
}
