//! The games, and what the app asks of one. Nothing outside this folder knows which game it has.

mod best;
pub mod connect_it;
mod feedback;
pub mod fifteen;
mod lobby;
mod outcomes;
mod parts;
pub mod sample;
mod statistics;
mod tiles;
pub mod twenty48;

use crate::save::record::Record;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::ui::action::{Command, GameId, Screen};
use crate::ui::gesture::Input;
use crate::ui::home::Week;
use crate::ui::menu::{Dialog, Item};
use crate::ui::scene::Scene;
use crate::words::{Message, Text};
use connect_it::{ConnectIt, modes};
use std::ops::{Index, IndexMut};

/// In the order of the home screen.
pub struct Games(Vec<Box<dyn Game>>);

impl Default for Games {
    fn default() -> Self {
        Games(vec![
            Box::new(ConnectIt::new(&modes::ENDLESS)),
            Box::new(ConnectIt::new(&modes::DAILY)),
            Box::new(ConnectIt::new(&modes::CLIMB)),
            Box::<twenty48::Twenty48>::default(),
            Box::<fifteen::Fifteen>::default(),
        ])
    }
}

impl Games {
    /// What a first start opens.
    pub const MAIN: GameId = GameId(0);

    pub fn ids(&self) -> impl Iterator<Item = GameId> + use<> {
        (0..self.0.len()).map(GameId)
    }

    pub fn by_key(&self, key: &str) -> Option<GameId> {
        self.ids().find(|&id| self[id].session().key() == key)
    }

    pub fn records(&mut self) -> impl Iterator<Item = &mut dyn Record> {
        self.0.iter_mut().flat_map(|game| game.records())
    }
}

impl Index<GameId> for Games {
    type Output = dyn Game;
    fn index(&self, id: GameId) -> &Self::Output {
        &*self.0[id.0]
    }
}

impl IndexMut<GameId> for Games {
    fn index_mut(&mut self, id: GameId) -> &mut Self::Output {
        &mut *self.0[id.0]
    }
}

/// How the player comes to a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// The app has started, and this was the game last played.
    Restart,
    Home,
    /// Straight to the board that a link has just given the session.
    Link,
    /// Straight to the board last played, or else to a new one.
    Board,
}

pub trait Game {
    fn session(&self) -> &dyn AnySession;
    fn session_mut(&mut self) -> &mut dyn AnySession;
    /// All that it saves.
    fn records(&mut self) -> Vec<&mut dyn Record> {
        self.session_mut().records()
    }

    /// Paragraphs for How to play.
    fn help(&self) -> &'static [Message];
    /// One more, for a player who has a keyboard.
    fn key_help(&self) -> Option<Message>;
    /// Draws its picture for the home screen, and says where the player stands.
    fn card(&self, picture: &mut Scene, services: &Services) -> Text;
    /// For a game with one board a day, which the home screen puts first.
    fn week(&self, _: &Services) -> Option<Week> {
        None
    }
    fn statistics(&self, services: &Services) -> Vec<Item>;
    /// What waits for the player today, if anything does.
    fn news(&self, _: &Services) -> Option<Message> {
        None
    }
    fn settings(&self) -> Vec<Item> {
        Vec::new()
    }

    /// The size of the game under way that a link's board of this `size` would take the place of.
    fn at_stake(&self, size: usize) -> Option<usize> {
        self.session().is_under_way(size).then_some(size)
    }
    fn enter(&mut self, arrival: Arrival, services: &mut Services);
    fn screen(&self) -> Screen {
        Screen::Play
    }
    /// How many of its own screens lie above the present one.
    fn depth(&self) -> u32 {
        0
    }
    /// Goes up one of its own screens, or returns false to be left.
    fn back(&mut self) -> bool {
        false
    }

    fn draw(&self, scene: &mut Scene, services: &Services);
    /// The session's replay.
    fn draw_replay(&self, scene: &mut Scene);
    /// Starts a replay of the search's own game on this deal, or returns false if none may be shown.
    fn watch_solution(&mut self) -> bool {
        false
    }
    /// To be shown on top of what it draws.
    fn dialog(&self, _: &Services) -> Option<Dialog> {
        None
    }
    /// Returns whether it took the input.
    fn input(&mut self, input: &Input, services: &mut Services) -> bool;
    fn command(&mut self, command: Command, services: &mut Services);
    fn tick(&mut self, tick: Tick, services: &mut Services);
    /// Once a frame: a slice of any search.
    fn think(&mut self, services: &mut Services) {
        self.session_mut().think(services);
    }
}
