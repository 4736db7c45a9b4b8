//! Resetting statistics only sets them aside, so that it can be taken back.

use super::book::Book;
use super::progress::Progress;
use super::rules::Saveable;
use crate::save::storage::Storage;

impl<R: Saveable> Book<R> {
    pub fn has_statistics(&self) -> bool {
        let has_records = self.ledger.records != self.ledger.records.lasting();
        self.ledger.totals.sum().moves > 0 || has_records || !self.shelf.diary.is_empty()
    }

    /// The games stay.
    pub fn reset_statistics(&mut self, storage: &mut Storage) {
        // What the ledger has yet to pass on is reset too.
        self.update(storage, |_| ());
        let ledger = &self.ledger;
        self.shelf.update(storage, |shelf| {
            shelf.reset.totals.unite(&ledger.totals);
            shelf.reset.records.unite(&ledger.records);
            shelf.reset.diary.unite(&std::mem::take(&mut shelf.diary));
        });
        let unsaved = (!self.shelf.is_settled()).then(|| self.shelf.reset.clone());
        self.update(storage, |ledger| {
            ledger.totals = Default::default();
            ledger.records = ledger.records.lasting();
            ledger.shelf.diary = Default::default();
            ledger.shelf.reset = unsaved.unwrap_or_default();
        });
    }

    /// What has been played since the reset adds to what comes back.
    pub fn restore_statistics(&mut self, storage: &mut Storage) {
        let reset = self.shelf.reset.clone();
        self.update(storage, |ledger| {
            ledger.add_statistics(&reset);
            ledger.shelf.reset = Default::default();
        });
        self.shelf.update(storage, |shelf| shelf.reset = Default::default());
    }
}
