//! Export: all records as one file.

use super::entry::{Entry, title_of};
use super::record::Gap;
use crate::words::format::{groups, list};
use crate::words::{Language, Text, text};

pub(super) const APP: &str = "connect-it";
/// Of the file around the records, which have their own.
pub(super) const VERSION: usize = 1;

/// An exported file, with what to know before it takes the place of an earlier one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Export {
    /// `None` if there is no record to put in it.
    pub file: Option<String>,
    /// Whether it holds no more than untouched games and unchanged settings.
    pub is_blank: bool,
    /// The saves that could not be put in it, each with the reason.
    pub left_out: Option<String>,
}

pub fn file_of(lines: &[String]) -> String {
    format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"records\":{{\n{}\n}}}}\n", lines.join(",\n"))
}

/// One from a newer version is not, since only a stand-in for it is in memory.
fn is_exported(entry: &mut dyn Entry) -> bool {
    let mut records = entry.records();
    !records[0].slot().is_newer() && records.into_iter().any(|record| record.slot().used)
}

/// One entry a line.
pub fn export(entries: &mut [&mut dyn Entry]) -> Export {
    let mut lines = Vec::new();
    let mut is_blank = true;
    for entry in entries.iter_mut() {
        if is_exported(*entry) {
            let key = entry.records()[0].slot().key.clone();
            lines.push(format!("\"{key}\":{}", entry.export()));
            is_blank &= entry.is_blank();
        }
    }
    let left_out = left_out(entries).map(|saves| Language::ENGLISH.words(&saves));
    Export { file: (!lines.is_empty()).then(|| file_of(&lines)), is_blank, left_out }
}

/// The file for a link, with the scores of at most so many `days`. `None` if there is nothing to put in it.
pub fn essentials(entries: &mut [&mut dyn Entry], days: usize) -> Option<String> {
    let line = |entry: &mut &mut dyn Entry| {
        let record = entry.essentials(days)?;
        Some(format!("\"{}\":{record}", entry.records()[0].slot().key))
    };
    let lines = Vec::from_iter(entries.iter_mut().filter_map(line));
    (!lines.is_empty()).then(|| file_of(&lines))
}

/// What the export lacks of it for this reason, if anything.
fn lacking(gap: Gap, entry: &mut dyn Entry) -> Option<Text> {
    let has_gap = entry.records().into_iter().any(|record| record.slot().gap() == Some(gap));
    let record = title_of(entry);
    has_gap.then(|| if is_exported(entry) && !entry.is_blank() { text!(export_part_of, record) } else { record })
}

/// Whether the store has given nothing at all, so that there is no telling what it holds.
pub fn is_all_unreadable(entries: &mut [&mut dyn Entry]) -> bool {
    entries.iter_mut().flat_map(|entry| entry.records()).all(|record| record.slot().gap() == Some(Gap::Unreadable))
}

/// The saves that an export lacks, by their reasons.
pub fn left_out(entries: &mut [&mut dyn Entry]) -> Option<Text> {
    let mut found = Vec::new();
    for gap in [Gap::Newer, Gap::Damaged, Gap::Unreadable] {
        let records = list(entries.iter_mut().filter_map(|entry| lacking(gap, *entry)));
        found.extend((!records.is_empty()).then(|| match gap {
            Gap::Newer => text!(export_newer, records),
            Gap::Damaged => text!(export_damaged, records),
            Gap::Unreadable => text!(export_unreadable, records),
        }));
    }
    (!found.is_empty()).then(|| groups(found))
}
