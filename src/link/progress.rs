//! A link that carries progress: its one field is a small export, packed.

use super::pasted::{plain, unbroken};

pub const FIELD: &str = "progress=";
/// Of the export. It is far more than any that the app makes.
pub const MOST_BYTES: usize = 100_000;

/// What follows the field in a text as it was pasted, in capitals. `None` if that is no such link.
pub fn value_in(text: &str) -> Option<String> {
    let text = plain(text, &[FIELD.trim_end_matches('=')]).ok()?;
    Some(unbroken(&text).split_once(FIELD)?.1.to_ascii_uppercase())
}
