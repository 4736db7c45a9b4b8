//! All of a book but its games.

use super::progress::Progress;
use super::totals::Totals;
use crate::save::damage::Damage;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics<Records, Diary> {
    pub totals: Totals,
    pub records: Records,
    pub diary: Diary,
}

impl<Records: Progress, Diary: Progress> Progress for Statistics<Records, Diary> {
    fn unite(&mut self, other: &Self) {
        self.totals.unite(&other.totals);
        self.records.unite(&other.records);
        self.diary.unite(&other.diary);
    }

    fn since(&self, earlier: &Self) -> Self {
        Statistics {
            totals: self.totals.since(&earlier.totals),
            records: self.records.since(&earlier.records),
            diary: self.diary.since(&earlier.diary),
        }
    }

    fn check(&self) -> Result<(), Damage> {
        self.totals.check().and(self.records.check()).and(self.diary.check())
    }
}
