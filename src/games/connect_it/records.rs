//! What every mode of Connect-it! keeps from game to game.

use super::board::{CELLS, Merge};
use crate::games::best::{Best, Bests};
use crate::games::tiles;
use crate::save::damage::Damage;
use crate::words::text;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records<Own> {
    pub best: Bests,
    /// The exponent of the largest tile made.
    pub largest: u8,
    pub longest_chain: u8,
    /// The mode's own.
    #[serde(flatten)]
    pub own: Own,
}

impl<Own> Records<Own> {
    pub fn enter(&mut self, result: Best, merge: &Merge) {
        self.best.enter(result);
        if !result.aid.has_link() {
            self.largest = self.largest.max(merge.made);
            self.longest_chain = self.longest_chain.max(merge.chain.len() as u8);
        }
    }

    pub fn check(&self) -> Result<(), Damage> {
        Damage::unless(usize::from(self.longest_chain) <= CELLS, text!(damage_longest_chain))?;
        tiles::check_exponent(self.largest)
    }
}
