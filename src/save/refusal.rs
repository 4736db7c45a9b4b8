//! Why a file is not imported, and what the player can do about it.

use super::version::Fault;
use std::fmt;

const CHOOSE_ANOTHER: &str = "Choose a file that Export made, named connect-it-DATE.json";
const EXPORT_AGAIN: &str = "Export it again, or choose an earlier export";
const UPDATE: &str = "Update the app, then import again";

pub enum Refusal {
    TooLarge,
    NotText,
    CutShort,
    Garbled { line: usize },
    Foreign,
    Empty,
    OnlyUnknown { names: String },
    File(Fault),
    Record { title: String, fault: Fault },
    NewerHere { title: String },
    NotStored { cause: String },
}

/// The records' own checks speak plainly. Serde's name Rust's types and the format's fields.
fn plainly(cause: &str) -> String {
    if cause.starts_with("missing field") {
        "a part of it is missing".into()
    } else if cause.contains("expected") {
        "a value in it is of the wrong kind".into()
    } else {
        cause.chars().take(120).collect()
    }
}

fn describe(subject: &str, fault: &Fault) -> (String, &'static str) {
    match fault {
        Fault::Newer => (format!("{subject} is from a newer version of the app"), UPDATE),
        Fault::Damaged(cause) => (format!("{subject} is damaged: {}", plainly(cause)), EXPORT_AGAIN),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        let (cause, remedy) = match self {
            Refusal::TooLarge => ("it is larger than 5 MB, which no export is".into(), CHOOSE_ANOTHER),
            Refusal::NotText => {
                ("it is not UTF-8 text".into(), "Choose an export as it was made, or save it as UTF-8 in your editor")
            }
            Refusal::CutShort => ("it is empty or cut short".into(), EXPORT_AGAIN),
            Refusal::Garbled { line } => (format!("it is no export, or is damaged in line {line}"), CHOOSE_ANOTHER),
            Refusal::Foreign => ("it is not a Connect-it! export".into(), CHOOSE_ANOTHER),
            Refusal::Empty => ("it holds no records".into(), EXPORT_AGAIN),
            Refusal::OnlyUnknown { names } => (format!("it holds only records that are unknown here: {names}"), UPDATE),
            Refusal::File(fault) => describe("it", fault),
            Refusal::Record { title, fault } => describe(&format!("its {title} record"), fault),
            Refusal::NewerHere { title } => {
                (format!("it would replace the {title} save here, which is from a newer version of the app"), UPDATE)
            }
            Refusal::NotStored { cause } => {
                (cause.clone(), "Your saves are as they were. Make room or allow saving, then import again")
            }
        };
        write!(text, "The file was not imported: {cause}. {remedy}.")
    }
}
