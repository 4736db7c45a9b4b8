//! What is kept from game to game, and can be put together from two devices.

use crate::save::damage::Damage;
use crate::save::gains::Gains;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Progress: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Takes in the other's. The outcome must not depend on the order of such unions, or on how often one is made.
    fn unite(&mut self, other: &Self);

    /// What has come or improved since it was `earlier`.
    fn since(&self, earlier: &Self) -> Self;

    /// What parsing does not check.
    fn check(&self) -> Result<(), Damage> {
        Ok(())
    }

    /// Of records: the bests of dealt games, for a link to carry.
    fn essentials(&self) -> Self {
        Self::default()
    }

    /// Of records: what Reset statistics leaves.
    fn lasting(&self) -> Self {
        Self::default()
    }

    /// What the other has that this lacks.
    fn gains_in(&self, other: &Self) -> Gains {
        Gains { bests: self.lacks_any_of(other), ..Gains::default() }
    }

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether uniting it with the other would change it.
    fn lacks_any_of(&self, other: &Self) -> bool {
        let mut united = self.clone();
        united.unite(other);
        united != *self
    }
}

/// Results that pile up for years, such as the Daily's days. They are saved with the shelf, which a move leaves alone.
pub trait Diary: Progress {
    fn scored_days(&self) -> usize;

    /// For a link, with the scores of only the latest `days`.
    fn abridged(&self, days: usize) -> Self;
}

/// A single best, or the default if it is as it was `earlier`.
pub fn if_new<T: Copy + Default + PartialEq>(best: T, earlier: T) -> T {
    if best == earlier { T::default() } else { best }
}

/// For a mode without records, or without a diary.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Nothing {}

impl Progress for Nothing {
    fn unite(&mut self, _: &Nothing) {}

    fn since(&self, _: &Nothing) -> Nothing {
        Nothing {}
    }
}

impl Diary for Nothing {
    fn scored_days(&self) -> usize {
        0
    }

    fn abridged(&self, _: usize) -> Nothing {
        Nothing {}
    }
}
