//! The way back from the last import: each entry that it changed, as it was before.

use super::entry::{Entry, barrier_of, entry_of, write_all};
use super::gains::Gains;
use super::packed::{pack, unpack};
use super::parse;
use super::storage::{Storage, WriteError};
use super::version::{self, Fault};
use crate::words::{Text, text};

const KEY: &str = "before-import";
const VERSION: usize = 1;
/// Unpacked. It is several times what the fullest saves come to.
const MOST_BYTES: usize = 20_000_000;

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

    /// Its key and JSON. It can hold all saves, so it is packed and has no copy.
    pub(super) fn record(&self) -> (String, String) {
        let data = if self.lines.is_empty() { String::new() } else { pack(&format!("{{{}}}", self.lines.join(","))) };
        (KEY.into(), format!("{{\"version\":{VERSION},\"data\":\"{data}\"}}"))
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
        let packed = record["data"].as_str().filter(|packed| !packed.is_empty()).ok_or(Obstacle::Gone)?;
        let changed = unpack(packed, MOST_BYTES).and_then(|json| parse(&json).ok()).ok_or(Obstacle::Unusable)?;
        // First, since it makes room for the rest.
        let mut way_back = WayBack { writes: vec![LastImport::default().record()], losses: Gains::default() };
        for (key, earlier) in changed.as_object().ok_or(Obstacle::Unusable)? {
            let entry = entry_of(key, entries).ok_or(Obstacle::Unusable)?;
            if let Some(cause) = barrier_of(entry) {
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
