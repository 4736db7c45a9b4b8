//! The store, with what has been found wrong in it.

use super::store::Store;
use std::fmt;

pub struct Storage {
    pub store: Box<dyn Store>,
    /// Those that the player has not been told of yet.
    pub findings: Vec<Finding>,
}

/// About the record of this `title`.
pub enum Finding {
    Newer { title: String },
    Damaged { title: String, set_aside_as: Option<String>, restored: bool },
}

impl fmt::Display for Finding {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Finding::Newer { title } => {
                write!(
                    text,
                    "{title}: the save is from a newer version of the app. It is left untouched; update to use it."
                )
            }
            Finding::Damaged { title, set_aside_as, restored } => {
                let outcome = if *restored { "The last good copy is in use." } else { "There was no good copy." };
                match set_aside_as {
                    Some(name) => write!(text, "{title}: the save was damaged and was set aside as {name}. {outcome}"),
                    None => write!(text, "{title}: the save was damaged and is left as it is. {outcome}"),
                }
            }
        }
    }
}
