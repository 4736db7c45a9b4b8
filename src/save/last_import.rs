//! The way back from the last import: each entry that it changed, as it was before.

use super::entry::{Entry, entry_of, write_all};
use super::gains::Gains;
use super::parse;
use super::storage::{Storage, WriteError};
use super::version::{self, Fault};
use crate::words::{Text, text};

const KEY: &str = "before-import";
const VERSION: usize = 1;

#[derive(Default)]
pub struct LastImport {
    lines: Vec<String>,
}

/// Why it is not taken back.
pub enum Obstacle {
    Gone,
    Unusable,
    Store(WriteError),
}

impl From<Obstacle> for Text {
    fn from(obstacle: Obstacle) -> Text {
        match obstacle {
            Obstacle::Gone => text!(take_back_gone),
            Obstacle::Unusable => text!(take_back_unusable),
            Obstacle::Store(cause) => text!(take_back_not_stored, cause),
        }
    }
}

impl From<Fault> for Obstacle {
    fn from(_: Fault) -> Obstacle {
        Obstacle::Unusable
    }
}

impl LastImport {
    pub(super) fn add(&mut self, key: &str, before: &str, trace: &str) {
        self.lines.push(format!("\"{key}\":{{\"before\":{before},\"trace\":{trace}}}"));
    }

    /// Its key and JSON. It has no copy, since it can be as large as all saves.
    pub(super) fn record(&self) -> (String, String) {
        (KEY.into(), format!("{{\"version\":{VERSION},\"data\":{{{}}}}}", self.lines.join(",")))
    }

    pub fn is_in(storage: &mut Storage) -> bool {
        matches!(storage.store.read(KEY), Ok(Some(json)) if json.len() > LastImport::default().record().1.len())
    }
}

/// Taking it back, worked out but not yet done.
pub struct WayBack {
    writes: Vec<(String, String)>,
    pub losses: Gains,
}

impl WayBack {
    /// The entries must be in step with the store.
    pub fn find(entries: &mut [&mut dyn Entry], storage: &mut Storage) -> Result<WayBack, Obstacle> {
        let stored = storage.store.read(KEY).map_err(|cause| Obstacle::Store(WriteError::Store(cause)))?;
        let record = parse(&stored.ok_or(Obstacle::Gone)?).map_err(|_| Obstacle::Unusable)?;
        version::read(&record, VERSION)?;
        let changed = record["data"].as_object().filter(|changed| !changed.is_empty()).ok_or(Obstacle::Gone)?;
        // First, since it makes room for the rest.
        let mut way_back = WayBack { writes: vec![LastImport::default().record()], losses: Gains::default() };
        for (key, earlier) in changed {
            let entry = entry_of(key, entries).ok_or(Obstacle::Unusable)?;
            if let Some(cause) = entry.records().into_iter().find_map(|record| record.slot().barrier()) {
                return Err(Obstacle::Store(cause));
            }
            let change = entry.take_back(&earlier["before"], &earlier["trace"])?;
            way_back.writes.extend(change.writes);
            way_back.losses += change.losses;
        }
        Ok(way_back)
    }

    pub fn take(self, entries: &mut [&mut dyn Entry], storage: &mut Storage) -> Result<(), Obstacle> {
        write_all(&self.writes, entries, storage).map_err(Obstacle::Store)
    }
}
