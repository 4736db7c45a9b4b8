//! The saves, for a command. Reading them can set damage aside and restore a copy; here that stays in memory, and reaches
//! the files only together with an import.

use crate::store::FileStore;
use connect_it::Store;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub struct HeldStore {
    files: FileStore,
    /// What each changed key would hold.
    changes: BTreeMap<String, Option<String>>,
    damaged: Vec<String>,
    is_released: bool,
    /// All that have been asked for, which tells what the app's saves are called.
    pub keys: Rc<RefCell<BTreeSet<String>>>,
}

impl HeldStore {
    pub fn new(files: FileStore) -> HeldStore {
        HeldStore { files, changes: BTreeMap::new(), damaged: Vec::new(), is_released: false, keys: Rc::default() }
    }
}

impl Store for HeldStore {
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.keys.borrow_mut().insert(key.into());
        match self.changes.get(key) {
            Some(value) => Ok(value.clone().map(String::into_bytes)),
            None => self.files.read(key),
        }
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), String> {
        if self.is_released {
            return self.files.write(key, value);
        }
        self.changes.insert(key.into(), Some(value.into()));
        Ok(())
    }

    fn set_aside(&mut self, key: &str) -> Result<String, String> {
        if self.is_released {
            return self.files.set_aside(key);
        }
        self.changes.insert(key.into(), None);
        self.damaged.push(key.into());
        Ok(format!("{key}.damaged"))
    }

    fn write_all(&mut self, entries: &[(&str, &str)]) -> Result<(), String> {
        let held = self.changes.iter().filter_map(|(key, value)| Some((key.as_str(), value.as_deref()?)));
        self.files.set_aside_and_write_all(&self.damaged, &Vec::from_iter(held.chain(entries.iter().copied())))?;
        self.changes.clear();
        self.damaged.clear();
        self.is_released = true;
        Ok(())
    }

    fn trouble(&self) -> Option<String> {
        self.files.trouble()
    }
}
