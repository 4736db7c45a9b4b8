//! The best eight climbs.

use crate::games::tiles;
use crate::save::damage::Damage;
use crate::session::turn::Aid;
use crate::words::text;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const PLACES: usize = 8;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ascent {
    /// The exponent of the largest tile made.
    pub tile: u8,
    #[serde(with = "crate::save::digits")]
    pub score: u128,
    pub moves: u32,
    pub aid: Aid,
    pub game: u32,
}

impl Ascent {
    /// The least is the best.
    fn rank(&self) -> impl Ord + use<> {
        (self.aid.has_link(), Reverse(self.tile), Reverse(self.score))
    }
}

/// Best first.
#[derive(Default, Serialize, Deserialize)]
pub struct Ascents(pub Vec<Ascent>);

impl Ascents {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn enter(&mut self, ascent: Ascent) {
        self.0.insert(self.0.partition_point(|other| other.rank() <= ascent.rank()), ascent);
        self.0.truncate(PLACES);
    }

    /// The best of a dealt game.
    pub fn best(&self) -> Option<&Ascent> {
        self.0.first().filter(|best| !best.aid.has_link())
    }

    /// From one.
    pub fn place_of(&self, game: u32) -> Option<usize> {
        self.0.iter().position(|ascent| ascent.game == game).map(|index| index + 1)
    }

    pub fn check(&self) -> Result<(), Damage> {
        Damage::unless(self.0.len() <= PLACES && self.0.is_sorted_by_key(Ascent::rank), text!(damage_climbs))?;
        self.0.iter().try_for_each(|ascent| tiles::check_exponent(ascent.tile))
    }
}
