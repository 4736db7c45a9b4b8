//! The end of a Daily: its dialog, and the message that shares it.

use super::Command;
use super::links::link_to;
use super::{Daily, DayResult};
use crate::basics::medal::{self, Medal};
use crate::services::Services;
use crate::session::watching::Watching;
use crate::ui::action::Action;
use crate::ui::menu::{Dialog, Headline, Outcome, Prize};
use crate::ui::widgets::Button;
use crate::words::format::{self, lines};
use crate::words::{Text, text};

struct Finish {
    day: i32,
    score: u128,
    par: u32,
    late: bool,
    streak: u32,
    /// Whether another game of that day is the one that counts.
    is_outdone: bool,
}

impl Finish {
    fn medal(&self) -> Medal {
        Medal::of(self.score, self.par)
    }

    fn verdict(&self) -> Text {
        if self.is_outdone {
            return text!(daily_verdict_outdone);
        }
        let Medal::Stars(stars) = self.medal() else {
            return text!(daily_beats_par, count = self.score - u128::from(self.par));
        };
        let count = medal::thresholds(self.par)[usize::from(stars)] - self.score;
        match stars {
            0 => text!(daily_short_of_first, count),
            1 => text!(daily_short_of_second, count),
            2 => text!(daily_short_of_third, count),
            _ => text!(daily_short_of_crown, count),
        }
    }

    fn standing(&self) -> Text {
        match self.streak {
            _ if self.is_outdone => text!(daily_does_not_count),
            _ if self.late => text!(daily_played_late),
            // The statistics have been reset.
            0 => text!(day_finished),
            count => text!(daily_streak, count),
        }
    }

    /// It tells nothing of the board or the moves.
    fn message(&self) -> Text {
        let stars = match self.medal() {
            Medal::Stars(stars) => "⭐".repeat(stars.into()) + &"☆".repeat(3 - usize::from(stars)),
            Medal::Crown => "⭐👑⭐".into(),
        };
        text!(daily_share_message, date = format::date(self.day), stars, score = self.score, standing = self.standing())
    }
}

impl Daily {
    /// Of the game on the board, once it is over and its par is known.
    fn finish(&self) -> Option<Finish> {
        let turn = self.playfield.session.turn().filter(|turn| turn.position.is_out_of_moves())?;
        let position = &turn.position;
        Some(Finish {
            day: position.state.day,
            score: position.score,
            par: self.par_score()?,
            late: position.state.late,
            streak: self.days().streak_to(position.state.day),
            is_outdone: !self.counts(turn),
        })
    }

    pub(super) fn announce_finish(&self, services: &mut Services) {
        if let Some(finish) = self.finish() {
            services.notices.announce(text!(
                daily_done,
                score = finish.score,
                par = finish.par,
                medal = finish.medal(),
                standing = finish.standing()
            ));
        }
    }

    /// How long until the next board comes, once today's is finished.
    pub(super) fn wait_for_next_board(&self, services: &Services) -> Option<Text> {
        services.until_tomorrow().filter(|_| !self.is_waiting(services)).map(format::wait)
    }

    pub(super) fn result_dialog(&self, services: &Services) -> Option<Dialog> {
        let finish = self.playfield.session.ended().and(self.finish())?;
        let today = self.today(services);
        let share =
            text!(daily_share_of_par, percent = medal::percent(finish.score, finish.par), standing = finish.standing());
        let wait = self.wait_for_next_board(services);
        let leave = match wait {
            Some(_) => Button::new(text!(menu), Action::Back),
            None => Button::new(text!(daily_play_today), Command::PlayDay(today)),
        };
        let par = match wait.filter(|_| services.shows_clocks) {
            Some(wait) => text!(daily_par_and_wait, par = finish.par, wait),
            None => text!(daily_par, par = finish.par),
        };
        let outcome = Outcome {
            title: text!(daily_result_title),
            headline: Headline {
                prize: Some(Prize::Medal(finish.medal())),
                shown: format::number(finish.score),
                spoken: text!(daily_scored, score = finish.score),
            },
            verdict: finish.verdict(),
            facts: lines([share, par]),
            main: Button::new(text!(daily_share), Command::ShareResult),
            others: vec![
                Button::new(text!(calendar), Command::ShowCalendar),
                Button::new(text!(daily_watch_game), Action::Watch).enabled(self.playfield.session.can_watch()),
                Button::new(text!(daily_watch_par), Action::WatchSolution).enabled(self.par_to_watch().is_some()),
                Button::new(text!(statistics), Action::ShowStatistics),
                leave,
            ],
        };
        Some(self.contest.result(outcome, &self.playfield.session, services))
    }

    /// Of a day whose game is no longer kept, and so without its moves.
    pub(super) fn share_day(&self, day: i32, services: &mut Services) {
        let Some(&DayResult { score, par: Some(par), late, .. }) = self.result_of(day) else { return };
        let finish = Finish { day, score, par, late, streak: self.days().streak_to(day), is_outdone: false };
        services.share_result(&finish.message(), &link_to(day).text());
    }

    pub(super) fn share_result(&mut self, services: &mut Services) {
        if let Some((finish, link)) = self.finish().zip(self.challenge()) {
            let marks = self.contest.shared_marks(&self.playfield.session);
            services.share_result(&lines([finish.message()].into_iter().chain(marks)), &link.text());
        }
    }
}
