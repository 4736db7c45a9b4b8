//! Export and import: all records as one file.

use super::parse;
use super::record::Record;
use super::storage::Storage;
use super::version::{self, Fault};
use crate::format::quoted;
use serde_json::Value;
use serde_json::error::Category;

/// The largest file that import reads, in bytes. A shell need pass on no more than one byte beyond it.
pub const IMPORT_LIMIT: usize = 5_000_000;
/// Of the file around the records, which have their own.
const VERSION: usize = 1;
/// Of the unknown records, which can be countless.
const MOST_NAMED: usize = 5;
const APP: &str = "connect-it";

/// One record a line. One from a newer version is left out, since only a stand-in for it is in memory.
pub fn export(records: Vec<&mut dyn Record>) -> String {
    let mut lines = Vec::new();
    for record in records {
        if record.slot().used && !record.slot().is_newer() {
            let json = record.encode();
            lines.push(format!("\"{}\":{json}", record.slot().key));
        }
    }
    format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"records\":{{\n{}\n}}}}\n", lines.join(",\n"))
}

/// A file that has been validated wholly.
pub struct Archive {
    /// Each record's key and JSON.
    records: Vec<(String, Value)>,
    /// What importing it would do, for the player to agree to.
    pub summary: String,
}

impl Archive {
    pub fn read(file: &[u8], mut records: Vec<&mut dyn Record>) -> Result<Archive, String> {
        let contents = parse_file(file)?;
        let (mut found, mut replaced, mut added, mut unknown) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (key, json) in contents.get("records").and_then(Value::as_object).into_iter().flatten() {
            let known = records.iter_mut().find_map(|record| (record.slot().key == *key).then_some(record));
            let Some(record) = known else {
                unknown.push(quoted(key));
                continue;
            };
            let title = record.slot().title.clone();
            record.decode(json, false).map_err(|fault| match fault {
                Fault::Newer => format!("its {title} record is from a newer version of the app"),
                Fault::Damaged(cause) => {
                    let cause: String = cause.chars().take(120).collect();
                    format!("its {title} record is damaged: {cause}")
                }
            })?;
            if record.slot().is_newer() {
                return Err(format!(
                    "it would replace the {title} save here, which is from a newer version of the app"
                ));
            }
            if record.is_blank() { &mut added } else { &mut replaced }.push(title);
            found.push((key.clone(), json.clone()));
        }
        if unknown.len() > MOST_NAMED {
            unknown[MOST_NAMED] = format!("and {} more", unknown.len() - MOST_NAMED);
            unknown.truncate(MOST_NAMED + 1);
        }
        match (&found[..], &unknown[..]) {
            ([], []) => return Err("it holds no records".into()),
            ([], _) => return Err(format!("it holds only records that are unknown here: {}", unknown.join(", "))),
            _ => {}
        }
        let mut sentences = Vec::from_iter(replaced.is_empty().then(|| "It replaces nothing.".to_owned()));
        for (verb, names) in [("replaces", replaced), ("adds", added), ("skips what is unknown here", unknown)] {
            let list = names.join(", ");
            let stop = if list.ends_with('!') { "" } else { "." };
            sentences.extend((!names.is_empty()).then(|| format!("It {verb}: {list}{stop}")));
        }
        Ok(Archive { records: found, summary: sentences.join("\n") })
    }

    pub fn apply(&self, records: Vec<&mut dyn Record>, storage: &mut Storage) {
        for record in records {
            if let Some((_, json)) = self.records.iter().find(|(key, _)| *key == record.slot().key) {
                record.sync(storage);
                if record.decode(json, true).is_ok() {
                    record.write(storage);
                }
            }
        }
    }
}

fn parse_file(file: &[u8]) -> Result<Value, String> {
    if file.len() > IMPORT_LIMIT {
        return Err("it is larger than 5 MB".into());
    }
    str::from_utf8(file).map_err(|_| "it is not UTF-8 text")?;
    let contents = parse(file).map_err(|error| match error.classify() {
        Category::Eof => "it is empty or cut short".into(),
        _ if error.to_string().starts_with("recursion") => "it is nested too deeply".into(),
        _ => format!("it is not JSON: {error}"),
    })?;
    if contents["app"] != APP {
        return Err("it is not a Connect-it! export".into());
    }
    match version::read(&contents, VERSION) {
        Ok(_) => Ok(contents),
        Err(Fault::Newer) => Err("it is from a newer version of the app".into()),
        Err(Fault::Damaged(cause)) => Err(cause),
    }
}
