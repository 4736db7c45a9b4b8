//! Export: all records as one file.

use super::record::{Gap, Record};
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

/// One record a line. One from a newer version is left out, since only a stand-in for it is in memory.
pub fn export(records: &mut [&mut dyn Record]) -> Export {
    let mut lines = Vec::new();
    let mut is_blank = true;
    for record in records.iter_mut() {
        if record.slot().used && !record.slot().is_newer() {
            let json = record.encode();
            lines.push(format!("\"{}\":{json}", record.slot().key));
            is_blank &= record.is_blank();
        }
    }
    let left_out = left_out(records).map(|saves| Language::ENGLISH.words(&saves));
    Export { file: (!lines.is_empty()).then(|| file_of(&lines)), is_blank, left_out }
}

/// The saves that an export lacks, by their reasons.
pub fn left_out(records: &mut [&mut dyn Record]) -> Option<Text> {
    let mut found = Vec::new();
    for gap in [Gap::Newer, Gap::Damaged, Gap::Unreadable] {
        let slots = records.iter_mut().map(|record| record.slot());
        let records = list(slots.filter(|slot| slot.gap() == Some(gap)).map(|slot| slot.title.clone()));
        found.extend((!records.is_empty()).then(|| match gap {
            Gap::Newer => text!(export_newer, records),
            Gap::Damaged => text!(export_damaged, records),
            Gap::Unreadable => text!(export_unreadable, records),
        }));
    }
    (!found.is_empty()).then(|| groups(found))
}
