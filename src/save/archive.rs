//! Import: a file of records, validated wholly and then stored wholly.

use super::bulk::is_too_bulky;
use super::entry::{Entry, Way, barrier_of, entry_of, title_of, write_all};
use super::export::{APP, VERSION};
use super::gains::Gains;
use super::last_import::LastImport;
use super::parse;
use super::refusal::Refusal;
use super::storage::Storage;
use super::version;
use crate::words::format::{lines, list, quoted, sentences};
use crate::words::{Text, text};
use serde_json::error::Category;
use serde_json::{Map, Value};

/// The largest file that import reads, in bytes. A shell need pass on no more than one byte beyond it.
pub const IMPORT_LIMIT: usize = 5_000_000;
/// Of the unknown records, which can be countless.
const MOST_NAMED: usize = 5;

/// A file that has been validated wholly.
#[derive(Default)]
pub struct Archive {
    /// Its entries, by their keys.
    entries: Vec<(String, Value)>,
    /// The keys in it that this release does not know.
    unknown: Vec<String>,
    merge_gains: Gains,
    /// Games for which even a merged shelf has no room.
    merge_drops: usize,
    /// The titles of the entries here that it would replace, and of those that are still blank.
    replaced: Vec<Text>,
    added: Vec<Text>,
    replace_losses: Gains,
}

impl Archive {
    pub fn read(file: &[u8], entries: &mut [&mut dyn Entry]) -> Result<Archive, Refusal> {
        let mut archive = Archive::default();
        let records = records_in(file)?;
        // All first, since working out the changes takes several times the memory.
        for (key, json) in &records {
            entry_of(key, entries).map_or(Ok(()), |entry| check(json, entry))?;
        }
        for (key, json) in records {
            match entry_of(&key, entries) {
                Some(entry) => archive.add(key, json, entry)?,
                None => archive.unknown.push(key),
            }
        }
        match (&archive.entries[..], &archive.unknown[..]) {
            ([], []) => Err(Refusal::Empty),
            ([], unknown) => Err(Refusal::OnlyUnknown { names: some_of(unknown) }),
            _ => Ok(archive),
        }
    }

    fn add(&mut self, key: String, json: Value, entry: &mut dyn Entry) -> Result<(), Refusal> {
        let title = title_of(entry);
        let change = |way| entry.import(&json, way).map_err(|fault| Refusal::Record { title: title.clone(), fault });
        let (merge, replace) = (change(Way::Merge)?, change(Way::Replace)?);
        self.merge_gains += merge.gains;
        self.merge_drops += merge.losses.games;
        self.replace_losses += replace.losses;
        if entry.is_blank() {
            self.added.push(title);
        } else if !replace.is_skipped {
            self.replaced.push(title);
        }
        self.entries.push((key, json));
        Ok(())
    }

    fn skipped(&self) -> Option<Text> {
        (!self.unknown.is_empty()).then(|| text!(import_skips, names = some_of(&self.unknown)))
    }

    /// What importing it this way would do, for the player to agree to.
    pub fn summary(&self, way: Way) -> Text {
        if way == Way::Merge {
            let drops = (self.merge_drops > 0).then(|| text!(merge_drops, count = self.merge_drops));
            return lines([sentences(self.merge_gains.of_a_merge())].into_iter().chain(drops).chain(self.skipped()));
        }
        let replaces = match self.replaced[..] {
            [] => text!(import_replaces_nothing),
            _ => text!(import_replaces, records = list(self.replaced.clone())),
        };
        let adds = (!self.added.is_empty()).then(|| text!(import_adds, records = list(self.added.clone())));
        lines([replaces].into_iter().chain(adds).chain(self.replace_losses.as_losses()).chain(self.skipped()))
    }

    /// How replacing differs from merging, if anything here is at stake.
    pub fn warning(&self) -> Option<Text> {
        let replaces = text!(import_replace_instead, records = list(self.replaced.clone()));
        (!self.replaced.is_empty()).then(|| sentences([replaces].into_iter().chain(self.replace_losses.as_losses())))
    }

    /// Stores all of it or none. The entries must be in step with the store.
    pub fn apply(&self, way: Way, entries: &mut [&mut dyn Entry], storage: &mut Storage) -> Result<(), Refusal> {
        let (mut writes, mut last_import) = (Vec::new(), LastImport::default());
        for (key, json) in &self.entries {
            let Some(entry) = entry_of(key, entries) else { continue };
            if let Some(cause) = barrier_of(entry) {
                return Err(Refusal::NotStored(cause));
            }
            let title = title_of(entry);
            let change = entry.import(json, way).map_err(|fault| Refusal::Record { title, fault })?;
            if !change.writes.is_empty() {
                last_import.add(key, &entry.export(), &change.trace);
            }
            writes.extend(change.writes);
        }
        if writes.is_empty() {
            return Ok(());
        }
        // One that brings nothing, such as the same file again, leaves the way back as it is.
        if way == Way::Replace || self.merge_gains != Gains::default() {
            writes.insert(0, last_import.record());
        }
        write_all(&writes, entries, storage).map_err(Refusal::NotStored)
    }
}

fn check(json: &Value, entry: &mut dyn Entry) -> Result<(), Refusal> {
    let title = title_of(entry);
    match entry.check(json) {
        Err(fault) => Err(Refusal::Record { title, fault }),
        Ok(()) if entry.records().into_iter().any(|it| it.slot().is_newer()) => Err(Refusal::NewerHere { title }),
        Ok(()) => Ok(()),
    }
}

fn some_of(keys: &[String]) -> Text {
    let names = list(keys.iter().take(MOST_NAMED).map(|key| quoted(key)));
    match keys.len().saturating_sub(MOST_NAMED) {
        0 => names,
        count => text!(import_more_names, names, count),
    }
}

fn records_in(file: &[u8]) -> Result<Map<String, Value>, Refusal> {
    if file.len() > IMPORT_LIMIT {
        return Err(Refusal::TooLarge);
    }
    if is_too_bulky(file) {
        return Err(Refusal::TooBulky);
    }
    let mut contents = parse(file).map_err(|error| match error.classify() {
        Category::Eof => Refusal::CutShort,
        _ if str::from_utf8(file).is_err() => Refusal::NotText,
        _ => Refusal::Garbled { line: error.line() },
    })?;
    if contents["app"] != APP {
        return Err(Refusal::Foreign);
    }
    version::read(&contents, VERSION).map_err(Refusal::File)?;
    Ok(contents.get_mut("records").and_then(Value::as_object_mut).map(std::mem::take).unwrap_or_default())
}
