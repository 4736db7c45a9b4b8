//! Export: all records as one file.

use super::record::{Gap, Record};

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
pub fn export(mut records: Vec<&mut dyn Record>) -> Export {
    let mut lines = Vec::new();
    let mut is_blank = true;
    for record in &mut records {
        if record.slot().used && !record.slot().is_newer() {
            let json = record.encode();
            lines.push(format!("\"{}\":{json}", record.slot().key));
            is_blank &= record.is_blank();
        }
    }
    Export { file: (!lines.is_empty()).then(|| file_of(&lines)), is_blank, left_out: left_out(records) }
}

fn left_out(mut records: Vec<&mut dyn Record>) -> Option<String> {
    let reasons =
        [(Gap::Newer, "from a newer version of the app"), (Gap::Damaged, "damaged"), (Gap::Unreadable, "unreadable")];
    let mut groups = Vec::new();
    for (gap, reason) in reasons {
        let slots = records.iter_mut().map(|record| record.slot());
        let titles: Vec<&str> = slots.filter(|slot| slot.gap() == Some(gap)).map(|slot| slot.title.as_str()).collect();
        groups.extend((!titles.is_empty()).then(|| format!("{} ({reason})", titles.join(", "))));
    }
    (!groups.is_empty()).then(|| groups.join("; "))
}
