//! Saves: named JSON records in a [`store::Store`], and the one file that carries them all.

pub mod archive;
pub mod record;
pub mod storage;
pub mod store;
pub mod text;

use serde_json::Value;

/// The version of records and archives that this release writes.
const VERSION: u64 = 1;

/// Why a record or an archive cannot be used.
#[derive(Debug)]
pub enum Fault {
    Newer,
    Damaged(String),
}

/// Typed values are then read from the `Value`, since a parser of text for each type would add much to the page.
fn parse(json: &[u8]) -> Result<Value, serde_json::Error> {
    serde_json::from_slice(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json))
}

/// Read before anything else, since a newer version may have changed all the rest.
fn check_version(json: &Value) -> Result<(), Fault> {
    match json["version"].as_u64() {
        Some(VERSION) => Ok(()),
        Some(1..) => Err(Fault::Newer),
        _ => Err(Fault::Damaged("it has no valid version".into())),
    }
}
