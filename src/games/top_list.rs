//! The best eight results of dealt games, and apart from those the best eight from links.

use crate::session::id::LogId;
use crate::session::turn::Aid;
use serde::{Deserialize, Deserializer, Serialize};

pub const PLACES: usize = 8;

pub trait Ranked: Clone + PartialEq {
    fn game(&self) -> LogId;
    fn aid(&self) -> Aid;
    /// The least is the best, and only equal entries have the same.
    fn rank(&self) -> impl Ord;
}

/// Best first, with one entry for a game.
#[derive(Clone, PartialEq, Serialize)]
pub struct TopList<E>(Vec<E>);

impl<E> Default for TopList<E> {
    fn default() -> Self {
        TopList(Vec::new())
    }
}

impl<'de, E: Ranked + Deserialize<'de>> Deserialize<'de> for TopList<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = TopList::default();
        Vec::deserialize(deserializer)?.into_iter().for_each(|entry| list.enter(entry));
        Ok(list)
    }
}

impl<E: Ranked> TopList<E> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &E> {
        self.0.iter()
    }

    pub fn dealt(&self) -> impl Iterator<Item = &E> {
        self.those(false)
    }

    pub fn linked(&self) -> impl Iterator<Item = &E> {
        self.those(true)
    }

    fn those(&self, are_linked: bool) -> impl Iterator<Item = &E> {
        self.0.iter().filter(move |entry| entry.aid().has_link() == are_linked)
    }

    pub fn of(&self, game: LogId) -> Option<&E> {
        self.0.iter().find(|entry| entry.game() == game)
    }

    /// From one, in the list that it is in.
    pub fn place_of(&self, game: LogId) -> Option<usize> {
        let are_linked = self.of(game)?.aid().has_link();
        self.those(are_linked).position(|entry| entry.game() == game).map(|index| index + 1)
    }

    pub fn remove(&mut self, game: LogId) -> Option<E> {
        let index = self.0.iter().position(|entry| entry.game() == game)?;
        Some(self.0.remove(index))
    }

    /// Unless its game has a better one.
    pub fn enter(&mut self, entry: E) {
        if self.of(entry.game()).is_some_and(|earlier| earlier.rank() <= entry.rank()) {
            return;
        }
        self.remove(entry.game());
        let are_linked = entry.aid().has_link();
        self.0.insert(self.0.partition_point(|other| other.rank() < entry.rank()), entry);
        let pushed_out = self.those(are_linked).nth(PLACES).map(E::game);
        self.0.retain(|entry| Some(entry.game()) != pushed_out);
    }

    pub fn since(&self, earlier: &Self) -> Self {
        TopList(self.0.iter().filter(|entry| !earlier.0.contains(entry)).cloned().collect())
    }

    pub fn unite(&mut self, other: &Self) {
        other.0.iter().for_each(|entry| self.enter(entry.clone()));
    }
}
