//! Where games ended, and the latest results.

use super::tiles;
use crate::save::damage::Damage;
use crate::words::text;
use serde::{Deserialize, Serialize};

const RECENT: usize = 10;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Outcome {
    pub game: u32,
    /// The exponent of its largest tile, or zero in a game without tiles.
    pub tile: u8,
    /// Its score, or its moves.
    #[serde(rename = "figure", with = "crate::save::digits")]
    pub result: u128,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outcomes {
    /// For each exponent, the games that ended with it.
    pub ended: Vec<u32>,
    /// The latest is last.
    pub recent: Vec<Outcome>,
}

impl Outcomes {
    pub fn is_empty(&self) -> bool {
        self.recent.is_empty()
    }

    /// A game that ends again after an undo replaces its earlier end.
    pub fn enter(&mut self, outcome: Outcome) {
        for earlier in self.recent.extract_if(.., |earlier| earlier.game == outcome.game) {
            if let Some(count) = self.ended.get_mut(usize::from(earlier.tile)) {
                *count = count.saturating_sub(1);
            }
        }
        let tile = usize::from(outcome.tile);
        self.ended.resize(self.ended.len().max(tile + 1), 0);
        self.ended[tile] = self.ended[tile].saturating_add(1);
        self.recent.push(outcome);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    pub fn check(&self) -> Result<(), Damage> {
        let are_few = self.recent.len() <= RECENT && self.ended.len() <= usize::from(tiles::MAX_EXPONENT) + 1;
        Damage::unless(are_few, text!(damage_results))?;
        self.recent.iter().try_for_each(|outcome| tiles::check_exponent(outcome.tile))
    }
}
