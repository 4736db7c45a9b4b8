//! Import: a file of records, validated wholly and then stored wholly.

use super::export::{APP, VERSION};
use super::parse;
use super::record::Record;
use super::refusal::Refusal;
use super::storage::{Storage, WriteError};
use super::version;
use crate::words::format::{lines, list, quoted};
use crate::words::{Text, text};
use serde_json::Value;
use serde_json::error::Category;

/// The largest file that import reads, in bytes. A shell need pass on no more than one byte beyond it.
pub const IMPORT_LIMIT: usize = 5_000_000;
/// Of the unknown records, which can be countless.
const MOST_NAMED: usize = 5;

/// A file that has been validated wholly.
pub struct Archive {
    /// Each record's key and JSON.
    records: Vec<(String, String)>,
    /// The titles of the records here that it would replace, and of those that are still blank.
    replaced: Vec<Text>,
    added: Vec<Text>,
    /// The keys in it that this release does not know.
    unknown: Vec<String>,
}

impl Archive {
    pub fn read(file: &[u8], mut records: Vec<&mut dyn Record>) -> Result<Archive, Refusal> {
        let contents = parse_file(file)?;
        let (mut found, mut replaced, mut added, mut unknown) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (key, json) in contents.get("records").and_then(Value::as_object).into_iter().flatten() {
            let known = records.iter_mut().find_map(|record| (record.slot().key == *key).then_some(record));
            let Some(record) = known else {
                unknown.push(key.clone());
                continue;
            };
            let title = record.slot().title.clone();
            let json = record.recode(json).map_err(|fault| Refusal::Record { title: title.clone(), fault })?;
            if record.slot().is_newer() {
                return Err(Refusal::NewerHere { title });
            }
            if record.is_blank() { &mut added } else { &mut replaced }.push(title);
            found.push((key.clone(), json));
        }
        match (&found[..], &unknown[..]) {
            ([], []) => Err(Refusal::Empty),
            ([], _) => Err(Refusal::OnlyUnknown { names: some_of(&unknown) }),
            _ => Ok(Archive { records: found, replaced, added, unknown }),
        }
    }

    /// What importing it would do, for the player to agree to.
    pub fn summary(&self) -> Text {
        let mut sentences = vec![match self.replaced[..] {
            [] => text!(import_replaces_nothing),
            _ => text!(import_replaces, records = list(self.replaced.clone())),
        }];
        if !self.added.is_empty() {
            sentences.push(text!(import_adds, records = list(self.added.clone())));
        }
        if !self.unknown.is_empty() {
            sentences.push(text!(import_skips, names = some_of(&self.unknown)));
        }
        lines(sentences)
    }

    /// Stores all of it or none. The records must be in step with the store.
    pub fn apply(&self, records: Vec<&mut dyn Record>, storage: &mut Storage) -> Result<(), Refusal> {
        let mut changes = Vec::new();
        let mut entries = Vec::new();
        for record in records {
            let Some((key, json)) = self.records.iter().find(|(key, _)| *key == record.slot().key) else { continue };
            if let Some(cause) = record.slot().barrier() {
                return Err(Refusal::NotStored(cause));
            }
            changes.push((record, json));
            entries.push((key.as_str(), json.as_str()));
        }
        storage.store.write_all(&entries).map_err(|cause| Refusal::NotStored(WriteError::Store(cause)))?;
        for (record, json) in changes {
            record.adopt_stored(json, storage);
        }
        Ok(())
    }
}

fn some_of(keys: &[String]) -> Text {
    let names = list(keys.iter().take(MOST_NAMED).map(|key| quoted(key)));
    match keys.len().saturating_sub(MOST_NAMED) {
        0 => names,
        count => text!(import_more_names, names, count),
    }
}

fn parse_file(file: &[u8]) -> Result<Value, Refusal> {
    if file.len() > IMPORT_LIMIT {
        return Err(Refusal::TooLarge);
    }
    let contents = parse(file).map_err(|error| match error.classify() {
        Category::Eof => Refusal::CutShort,
        _ if str::from_utf8(file).is_err() => Refusal::NotText,
        _ => Refusal::Garbled { line: error.line() },
    })?;
    if contents["app"] != APP {
        return Err(Refusal::Foreign);
    }
    version::read(&contents, VERSION).map_err(Refusal::File)?;
    Ok(contents)
}
