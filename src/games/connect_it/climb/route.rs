//! The two ways to climb. They differ only in the moves that they give, and the session takes them as its sizes.

use super::ladder::FIRST_RUNG;
use crate::link::field::Field;
use crate::link::{Link, LinkError, unbroken};
use crate::save::record::Contents;
use crate::words::{Message, message};
use serde::{Deserialize, Serialize};

pub const ROUTE: Field = Field { name: "route", clean: clean_route, gives_a_game: false };
const FIRST_REWARD: u32 = 15;

/// A link or a save that names none is of the long one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    Short,
    #[default]
    Long,
}

fn clean_route(value: &str) -> Result<String, LinkError> {
    let value = unbroken(value);
    if Route::by_key(&value).is_some() { Ok(value) } else { Err(LinkError::UnknownRoute(value)) }
}

impl Route {
    pub const ALL: [Route; 2] = [Route::Short, Route::Long];

    pub const fn size(self) -> usize {
        self as usize
    }

    pub fn of_size(size: usize) -> Route {
        if size == Route::Short.size() { Route::Short } else { Route::Long }
    }

    /// In links and saves.
    pub fn key(self) -> &'static str {
        match self {
            Route::Short => "short",
            Route::Long => "long",
        }
    }

    fn by_key(key: &str) -> Option<Route> {
        Route::ALL.into_iter().find(|route| route.key() == key)
    }

    pub fn in_link(link: &Link) -> Option<Route> {
        link.value(&ROUTE).and_then(Route::by_key)
    }

    pub fn name(self) -> Message {
        match self {
            Route::Short => message!(climb_short),
            Route::Long => message!(climb_long),
        }
    }

    pub fn is_long(&self) -> bool {
        *self == Route::Long
    }

    pub fn other(self) -> Route {
        if self.is_long() { Route::Short } else { Route::Long }
    }

    pub fn first_moves(self) -> u32 {
        if self.is_long() { 50 } else { 25 }
    }

    /// How many moves a player can hold.
    pub fn most_moves(self) -> u32 {
        if self.is_long() { u32::MAX } else { self.first_moves() }
    }

    /// The moves that the first tile of this exponent earns.
    pub fn reward(self, rung: u8) -> u32 {
        let rungs_a_step = if self.is_long() { 2 } else { 1 };
        rung.checked_sub(FIRST_RUNG).map_or(0, |above| FIRST_REWARD.saturating_sub(u32::from(above) / rungs_a_step))
    }

    /// For making `made` when `top` was the largest, and for each size that it skips.
    pub fn earned(self, top: u8, made: u8) -> u32 {
        (top + 1..=made).map(|rung| self.reward(rung)).sum()
    }
}

/// The route that the player last turned to.
#[derive(Default, Serialize, Deserialize)]
pub struct Choice {
    pub route: Option<Route>,
}

impl Contents for Choice {
    type Context = ();

    fn is_blank(&self) -> bool {
        true
    }
}
