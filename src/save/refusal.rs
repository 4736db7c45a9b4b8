//! Why a file is not imported.

use super::storage::WriteError;
use super::version::Fault;
use crate::words::{Text, text};

pub enum Refusal {
    TooLarge,
    TooBulky,
    NotText,
    CutShort,
    Garbled { line: usize },
    Foreign,
    Empty,
    OnlyUnknown { names: Text },
    File(Fault),
    Record { title: Text, fault: Fault },
    NewerHere { title: Text },
    NotStored(WriteError),
}

impl Refusal {
    /// Whether an update of the app would help.
    pub fn is_for_newer(&self) -> bool {
        matches!(
            self,
            Refusal::File(Fault::Newer)
                | Refusal::Record { fault: Fault::Newer, .. }
                | Refusal::NewerHere { .. }
                | Refusal::OnlyUnknown { .. }
        )
    }
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Text {
        match refusal {
            Refusal::TooLarge => text!(import_too_large),
            Refusal::TooBulky => text!(import_too_bulky),
            Refusal::NotText => text!(import_not_text),
            Refusal::CutShort => text!(import_cut_short),
            Refusal::Garbled { line } => text!(import_garbled, line = line.to_string()),
            Refusal::Foreign => text!(import_foreign),
            Refusal::Empty => text!(import_empty),
            Refusal::OnlyUnknown { names } => text!(import_only_unknown, names),
            Refusal::File(Fault::Newer) => text!(import_newer),
            Refusal::File(Fault::Damaged(cause)) => text!(import_damaged, cause),
            Refusal::Record { title, fault: Fault::Newer } => text!(import_record_newer, record = title),
            Refusal::Record { title, fault: Fault::Damaged(cause) } => {
                text!(import_record_damaged, record = title, cause)
            }
            Refusal::NewerHere { title } => text!(import_newer_here, record = title),
            Refusal::NotStored(cause) => text!(import_not_stored, cause),
        }
    }
}
