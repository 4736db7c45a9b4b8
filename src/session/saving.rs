//! What the saves ask of a session.

use super::Session;
use super::book::Book;
use super::progress::Progress;
use super::rules::Playable;
use crate::save::entry::Entry;
use crate::services::Services;
use crate::words::text;

pub trait Saving {
    fn entries(&mut self) -> Vec<&mut dyn Entry>;
    /// Takes up what another window has saved. Returns whether that changed the board.
    fn sync(&mut self, services: &mut Services) -> bool;
    /// Saves the play time since the last move.
    fn book_time(&mut self, services: &mut Services);
    /// These four are of all sizes.
    fn has_statistics(&self) -> bool;
    fn reset_statistics(&mut self, services: &mut Services);
    fn can_restore_statistics(&self) -> bool;
    fn restore_statistics(&mut self, services: &mut Services);
}

impl<R: Playable> Saving for Session<R> {
    fn entries(&mut self) -> Vec<&mut dyn Entry> {
        self.books.iter_mut().map(|book| book as &mut dyn Entry).collect()
    }

    fn sync(&mut self, services: &mut Services) -> bool {
        let before = self.position().cloned();
        let is_unsaved = !self.book().ledger.is_settled() && self.ledger().is_touched();
        for (size, book) in R::SIZES.zip(&mut self.books) {
            // The other window has counted that time, or it was spent on another game.
            if book.sync_board(&mut services.storage) && size == self.size {
                self.unbooked = 0.0;
            }
        }
        let changed = self.position() != before.as_ref();
        if changed {
            self.show_swap(before);
        }
        if changed && is_unsaved {
            services.notices.show(text!(history_has_unsaved_game));
        }
        changed
    }

    fn book_time(&mut self, services: &mut Services) {
        if self.unbooked >= 1.0 {
            self.sync(services);
        }
        // Taking up another window's save has dropped the time.
        if self.unbooked >= 1.0 {
            self.amend(services, |_, _| ());
        }
    }

    fn has_statistics(&self) -> bool {
        self.books.iter().any(Book::has_statistics)
    }

    fn reset_statistics(&mut self, services: &mut Services) {
        for book in self.books.iter_mut().filter(|book| book.has_statistics()) {
            book.reset_statistics(&mut services.storage);
        }
    }

    fn can_restore_statistics(&self) -> bool {
        self.books.iter().any(|book| !book.shelf.reset.is_empty())
    }

    fn restore_statistics(&mut self, services: &mut Services) {
        for book in self.books.iter_mut().filter(|book| !book.shelf.reset.is_empty()) {
            book.restore_statistics(&mut services.storage);
        }
    }
}
