//! Where records are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Storage by key. An error is a cause in plain words, which the player will see.
pub trait Store {
    /// What was last written under `key`, by this app or another.
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the value whole or not at all.
    fn write(&mut self, key: &str, value: &str) -> Result<(), String>;

    /// Moves the value to a new key, where nothing will overwrite it, and returns that key.
    fn set_aside(&mut self, key: &str) -> Result<String, String>;

    /// Leaves nothing under `key`. By default the value is set aside.
    fn remove(&mut self, key: &str) -> Result<(), String> {
        self.set_aside(key).map(drop)
    }

    /// Writes all of these keys and values, or none. By default they are written in turn, and taken back if one fails.
    fn write_all(&mut self, entries: &[(&str, &str)]) -> Result<(), String> {
        let earlier: Vec<_> = entries.iter().map(|(key, _)| self.read(key)).collect::<Result<_, _>>()?;
        for (written, (key, value)) in entries.iter().enumerate() {
            let Err(cause) = self.write(key, value) else { continue };
            // Backwards, so that each step leads to a state for which there was room.
            for ((key, _), earlier) in entries[..written].iter().zip(&earlier).rev() {
                let _ = match earlier {
                    Some(value) => self.write(key, &String::from_utf8_lossy(value)),
                    None => self.remove(key),
                };
            }
            return Err(cause);
        }
        Ok(())
    }

    /// For a store that writes in the background: why accepted writes are not landing.
    fn trouble(&self) -> Option<String> {
        None
    }
}

/// A store that lasts as long as its clones, which all share one content.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Store for MemoryStore {
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(key.to_owned(), value.into());
        Ok(())
    }

    fn set_aside(&mut self, key: &str) -> Result<String, String> {
        let mut values = self.0.borrow_mut();
        let mut names = (1..).map(|number| format!("{key}.damaged-{number}"));
        let name = names.find(|name| !values.contains_key(name)).unwrap_or_default();
        let value = values.remove(key).unwrap_or_default();
        values.insert(name.clone(), value);
        Ok(name)
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }
}
