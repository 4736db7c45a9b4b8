//! What is wrong with a damaged record.

use crate::words::{Text, text};
use std::fmt;

#[derive(Debug, PartialEq)]
pub enum Damage {
    NoVersion,
    PartMissing,
    WrongKind,
    /// It fails a check of its own kind of record.
    Invalid(Text),
}

impl Damage {
    /// For a record's own checks.
    pub fn unless(is_valid: bool, cause: Text) -> Result<(), Damage> {
        if is_valid { Ok(()) } else { Err(Damage::Invalid(cause)) }
    }
}

impl From<Damage> for Text {
    fn from(damage: Damage) -> Text {
        match damage {
            Damage::NoVersion => text!(damage_version),
            Damage::PartMissing => text!(damage_part_missing),
            Damage::WrongKind => text!(damage_wrong_kind),
            Damage::Invalid(cause) => cause,
        }
    }
}

/// Why a value is refused while it is being deserialised. Serde passes an error on only as a string, so this one is
/// written as JSON and read back on the other side. That needs a `Value` as the source, since text would add a position.
pub struct Rejection(Text);

impl Rejection {
    pub fn new(cause: impl Into<Text>) -> Rejection {
        Rejection(cause.into())
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(&self.0).unwrap_or_default())
    }
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Damage {
        let error = error.to_string();
        match serde_json::from_slice(error.as_bytes()) {
            Ok(cause) => Damage::Invalid(cause),
            // Serde tells its own kinds of error apart in no other way.
            Err(_) if error.starts_with("missing field") => Damage::PartMissing,
            Err(_) => Damage::WrongKind,
        }
    }
}
