//! One saved value, kept in step with the store: never written over something newer, damaged or unread.

use super::{Fault, VERSION, check_version, parse};
use crate::services::Services;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::ops::Deref;

const NEWER: &str = "the save is from a newer version";

/// What a record holds.
pub trait Contents: Default + Serialize + DeserializeOwned {
    /// What parsing does not check, for the record of a board of this `size` (zero if it has no board).
    fn check(&self, size: usize) -> Result<(), String>;
}

/// What is known of a record's place in the store.
#[derive(Default)]
pub struct Slot {
    pub key: String,
    /// Its name to the player.
    pub title: String,
    /// The stored bytes as last read or written. `None` before the first look.
    seen: Option<Option<Vec<u8>>>,
    /// Why those bytes must stay.
    barred: Option<String>,
    /// Whether the value is more than the default: it was loaded or changed.
    pub used: bool,
    /// Why the latest change is not in the store.
    pub unsaved: Option<String>,
}

impl Slot {
    pub fn is_newer(&self) -> bool {
        self.barred.as_deref() == Some(NEWER)
    }

    fn copy_key(&self) -> String {
        format!("{}.copy", self.key)
    }
}

/// A [`Saved`] of any type.
pub trait Record {
    fn slot(&mut self) -> &mut Slot;
    fn encode(&self) -> String;
    /// Validates a record's `data` wholly, and then makes it the value if `adopt`.
    fn take(&mut self, data: &Value, adopt: bool) -> Result<(), String>;
}

impl dyn Record + '_ {
    /// Validates a record wholly, and then makes it the value if `adopt`.
    pub fn decode(&mut self, record: &Value, adopt: bool) -> Result<(), Fault> {
        check_version(record)?;
        self.take(&record["data"], adopt).map_err(Fault::Damaged)
    }

    fn decode_text(&mut self, json: &[u8], adopt: bool) -> Result<(), Fault> {
        self.decode(&parse(json).map_err(|error| Fault::Damaged(error.to_string()))?, adopt)
    }

    /// Takes up what the store holds if that has changed, and retries a failed save. Returns whether it took any up.
    pub fn sync(&mut self, services: &mut Services) -> bool {
        let taken = self.refresh(services);
        if self.slot().unsaved.is_some() {
            self.write(services);
        }
        taken
    }

    fn refresh(&mut self, services: &mut Services) -> bool {
        let slot = self.slot();
        let found = match services.store.read(&slot.key) {
            Ok(found) => found,
            Err(cause) => {
                slot.barred = Some(cause);
                return false;
            }
        };
        let unchanged = slot.seen.as_ref() == Some(&found);
        if unchanged && (slot.barred.is_none() || slot.is_newer()) {
            return false;
        }
        let first_look = slot.seen.replace(found.clone()).is_none();
        slot.barred = None;
        let Some(json) = found else {
            // A record that vanishes under a running app is written again from memory.
            let taken = first_look && self.restore_copy(services);
            if self.slot().used {
                self.write(services);
            }
            return taken;
        };
        // The same bytes, only unreadable for a while, must not replace moves made since.
        match self.decode_text(&json, !unchanged) {
            Ok(()) if unchanged => false,
            Ok(()) => {
                (self.slot().used, self.slot().unsaved) = (true, None);
                true
            }
            Err(Fault::Newer) => {
                self.bar_as_newer(services);
                false
            }
            Err(Fault::Damaged(_)) => self.recover(services, !unchanged),
        }
    }

    fn bar_as_newer(&mut self, services: &mut Services) {
        let slot = self.slot();
        slot.barred = Some(NEWER.into());
        services.notices.show(format!("{}: {NEWER} of the app. It is left untouched; update to use it.", slot.title));
    }

    fn restore_copy(&mut self, services: &mut Services) -> bool {
        let key = self.slot().copy_key();
        let Ok(Some(json)) = services.store.read(&key) else { return false };
        match self.decode_text(&json, true) {
            Ok(()) => {
                self.slot().used = true;
                return true;
            }
            Err(Fault::Newer) => self.bar_as_newer(services),
            Err(Fault::Damaged(_)) => self.slot().barred = services.store.set_aside(&key).err(),
        }
        false
    }

    /// Sets the damaged record aside and goes on from memory or the copy.
    fn recover(&mut self, services: &mut Services, tell: bool) -> bool {
        let taken = !self.slot().used && self.restore_copy(services);
        let slot = self.slot();
        let fate = match services.store.set_aside(&slot.key) {
            Ok(name) => {
                slot.seen = Some(None);
                format!("was set aside as {name}")
            }
            Err(cause) => {
                slot.barred = Some(cause);
                "is left as it is".into()
            }
        };
        if tell {
            let outcome = if slot.used { "The last good copy is in use." } else { "There was no good copy." };
            services.notices.show(format!("{}: the save was damaged and {fate}. {outcome}", slot.title));
        }
        if slot.used {
            self.write(services);
        }
        taken
    }

    /// Saves the value, and a copy of it against damage.
    pub fn write(&mut self, services: &mut Services) {
        let json = self.encode();
        let slot = self.slot();
        slot.used = true;
        slot.unsaved = slot.barred.clone().or_else(|| services.store.write(&slot.key, &json).err());
        if slot.unsaved.is_none() {
            // Without room for the copy the game is still saved, and an older copy stays.
            let _ = services.store.write(&slot.copy_key(), &json);
            slot.seen = Some(Some(json.into_bytes()));
        }
    }
}

pub struct Saved<T> {
    slot: Slot,
    size: usize,
    value: T,
}

impl<T: Contents> Saved<T> {
    /// The default value, until the first `sync`.
    pub fn new(key: String, title: String, size: usize) -> Saved<T> {
        Saved { slot: Slot { key, title, ..Slot::default() }, size, value: T::default() }
    }

    /// Changes the newest value and saves it.
    pub fn update<R>(&mut self, services: &mut Services, change: impl FnOnce(&mut T) -> R) -> R {
        (self as &mut dyn Record).refresh(services);
        let result = change(&mut self.value);
        (self as &mut dyn Record).write(services);
        result
    }
}

impl<T> Deref for Saved<T> {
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
        format!("{{\"version\":{VERSION},\"data\":{}}}", serde_json::to_string(&self.value).unwrap_or_default())
    }

    fn take(&mut self, data: &Value, adopt: bool) -> Result<(), String> {
        let value = T::deserialize(data).map_err(|error| error.to_string())?;
        value.check(self.size)?;
        if adopt {
            self.value = value;
        }
        Ok(())
    }
}
