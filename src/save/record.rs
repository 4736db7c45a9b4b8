//! One saved value, kept in step with the store: never written over something newer, damaged or unread.

use super::damage::Damage;
use super::parse;
use super::storage::{Finding, Storage, WriteError};
use super::version::{self, Fault, Migration};
use crate::words::Text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::ops::Deref;

/// Why the bytes in the store must stay.
#[derive(PartialEq)]
enum Bar {
    Newer,
    /// They could not be read, or were damaged and could not be set aside, for this cause.
    Refused(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Newer,
    Damaged,
    Unreadable,
}

/// What a record holds.
pub trait Contents: Default + Serialize + DeserializeOwned {
    /// What is known of the record before it is read.
    type Context;

    /// From version 1 on. A new field with a default needs none.
    fn migrations(_: &Self::Context) -> &'static [Migration] {
        &[]
    }

    /// What parsing does not check.
    fn check(&self, _: &Self::Context) -> Result<(), Damage> {
        Ok(())
    }

    /// Whether it holds nothing that the player would miss.
    fn is_blank(&self) -> bool;

    /// Of settings that a merge puts in place of the `blank` ones: keeps what those have noted of the player.
    fn keep_notes_of(&mut self, _blank: &Self) {}

    /// Takes in what was saved elsewhere. By default that is all or nothing: it stays as it is unless it is blank.
    fn merge(&mut self, other: Self) {
        if self.is_blank() && !other.is_blank() {
            *self = other;
        }
    }
}

/// What becomes of a valid record that has been read.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Nothing,
    Adopt,
    /// It is adopted, and takes in the changes that could not be saved.
    Rejoin,
}

/// What is known of a record's place in the store.
#[derive(Default)]
pub struct Slot {
    pub key: String,
    /// Its name to the player.
    pub title: Text,
    /// The stored bytes as last read or written. `None` before the first look.
    seen: Option<Option<Vec<u8>>>,
    barred: Option<Bar>,
    /// Whether the record was damaged, had no good copy, and has not been stored anew.
    lost: bool,
    /// Whether the value is more than the default: it was loaded or changed.
    pub used: bool,
    /// Why the latest change is not in the store.
    pub unsaved: Option<WriteError>,
    /// Whether the store accepted the latest change while its writes were not landing.
    is_in_doubt: bool,
}

impl Slot {
    pub fn is_newer(&self) -> bool {
        self.barred == Some(Bar::Newer)
    }

    /// Whether the store has been read, and has taken every change since.
    pub fn is_settled(&self) -> bool {
        self.seen.is_some() && self.barred.is_none() && self.unsaved.is_none()
    }

    /// Of another value that turns up in the store.
    fn use_of_news(&self) -> Use {
        if self.unsaved.is_some() || self.is_in_doubt { Use::Rejoin } else { Use::Adopt }
    }

    /// Why what was saved here is not in memory.
    pub fn gap(&self) -> Option<Gap> {
        match self.barred {
            Some(Bar::Newer) => Some(Gap::Newer),
            _ if self.lost => Some(Gap::Damaged),
            Some(Bar::Refused(_)) if self.seen.is_none() => Some(Gap::Unreadable),
            _ => None,
        }
    }

    /// Why nothing may be written here.
    pub fn barrier(&self) -> Option<WriteError> {
        self.barred.as_ref().map(|bar| match bar {
            Bar::Newer => WriteError::Newer,
            Bar::Refused(cause) => WriteError::Store(cause.clone()),
        })
    }

    /// The store has taken this record, and gets a copy of it against damage.
    fn note_stored(&mut self, json: String, storage: &mut Storage) {
        // Without room for the copy the game is still saved, and an older copy stays.
        let _ = storage.store.write(&self.copy_key(), &json);
        self.seen = Some(Some(json.into_bytes()));
        self.used = true;
        self.lost = false;
        self.unsaved = None;
        self.is_in_doubt = storage.store.trouble().is_some();
    }

    fn copy_key(&self) -> String {
        format!("{}.copy", self.key)
    }
}

/// A [`Saved`] of any type.
pub trait Record {
    fn slot(&mut self) -> &mut Slot;
    fn encode(&self) -> String;
    /// Validates a record wholly, and only then uses it.
    fn decode(&mut self, record: &Value, how: Use) -> Result<(), Fault>;
}

