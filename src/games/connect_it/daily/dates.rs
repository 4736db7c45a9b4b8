//! Which day's game is on the board, and whether it counts, as the date changes.

use super::day_result::DayResult;
use super::rules::DailyState;
use super::{Daily, par};
use crate::basics::calendar::Wall;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::services::Services;
use crate::session::log::Log;
use crate::session::rules::Rules;
use crate::session::turn::{Aid, Turn};

impl Daily {
    /// Without a clock, the date stands still.
    pub(super) fn today(&self, services: &Services) -> i32 {
        services.wall.map(Wall::day).or(self.day_on_board().map(|day| Wall::of_day(day).day())).unwrap_or(0)
    }

    pub(super) fn day_on_board(&self) -> Option<i32> {
        Some(self.playfield.session.position()?.state.day)
    }

    /// Whether it has ended with its day's result.
    pub(super) fn counts(&self, turn: &Turn<Position<DailyState>>) -> bool {
        let Position { score, state, .. } = &turn.position;
        let is_this = |result: &DayResult| result.score == *score && result.late <= state.late;
        turn.position.is_over() && turn.aid.is_dealt() && self.result_of(state.day).is_some_and(is_this)
    }

    /// That day's game, if one with a move is kept. Two devices may each have played one.
    pub(super) fn game_of(&self, day: i32) -> Option<&Log<Position<DailyState>>> {
        let games = self.playfield.session.book().games().filter(|game| game.now.position.state.day == day);
        games.max_by_key(|game| (self.counts(&game.now), game.order))
    }

    /// Whether the game on the board is one that midnight or a journey has interrupted.
    pub(super) fn is_interrupted(&self, today: i32) -> bool {
        let is_near = |position: &Position<DailyState>| !position.state.late && position.state.day.abs_diff(today) == 1;
        self.playfield.session.is_timed() && self.playfield.session.position().is_some_and(is_near)
    }

    pub(super) fn is_waiting(&self, services: &Services) -> bool {
        !self.is_finished(self.today(services))
    }

    /// A finished day is never dealt again, so it opens only while its game is kept.
    pub(super) fn can_open(&self, day: i32) -> bool {
        !self.is_finished(day) || self.game_of(day).is_some()
    }

    /// Turns to that day's game, and keeps the one on the board.
    pub(super) fn open_day(&mut self, day: i32, services: &mut Services) {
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

    /// A board without a move gives way to the new day's, unless it was chosen as another day's or a chain is held on it.
    pub(super) fn follow_the_date(&mut self, services: &mut Services) {
        let today = self.today(services);
        let is_chosen = self.playfield.session.position().is_some_and(|&Position { state, .. }| {
            (state.late && state.day < today) || (self.chosen == Some(state.day) && state.day == today + 1)
        });
        let is_in_use = self.playfield.session.ledger().is_touched() || self.playfield.holds_a_chain();
        if !is_in_use && !is_chosen && self.can_open(today) {
            self.open_day(today, services);
        }
        // A game counts for the day of its first move, also if a rival has kept it waiting.
        let is_overdue = |turn: &Turn<Position<DailyState>>| {
            turn.moves == 0 && turn.position.state.day < today && !turn.position.state.late
        };
        if self.playfield.session.turn().is_some_and(is_overdue) && !self.playfield.holds_a_chain() {
            self.playfield.session.amend(services, |ledger, _| {
                ledger.game_mut().into_iter().for_each(|game| game.retouch(|it| it.state.late = true));
            });
        }
        // Another window's save can be one without a game.
        if self.playfield.session.turn().is_none() && self.calendar.is_none() {
            self.show_calendar(services);
        }
    }

    /// Only a day's first result counts. Another device's can come with an import, and go when that is taken back.
    pub(super) fn mark_second_try(&mut self, services: &mut Services) {
        let Some(turn) = self.playfield.session.turn() else { return };
        let aid = match (self.is_finished(turn.position.state.day), turn.aid) {
            (true, Aid::None) if !turn.position.is_over() => Aid::Practice,
            (false, Aid::Practice) => Aid::None,
            _ => return,
        };
        self.playfield.session.amend(services, |ledger, _| {
            let Some(game) = ledger.game_mut() else { return };
            game.now.aid = aid;
            let turn = game.now.clone();
            if turn.position.is_over() {
                DailyState::conclude(&mut ledger.shelf.diary, &turn);
            }
        });
    }

    /// Today's game cannot be late. One that says so was opened while the clock was ahead.
    pub(super) fn make_today_on_time(&mut self, services: &mut Services) {
        let Some(today) = services.wall.map(Wall::day) else { return };
        if let Some(&result) = self.days().result(today).filter(|result| result.late) {
            let result = DayResult { late: false, ..result };
            self.playfield.session.amend(services, |ledger, _| ledger.shelf.diary.finish(result));
        }
        if let Some(game) = self.game_of(today).filter(|game| game.now.position.state.late).cloned() {
            self.playfield.session.amend(services, |ledger, _| ledger.retouch(game, |it| it.state.late = false));
        }
    }
}
