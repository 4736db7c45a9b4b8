//! The best climbs.

use crate::games::tiles;
use crate::games::top_list::{Ranked, TopList};
use crate::save::damage::Damage;
use crate::session::id::LogId;
use crate::session::progress::{Progress, if_new};
use crate::session::turn::Aid;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Ascent {
    /// The exponent of the largest tile made.
    pub tile: u8,
    #[serde(with = "crate::save::digits")]
    pub score: u128,
    pub moves: u32,
    pub aid: Aid,
    pub game: LogId,
}

impl Ranked for Ascent {
    fn game(&self) -> LogId {
        self.game
    }

    fn aid(&self) -> Aid {
        self.aid
    }

    fn rank(&self) -> impl Ord {
        (Reverse(self.tile), Reverse(self.score), self.game, self.moves, self.aid)
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClimbRecords {
    /// The exponent of the largest tile made, also in a climb that is unfinished.
    pub largest: u8,
    pub ascents: TopList<Ascent>,
}

impl ClimbRecords {
    /// The best of a dealt game.
    pub fn best(&self) -> Option<&Ascent> {
        self.ascents.dealt().next()
    }

    /// Of the best eight, the one that scored most.
    pub fn highest_scoring(&self) -> Option<&Ascent> {
        self.ascents.dealt().max_by_key(|ascent| ascent.score)
    }
}

impl Progress for ClimbRecords {
    fn unite(&mut self, other: &Self) {
        self.largest = self.largest.max(other.largest);
        self.ascents.unite(&other.ascents);
    }

    fn since(&self, earlier: &Self) -> Self {
        ClimbRecords { largest: if_new(self.largest, earlier.largest), ascents: self.ascents.since(&earlier.ascents) }
    }

    fn essentials(&self) -> Self {
        let mut ascents = TopList::default();
        self.best().into_iter().chain(self.highest_scoring()).for_each(|&ascent| ascents.enter(ascent));
        ClimbRecords { largest: self.largest, ascents }
    }

    fn check(&self) -> Result<(), Damage> {
        self.ascents.all().map(|ascent| ascent.tile).chain([self.largest]).try_for_each(tiles::check_exponent)
    }
}
