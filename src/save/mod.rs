//! Saves: named JSON records in a [`store::Store`], and the one file that carries them all.

pub mod archive;
pub mod record;
pub mod store;
pub mod text;

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The version of records and archives that this release writes.
const VERSION: u64 = 1;

/// Why a record or an archive cannot be used.
#[derive(Debug)]
pub enum Fault {
    Newer,
    Damaged(String),
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, serde_json::Error> {
    serde_json::from_slice(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json))
}

/// Read before anything else, since a newer version may have changed all the rest.
fn check_version(json: &[u8]) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    match parse::<Head>(json).map_err(|error| Fault::Damaged(error.to_string()))?.version {
        VERSION => Ok(()),
        0 => Err(Fault::Damaged("there is no version 0".into())),
        _ => Err(Fault::Newer),
    }
}