impl dyn Record + '_ {
    fn decode_text(&mut self, json: &[u8], how: Use) -> Result<(), Fault> {
        self.decode(&parse(json).map_err(|error| Fault::Damaged(error.into()))?, how)
    }

    /// Takes up what the store holds if that has changed, and retries a failed save. Returns whether it took any up.
    pub fn sync(&mut self, storage: &mut Storage) -> bool {
        let taken = self.refresh(storage);
        if self.slot().unsaved.is_some() {
            self.write(storage);
        }
        taken
    }

    /// Only takes up what has changed.
    pub fn refresh(&mut self, storage: &mut Storage) -> bool {
        let slot = self.slot();
        let found = match storage.store.read(&slot.key) {
            Ok(found) => found,
            Err(cause) => {
                slot.barred = Some(Bar::Refused(cause));
                return false;
            }
        };
        let unchanged = slot.seen.as_ref() == Some(&found);
        if unchanged && (slot.barred.is_none() || slot.is_newer()) {
            return false;
        }
        let first_look = slot.seen.replace(found.clone()).is_none();
        slot.barred = None;
        // The same bytes, only unreadable for a while, must not replace moves made since.
        let how = if unchanged { Use::Nothing } else { slot.use_of_news() };
        let Some(json) = found else {
            // A record that vanishes under a running app is written again from memory.
            let taken = first_look && self.restore_copy(storage);
            if self.slot().used {
                self.write(storage);
            }
            return taken;
        };
        match self.decode_text(&json, how) {
            Ok(()) if unchanged => false,
            Ok(()) => {
                let slot = self.slot();
                slot.used = true;
                slot.lost = false;
                slot.unsaved = None;
                if how == Use::Rejoin {
                    self.write(storage);
                }
                true
            }
            Err(Fault::Newer) => {
                self.bar_as_newer(storage);
                false
            }
            Err(Fault::Damaged(_)) => self.recover(storage, first_look, !unchanged),
        }
    }

    fn bar_as_newer(&mut self, storage: &mut Storage) {
        let slot = self.slot();
        slot.barred = Some(Bar::Newer);
        storage.findings.push(Finding::Newer { title: slot.title.clone() });
    }

    fn restore_copy(&mut self, storage: &mut Storage) -> bool {
        let key = self.slot().copy_key();
        let Ok(Some(json)) = storage.store.read(&key) else { return false };
        let how = self.slot().use_of_news();
        match self.decode_text(&json, how) {
            Ok(()) => {
                self.slot().used = true;
                self.slot().lost = false;
                return true;
            }
            Err(Fault::Newer) => self.bar_as_newer(storage),
            Err(Fault::Damaged(_)) => {
                let slot = self.slot();
                slot.lost = true;
                slot.barred = storage.store.set_aside(&key).err().map(Bar::Refused);
            }
        }
        false
    }

    /// Sets the damaged record aside and goes on from memory or the copy.
    fn recover(&mut self, storage: &mut Storage, first_look: bool, tell: bool) -> bool {
        let taken = (first_look || !self.slot().used) && self.restore_copy(storage);
        let slot = self.slot();
        slot.lost |= !slot.used;
        let set_aside = storage.store.set_aside(&slot.key);
        match &set_aside {
            Ok(_) => slot.seen = Some(None),
            Err(cause) => slot.barred = Some(Bar::Refused(cause.clone())),
        }
        if tell {
            let title = slot.title.clone();
            storage.findings.push(Finding::Damaged { title, set_aside_as: set_aside.ok(), restored: slot.used });
        }
        if slot.used {
            self.write(storage);
        }
        taken
    }

    /// Saves the value, and a copy of it against damage.
    pub fn write(&mut self, storage: &mut Storage) {
        let json = self.encode();
        let slot = self.slot();
        slot.used = true;
        slot.unsaved = slot.barrier().or_else(|| storage.store.write(&slot.key, &json).err().map(WriteError::Store));
        if slot.unsaved.is_none() {
            slot.note_stored(json, storage);
        }
    }

    /// Takes up a valid record that has just been stored for it.
    pub fn adopt_stored(&mut self, json: &str, storage: &mut Storage) {
        if self.decode_text(json.as_bytes(), Use::Adopt).is_ok() {
            self.slot().note_stored(json.into(), storage);
        }
    }
}

pub struct Saved<T: Contents> {
    slot: Slot,
    context: T::Context,
    value: T,
}

impl<T: Contents> Saved<T> {
    /// The default value, until the first `sync`.
    pub fn new(key: String, title: Text, context: T::Context) -> Saved<T> {
        Saved { slot: Slot { key, title, ..Slot::default() }, context, value: T::default() }
    }

    pub fn key(&self) -> &str {
        &self.slot.key
    }

    /// Whether the value is more than the default: it was loaded or changed.
    pub fn is_used(&self) -> bool {
        self.slot.used
    }

    pub fn is_settled(&self) -> bool {
        self.slot.is_settled()
    }

    /// Changes the newest value and saves it.
    pub fn update<R>(&mut self, storage: &mut Storage, change: impl FnOnce(&mut T) -> R) -> R {
        (self as &mut dyn Record).refresh(storage);
        let result = change(&mut self.value);
        (self as &mut dyn Record).write(storage);
        result
    }

    /// For a change that another record holds too, or that the caller goes on to write.
    pub fn in_memory(&mut self) -> &mut T {
        &mut self.value
    }

    pub fn json_of(&self, value: &T) -> String {
        let version = version::latest(T::migrations(&self.context));
        format!("{{\"version\":{version},\"data\":{}}}", serde_json::to_string(value).unwrap_or_default())
    }

    /// Validates a record wholly.
    pub fn value_of(&self, record: &Value) -> Result<T, Fault> {
        let data = version::upgrade(record, T::migrations(&self.context))?;
        let value = T::deserialize(&*data).map_err(|error| Fault::Damaged(error.into()))?;
        value.check(&self.context).map_err(Fault::Damaged)?;
        Ok(value)
    }
}

impl<T: Contents> Deref for Saved<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Contents> Record for Saved<T> {
    fn slot(&mut self) -> &mut Slot {
        &mut self.slot
    }

    fn encode(&self) -> String {
        self.json_of(&self.value)
    }

    fn decode(&mut self, record: &Value, how: Use) -> Result<(), Fault> {
        let stored = self.value_of(record)?;
        if how != Use::Nothing {
            let unsaved = std::mem::replace(&mut self.value, stored);
            if how == Use::Rejoin {
                self.value.merge(unsaved);
            }
        }
        Ok(())
    }
}
