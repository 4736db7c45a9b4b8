//! All that is saved of one mode at one size. It is two records, so that a move costs the same however long the history:
//! the ledger, which each move writes, and the shelf.

use super::id::Fingerprint;
use super::ledger::Ledger;
use super::log::Log;
use super::rules::Saveable;
use super::shelf::Shelf;
use crate::save::record::{Contents, Record, Saved};
use crate::save::storage::Storage;
use crate::words::{Text, text};

pub struct Book<R: Saveable> {
    pub ledger: Saved<Ledger<R>>,
    /// In memory it also holds what the ledger has yet to pass on.
    pub shelf: Saved<Shelf<R>>,
}

impl<R: Saveable> Book<R> {
    pub fn new(key: String, title: Text, size: usize) -> Self {
        let shelf = Saved::new(format!("{key}-shelf"), text!(record_shelf, record = title.clone()), size);
        Book { ledger: Saved::new(key, title, size), shelf }
    }

    /// The games that History lists: the present one if a move stands in it, and those on the shelf.
    pub fn games(&self) -> impl Iterator<Item = &Log<R>> {
        let present = self.ledger.touched_game();
        let others = self.shelf.games.iter().filter(move |game| !present.is_some_and(|it| it.has_copy_in(game)));
        present.into_iter().chain(others)
    }

    pub fn find(&self, fingerprint: Fingerprint) -> Option<&Log<R>> {
        self.games().find(|game| game.fingerprint() == fingerprint)
    }

    /// Takes up what another window has played, and returns whether there was any. It reads the shelf only then.
    pub fn sync_board(&mut self, storage: &mut Storage) -> bool {
        let taken = (&mut self.ledger as &mut dyn Record).sync(storage);
        if taken || !self.shelf.is_settled() {
            self.sync_shelf(storage);
        }
        taken
    }

    pub fn sync_shelf(&mut self, storage: &mut Storage) {
        (&mut self.shelf as &mut dyn Record).sync(storage);
        self.shelf.in_memory().take_in(&self.ledger.shelf);
    }

    /// Changes the newest ledger and saves it. What it puts on its shelf stays in its record until the shelf's has it.
    pub fn update<T>(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Ledger<R>) -> T) -> T {
        self.refresh(storage);
        let result = change(self.ledger.in_memory());
        self.save(storage);
        result
    }

    fn refresh(&mut self, storage: &mut Storage) {
        if (&mut self.ledger as &mut dyn Record).refresh(storage) {
            self.sync_shelf(storage);
        }
    }

    fn save(&mut self, storage: &mut Storage) {
        if !self.ledger.shelf.is_blank() {
            self.pass_on(storage);
        }
        (&mut self.ledger as &mut dyn Record).write(storage);
    }

    fn pass_on(&mut self, storage: &mut Storage) {
        let ledger = &self.ledger;
        self.shelf.update(storage, |shelf| {
            shelf.take_in(&ledger.shelf);
            if let Some(left) = ledger.left.filter(|&left| ledger.shelf.find(left).is_some()) {
                shelf.make_room(left, ledger.game().and_then(|game| game.shelved_as));
            }
        });
        if self.shelf.is_settled() {
            self.ledger.in_memory().shelf = Shelf::default();
        }
    }

    /// As one ledger, which holds the whole shelf.
    pub fn whole(&self) -> Ledger<R> {
        let mut whole = Ledger::clone(&self.ledger);
        whole.shelf = Shelf::clone(&self.shelf);
        if let Some(present) = self.ledger.touched_game() {
            whole.shelf.games.retain(|game| !present.has_copy_in(game));
            whole.game_mut().into_iter().for_each(|game| game.shelved_as = None);
        }
        whole.shelf.games.iter_mut().for_each(|game| game.shelved_as = None);
        whole
    }

    /// The keys and JSON of the records that would make it this `whole`.
    pub fn writes_for(&self, mut whole: Ledger<R>) -> Vec<(String, String)> {
        let shelf = std::mem::take(&mut whole.shelf);
        let mut writes = Vec::new();
        if self.shelf.is_used() || !shelf.is_blank() {
            writes.push((self.shelf.key().into(), self.shelf.json_of(&shelf)));
        }
        writes.push((self.ledger.key().into(), self.ledger.json_of(&whole)));
        writes
    }
}
