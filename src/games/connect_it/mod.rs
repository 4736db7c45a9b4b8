//! Connect-it!: drag through equal numbers to merge them. One game, in several modes.

mod ascents;
pub mod board;
pub mod chains;
mod climb;
#[cfg(test)]
mod continuity;
mod daily;
mod days;
mod drag;
mod endless;
pub mod hint;
mod ladder;
#[cfg(test)]
mod long_game;
mod migration;
pub mod modes;
mod motion;
#[cfg(test)]
mod naive_climb;
mod par;
mod par_search;
pub mod position;
mod preview;
mod records;
mod rules;
pub mod sample;
mod table;
mod trail;
mod view;

use super::best::Best;
use super::{Arrival, HasSession, HomeCard, Links, Play, Records, Replays, feedback};
use crate::basics::calendar::Month;
use crate::basics::medal::Medal;
use crate::basics::timing::Stage;
use crate::services::{Services, Tick};
use crate::session::ledger::Ledger;
use crate::session::mode::Mode;
use crate::session::playing::Playing;
use crate::session::{AnySession, Session};
use crate::ui::action::{Command, Screen, Setting};
use crate::ui::gesture::Input;
use crate::ui::home::Week;
use crate::ui::menu::{Dialog, Item};
use crate::ui::scene::Scene;
use crate::words::{Message, Text, message, text};
use modes::Goal;
use par::Par;
use position::Position;
use table::Table;

pub struct ConnectIt {
    session: Session<Position>,
    table: Table,
    /// Of the day last looked at.
    par: Option<Par>,
    /// While the calendar is on screen.
    calendar: Option<Month>,
}

impl ConnectIt {
    pub fn new(mode: &'static Mode<Goal>) -> ConnectIt {
        ConnectIt { session: Session::new(mode), table: Table::default(), par: None, calendar: None }
    }

    fn goal(&self) -> Goal {
        self.session.mode.goal
    }

    /// With the move just made, before which these were the best score and the Daily's medal.
    fn has_won_a_prize(&self, best: &Best, medal: Option<Medal>) -> bool {
        match self.goal() {
            Goal::Score => self.session.ledger().records.best.dealt.overtakes(best),
            Goal::Height => self.is_best_climb(),
            Goal::Par if self.session.is_open() => self.medal() > medal,
            Goal::Par => self.medal() > Some(Medal::Stars(0)),
        }
    }
}

impl HasSession for ConnectIt {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }
}

impl Play for ConnectIt {
    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        self.table = Table::default();
        match self.goal() {
            Goal::Score | Goal::Height => self.session.deal_if_none(services),
            Goal::Par => self.enter_daily(arrival, services),
        }
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        if let Some(month) = self.calendar {
            return self.draw_calendar(month, scene, services);
        }
        let Some(position) = self.session.position() else { return };
        let counted = feedback::counted(scene, &self.session.timeline, |position| position.score);
        let screen = match self.goal() {
            Goal::Score => self.endless_screen(counted),
            Goal::Height => self.climb_screen(position, counted, &scene.theme),
            Goal::Par => self.daily_screen(position, counted, scene, services),
        };
        let is_newcomer = self.goal() == Goal::Score && self.session.ledger().totals.moves == 0;
        self.table.draw(scene, &self.session, screen, is_newcomer);
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        if self.calendar.is_some() || self.session.position().is_some_and(Position::is_out_of_moves) {
            return *input == Input::Cancel && self.table.input(input, &mut self.session, services);
        }
        let Ledger { totals, records, .. } = self.session.ledger();
        let moves = totals.moves;
        let best = records.best.dealt;
        let medal = self.medal();
        let is_taken = self.table.input(input, &mut self.session, services);
        if self.session.ledger().totals.moves != moves && self.has_won_a_prize(&best, medal) {
            self.session.timeline.celebrate();
        }
        self.conclude(services);
        is_taken
    }

    fn command(&mut self, command: Command, services: &mut Services) {
        match command {
            Command::NewGame => self.session.deal_again(text!(new_board_dealt), services),
            Command::Recall(size) => self.session.recall(size, services),
            Command::Show(Screen::Calendar) => self.show_calendar(services),
            Command::Step(Setting::Month, steps) => self.turn_month(steps),
            Command::PlayDay(day) => self.choose_day(day, services),
            Command::ShareResult if self.goal() == Goal::Height => self.challenge(services),
            Command::ShareResult => self.share_daily(services),
            _ => {}
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.table.trail.advance(tick.motion / tick.times.of(Stage::Line));
        match self.goal() {
            // Another window's save can be one without a game.
            Goal::Score | Goal::Height => self.session.deal_if_none(services),
            Goal::Par => self.follow_the_date(services),
        }
    }

    fn think(&mut self, services: &mut Services) {
        self.session.think(services);
        self.work_out_par(services);
    }

    fn dialog(&self, services: &Services) -> Option<Dialog> {
        match self.goal() {
            Goal::Score => None,
            Goal::Par => self.daily_dialog(services).filter(|_| self.calendar.is_none()),
            Goal::Height => self.climb_dialog(),
        }
    }

    fn screen(&self) -> Screen {
        if self.calendar.is_some() { Screen::Calendar } else { Screen::Play }
    }

    fn depth(&self) -> u32 {
        self.calendar.is_some().into()
    }

    fn back(&mut self) -> bool {
        self.calendar.take().is_some() && self.session.turn().is_some()
    }
}

impl HomeCard for ConnectIt {
    fn card(&self, picture: &mut Scene, services: &Services) -> Text {
        match self.goal() {
            Goal::Score => {
                endless::picture(self.session.position(), picture);
                self.endless_status()
            }
            Goal::Height => {
                climb::picture(picture);
                self.climb_status()
            }
            Goal::Par => self.daily_status(services),
        }
    }

    fn week(&self, services: &Services) -> Option<Week> {
        (self.goal() == Goal::Par).then(|| self.this_week(services))
    }

    fn news(&self, services: &Services) -> Option<Message> {
        (self.goal() == Goal::Par && self.is_waiting(services)).then_some(message!(daily_waiting))
    }

    fn help(&self) -> &'static [Message] {
        match self.goal() {
            Goal::Score => endless::HELP,
            Goal::Par => daily::HELP,
            Goal::Height => climb::HELP,
        }
    }

    fn key_help(&self) -> Option<Message> {
        match self.goal() {
            Goal::Score => Some(endless::KEY_HELP),
            Goal::Par | Goal::Height => None,
        }
    }
}

impl Records for ConnectIt {
    fn statistics(&self, services: &Services) -> Vec<Item> {
        match self.goal() {
            Goal::Score => self.endless_statistics(),
            Goal::Par => self.daily_statistics(services),
            Goal::Height => self.climb_statistics(),
        }
    }
}

impl Links for ConnectIt {}

impl Replays for ConnectIt {
    fn draw_replay(&self, scene: &mut Scene) {
        if let Some(replay) = &self.session.replay {
            table::draw_replay(replay, self.session.mode.name, scene);
        }
    }

    fn watch_solution(&mut self) -> bool {
        self.watch_par()
    }
}
