//! The store, with what has been found wrong in it.

use super::store::Store;
use crate::words::format::{recognised, sentences, system_cause};
use crate::words::{Text, text};

pub struct Storage {
    pub store: Box<dyn Store>,
    /// Those that the player has not been told of yet.
    pub findings: Vec<Finding>,
}

/// About the record of this `title`.
pub enum Finding {
    Newer { title: Text },
    Damaged { title: Text, set_aside_as: Option<String>, restored: bool },
}

impl From<Finding> for Text {
    fn from(finding: Finding) -> Text {
        match finding {
            Finding::Newer { title } => text!(save_newer, record = title),
            Finding::Damaged { title, set_aside_as, restored } => {
                let damage = match set_aside_as {
                    Some(name) => text!(save_set_aside, record = title, name),
                    None => text!(save_left_damaged, record = title),
                };
                sentences([damage, if restored { text!(save_copy_in_use) } else { text!(save_no_copy) }])
            }
        }
    }
}

/// Why a record is not written.
#[derive(Clone)]
pub enum WriteError {
    /// It would replace one from a newer version.
    Newer,
    /// For this cause, which the store has put into words.
    Store(String),
}

impl From<WriteError> for Text {
    fn from(error: WriteError) -> Text {
        match error {
            WriteError::Newer => text!(store_newer),
            WriteError::Store(cause) => store_cause(cause),
        }
    }
}

/// A store gives its cause as a string. Those of our own stores are known by their English, and so can be translated.
fn store_cause(cause: String) -> Text {
    let in_brackets = cause.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')')).unwrap_or_default();
    let known = [
        text!(store_browser_full),
        text!(store_browser_blocks),
        text!(store_disk_full),
        text!(store_folder_unusable, cause = system_cause(in_brackets.into())),
    ];
    recognised(cause, &known)
}
