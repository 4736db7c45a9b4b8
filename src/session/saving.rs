//! What the saves ask of a session.

use super::Session;
use super::rules::Playable;
use crate::save::record::Record;
use crate::services::Services;

pub trait Saving {
    fn records(&mut self) -> Vec<&mut dyn Record>;
    /// Takes up what another window has saved. Returns whether that changed the board.
    fn sync(&mut self, services: &mut Services) -> bool;
    /// Saves the play time since the last move.
    fn book_time(&mut self, services: &mut Services);
}

impl<R: Playable> Saving for Session<R> {
    fn records(&mut self) -> Vec<&mut dyn Record> {
        self.ledgers.iter_mut().map(|ledger| ledger as &mut dyn Record).collect()
    }

    fn sync(&mut self, services: &mut Services) -> bool {
        let before = self.position().cloned();
        for (size, ledger) in R::SIZES.zip(&mut self.ledgers) {
            // The other window has counted that time, or it was spent on another game.
            if (ledger as &mut dyn Record).sync(&mut services.storage) && size == self.size {
                self.unbooked = 0.0;
            }
        }
        let changed = self.position() != before.as_ref();
        if changed {
            self.show_swap(before);
        }
        changed
    }

    fn book_time(&mut self, services: &mut Services) {
        if self.unbooked >= 1.0 {
            self.sync(services);
        }
        // Taking up another window's save has dropped the time.
        if self.unbooked >= 1.0 {
            self.amend(services, |_| ());
        }
    }
}
