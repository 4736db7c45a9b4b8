//! The end of a Daily: its dialog, and the message that shares it.

use crate::basics::calendar::Wall;
use crate::basics::medal::{self, Medal};
use crate::games::connect_it::ConnectIt;
use crate::link::Link;
use crate::services::Services;
use crate::session::log::Log;
use crate::ui::action::{Action, Command, Screen};
use crate::ui::menu::{Dialog, DialogKind, Item};
use crate::ui::widgets::Button;
use crate::words::format::{self, count, number};

/// In the shared bar, each for a tenth of the par.
const SQUARES: usize = 10;

struct Finish {
    day: i32,
    score: u128,
    par: u32,
    late: bool,
    streak: u32,
}

impl Finish {
    fn medal(&self) -> Medal {
        Medal::of(self.score, self.par)
    }

    fn standing(&self) -> String {
        if self.late { "Played late".into() } else { format!("Streak {}", count(self.streak, "day")) }
    }

    /// It tells nothing of the board or the moves.
    fn message(&self) -> String {
        let stars = match self.medal() {
            Medal::Stars(stars) => "⭐".repeat(stars.into()) + &"☆".repeat(3 - usize::from(stars)),
            Medal::Crown => "⭐👑⭐".into(),
        };
        let tenths = (medal::percent(self.score, self.par) / 10).min(SQUARES as u128) as usize;
        format!(
            "Connect-it! Daily, {}\n{stars} {} · {}\n{}{}",
            Wall::of_day(self.day).date(),
            number(self.score),
            self.standing(),
            "🟨".repeat(tenths),
            "⬜".repeat(SQUARES - tenths)
        )
    }
}

impl ConnectIt {
    /// Of the game on the board, once it is over and its par is known.
    fn finish(&self, services: &Services) -> Option<Finish> {
        let position = self.session.position().filter(|position| position.is_out_of_moves())?;
        Some(Finish {
            day: position.day?,
            score: position.score,
            par: self.known_par()?.score()?,
            late: position.late,
            streak: self.days().streak_on(self.today(services)),
        })
    }

    pub(super) fn announce_finish(&self, services: &mut Services) {
        if let Some(finish) = self.finish(services) {
            services.notices.announce(format!(
                "Daily done. Score {}. Par {}. {}. {}.",
                number(finish.score),
                number(finish.par),
                finish.medal().name(),
                finish.standing()
            ));
        }
    }

    /// When the next board comes, once today's is finished.
    pub(super) fn wait_for_next_board(&self, services: &Services) -> Option<String> {
        let wall = services.wall.filter(|wall| self.days().is_finished(wall.day()))?;
        Some(format!("Next board in {}", format::wait(wall.until_tomorrow())))
    }

    pub(in crate::games::connect_it) fn daily_dialog(&self, services: &Services) -> Option<Dialog> {
        let finish = self.session.ended().and(self.finish(services))?;
        let today = self.today(services);
        let mut facts = format!("{}% of par · {}", number(medal::percent(finish.score, finish.par)), finish.standing());
        facts += &format!("\nPar {}", number(finish.par));
        let leave = match self.wait_for_next_board(services) {
            Some(wait) => {
                facts += &format!(" · {wait}");
                Button::new("Menu", Action::Back)
            }
            None => Button::new("Play today's", Command::PlayDay(today)),
        };
        let has_moves = self.session.ledger().game().is_some_and(Log::can_undo);
        let items = vec![
            Item::Medal(finish.medal()),
            Item::Message(facts),
            Item::Button(Button::new("Share result", Command::ShareResult).primary(true)),
            Item::Row(vec![
                Button::new("Watch my game", Action::Watch).enabled(has_moves),
                Button::new("Watch the par", Action::WatchSolution),
            ]),
            Item::Row(vec![
                Button::new("Calendar", Command::Show(Screen::Calendar)),
                Button::new("Statistics", Action::ShowStatistics),
                leave,
            ]),
        ];
        Some(Dialog::new(DialogKind::Result, &format!("You scored {}", number(finish.score)), items))
    }

    pub(in crate::games::connect_it) fn share_daily(&self, services: &mut Services) {
        if let Some(finish) = self.finish(services) {
            let link = Link { game: self.session.mode.key.into(), board: None, seed: None };
            services.share_result(&finish.message(), &link.text());
        }
    }
}
