//! Saves: named JSON records in a [`store::Store`], and the one file that carries them all.

pub mod archive;
mod bulk;
pub mod damage;
pub mod digits;
pub mod entry;
pub mod export;
pub mod gains;
pub mod last_import;
pub mod packed;
pub mod record;
pub mod refusal;
pub mod storage;
pub mod store;
pub mod version;

use serde_json::Value;

/// Typed values are then read from the `Value`, since a parser of text for each type would add much to the page.
fn parse(json: &[u8]) -> Result<Value, serde_json::Error> {
    serde_json::from_slice(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json))
}
