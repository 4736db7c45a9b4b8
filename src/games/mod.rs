//! The games. Nothing outside this folder asks which game it has.

mod best;
pub mod connect_it;
pub mod demo;
mod feedback;
pub mod fifteen;
mod game;
pub mod history;
mod lobby;
mod parts;
pub mod review;
pub mod sample;
mod statistics;
pub mod tiles;
mod top_list;
pub mod twenty48;

use crate::link::field::Field;
use crate::link::{self, Link, LinkError};
use crate::save::entry::Entry;
use crate::ui::action::GameId;
pub use game::{Arrival, Game, GameScreen, HasSession, HomeCard, Links, Play, Records, Replays, Script};
use std::ops::{Index, IndexMut};

/// In the order of the home screen.
pub struct Games(Vec<Box<dyn Game>>);

impl Default for Games {
    fn default() -> Self {
        Games(vec![
            Box::<connect_it::endless::Endless>::default(),
            Box::<connect_it::daily::Daily>::default(),
            Box::<connect_it::climb::Climb>::default(),
            Box::<connect_it::puzzle::Puzzles>::default(),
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

    /// A valid link, and the game that it is for.
    pub fn read_link(&self, text: &str) -> Result<(GameId, Link), LinkError> {
        let link = self.find_link(text)?;
        let Some(id) = self.by_key(&link.game) else {
            let known = self.0.iter().map(|game| game.session().key()).collect();
            return Err(LinkError::UnknownGame { name: link.game, known });
        };
        self[id].session().size_of(&link)?;
        Ok((id, link))
    }

    fn find_link(&self, text: &str) -> Result<Link, LinkError> {
        let mut known: Vec<&Field> = Vec::new();
        for field in self.0.iter().flat_map(|game| game.session().link_fields()) {
            if known.iter().all(|other| other.name != field.name) {
                known.push(field);
            }
        }
        let text = link::plain(text, &known)?;
        for game in &self.0 {
            if let Some(link) = game.own_link_in(&text)? {
                return Ok(link);
            }
        }
        let mut link = Link::parse(&text, &known);
        // It offers no field that is another game's own.
        if let Err(LinkError::UnknownField { known: offered, .. }) = &mut link {
            let game = link::game_in(&text, &known).and_then(|key| self.by_key(&key));
            let own = game.map_or(&[][..], |id| self[id].session().link_fields());
            offered.retain(|&name| link::COMMON.contains(&name) || own.iter().any(|field| field.name == name));
        }
        link
    }

    pub fn entries(&mut self) -> impl Iterator<Item = &mut dyn Entry> {
        self.0.iter_mut().flat_map(|game| game.entries())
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
