//! What an export has one line for: some settings, or all of a mode at one size.

use super::gains::Gains;
use super::record::{Contents, Record, Saved};
use super::storage::{Storage, WriteError};
use super::version::Fault;
use crate::words::Text;
use serde_json::Value;

/// How a file is taken in.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Merge,
    Replace,
}

/// What an import would do to an entry.
#[derive(Default)]
pub struct Change {
    /// Each record's key and JSON. Empty if all stays as it is.
    pub writes: Vec<(String, String)>,
    /// Whether the file's entry is blank, and must not take the place of one that is not.
    pub is_skipped: bool,
    pub gains: Gains,
    pub losses: Gains,
    /// A record from which `take_back` can tell what has been played since.
    pub trace: String,
}

impl Change {
    pub fn skipped() -> Change {
        Change { is_skipped: true, ..Change::default() }
    }
}

pub trait Entry {
    /// Those that it is stored in. The first gives it its key and its title.
    fn records(&mut self) -> Vec<&mut dyn Record>;
    /// Takes up what other windows have saved, and retries what could not be saved.
    fn sync(&mut self, storage: &mut Storage);
    /// Whether it holds nothing that the player would miss.
    fn is_blank(&self) -> bool;
    /// As one record, which holds nothing that is only for this device.
    fn export(&self) -> String;
    /// The little of it that a link has room for, with the scores of at most so many `days`.
    fn essentials(&self, _days: usize) -> Option<String> {
        None
    }
    /// How many days have a score.
    fn scored_days(&self) -> usize {
        0
    }
    /// Validates an exported record wholly.
    fn check(&self, record: &Value) -> Result<(), Fault>;
    fn import(&self, record: &Value, way: Way) -> Result<Change, Fault>;
    /// Back to its export from `before` the import that left this `trace`, with what has been played since.
    fn take_back(&self, before: &Value, trace: &Value) -> Result<Change, Fault>;
}

pub(super) fn entry_of<'a>(key: &str, entries: &'a mut [&mut dyn Entry]) -> Option<&'a mut dyn Entry> {
    let index = entries.iter_mut().position(|entry| entry.records()[0].slot().key == key)?;
    Some(&mut *entries[index])
}

pub(super) fn title_of(entry: &mut dyn Entry) -> Text {
    entry.records()[0].slot().title.clone()
}

/// Why one of its records must not be written.
pub(super) fn barrier_of(entry: &mut dyn Entry) -> Option<WriteError> {
    entry.records().into_iter().find_map(|record| record.slot().barrier())
}

/// Stores all of these records or none, and has the entries take them up.
pub(super) fn write_all(
    writes: &[(String, String)],
    entries: &mut [&mut dyn Entry],
    storage: &mut Storage,
) -> Result<(), WriteError> {
    let borrowed: Vec<_> = writes.iter().map(|(key, json)| (key.as_str(), json.as_str())).collect();
    storage.store.write_all(&borrowed).map_err(WriteError::Store)?;
    for record in entries.iter_mut().flat_map(|entry| entry.records()) {
        if let Some((_, json)) = writes.iter().find(|(key, _)| *key == record.slot().key) {
            record.adopt_stored(json, storage);
        }
    }
    Ok(())
}

/// Settings.
impl<T: Contents<Context = ()>> Entry for Saved<T> {
    fn records(&mut self) -> Vec<&mut dyn Record> {
        vec![self]
    }

    fn sync(&mut self, storage: &mut Storage) {
        (self as &mut dyn Record).sync(storage);
    }

    fn is_blank(&self) -> bool {
        T::is_blank(self)
    }

    fn export(&self) -> String {
        self.encode()
    }

    fn check(&self, record: &Value) -> Result<(), Fault> {
        self.value_of(record).map(drop)
    }

    fn import(&self, record: &Value, way: Way) -> Result<Change, Fault> {
        let mut theirs = self.value_of(record)?;
        if way == Way::Merge {
            theirs.keep_notes_of(self);
        }
        let is_taken = match way {
            Way::Merge => !self.is_used() || (T::is_blank(self) && !theirs.is_blank()),
            Way::Replace => T::is_blank(self) || !theirs.is_blank(),
        };
        let json = self.json_of(&theirs);
        if !is_taken {
            return Ok(Change::skipped());
        }
        if self.is_used() && json == self.encode() {
            return Ok(Change::default());
        }
        let gains = Gains { settings: !theirs.is_blank(), ..Gains::default() };
        Ok(Change { writes: vec![(self.key().into(), json)], gains, trace: "null".into(), ..Change::default() })
    }

    fn take_back(&self, before: &Value, _: &Value) -> Result<Change, Fault> {
        Ok(Change { writes: vec![(self.key().into(), self.json_of(&self.value_of(before)?))], ..Change::default() })
    }
}
