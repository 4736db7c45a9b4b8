//! Connect-it!: drag through equal numbers to merge them.

pub mod board;
#[cfg(test)]
mod continuity;
mod daily;
pub mod hint;
mod ink;
mod input;
mod motion;
pub mod rules;
mod table;
mod view;

use super::{Arrival, Game, parts, tiles};
use crate::format::{NO_VALUE, number};
use crate::geometry::Grid;
use crate::services::{Services, Tick};
use crate::session::rules::Rules;
use crate::session::turn::Aid;
use crate::session::{AnySession, Session};
use crate::ui::action::Command;
use crate::ui::gesture::Input;
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use board::{Board, SIZE};
pub use daily::Daily;
use rules::{ENDLESS, Position};
use table::Table;

pub struct Endless {
    session: Session<Position>,
    table: Table,
}

impl Default for Endless {
    fn default() -> Self {
        Endless { session: Session::new(&ENDLESS), table: Table::default() }
    }
}

fn sketch(picture: &mut Scene, board: &Board) {
    view::circles(picture, Grid { area: picture.area.inset(3.0, 3.0), size: SIZE }, &motion::resting(board));
}

impl Game for Endless {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn help(&self) -> &'static [&'static str] {
        &[
            "Drag through equal numbers that touch by a side or a corner. Let go, and they merge into the last one. Drag \
             back to shorten the chain.",
            "You get the largest power of two within their sum: two or three 4s make 8, four make 16. Every tile you make \
             adds to your score, and the game never ends.",
            "Keys: the arrows move, and Q, E, Z and C move diagonally. Enter starts a chain and merges it, Esc drops it. U \
             undoes, H hints.",
        ]
    }

    fn card(&self, picture: &mut Scene, _: &Services) -> String {
        let sample = Position::deal(&ENDLESS, SIZE, &mut crate::random::draw(0).0);
        sketch(picture, &self.session.position().unwrap_or(&sample).board);
        match self.session.position().filter(|position| position.score > 0) {
            Some(position) => format!("Score {}", number(position.score)),
            None => "Join equal numbers".into(),
        }
    }

    fn statistics(&self, _: usize, _: &Services) -> Vec<(&'static str, String)> {
        let records = &self.session.ledger().records;
        let best = records.best.against(Aid::None);
        let if_any = |text: String| if records.largest == 0 { NO_VALUE.into() } else { text };
        vec![
            ("Best score", if_any(best.aid.mark(&number(best.score)))),
            ("Largest tile made", if_any(tiles::short_label(records.largest))),
            ("Longest chain", if_any(number(records.longest_chain))),
        ]
    }

    fn enter(&mut self, _: Arrival, services: &mut Services) {
        self.table = Table::default();
        self.session.deal_if_none(services);
    }

    fn draw(&self, scene: &mut Scene, _: &Services) {
        let (ledger, mut screen) =
            (self.session.ledger(), parts::play_screen(&self.session, Button::new("Reset", Command::NewGame)));
        let (score, aid) = self.session.turn().map_or((0, Aid::None), |turn| (turn.position.score, turn.aid));
        let best = ledger.records.best.against(aid);
        screen.figures = vec![("Score".into(), number(score)), (best.aid.mark("Best"), number(best.score))];
        self.table.draw(scene, &self.session, screen, ledger.totals.moves == 0);
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        self.table.input(input, &mut self.session, services)
    }

    fn command(&mut self, command: Command, services: &mut Services) {
        if command == Command::NewGame {
            self.session.deal(services);
            services.notices.announce("New board.".into());
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.table.ink.advance(tick.motion);
        // Another window's save can be one without a game.
        self.session.deal_if_none(services);
    }
}
