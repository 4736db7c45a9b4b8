//! The tables that the build script makes of the catalogues. One is unpacked when its language is first used.

use super::marks::{MESSAGE_END, PLURAL_CATEGORIES, PPMD_MEMORY, PPMD_ORDER};
use ppmd_rust::Ppmd7Decoder;
use std::io::Read;
use std::sync::OnceLock;

enum Source {
    Plain(&'static str),
    Packed(&'static [u8]),
}

pub struct Catalogue {
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// For each number, its place in `PLURAL_CATEGORIES`. From 100 on they repeat by hundreds.
    plurals: [u8; 200],
    source: Source,
}

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// With a place for the pseudo-language.
static PATTERNS: [OnceLock<Vec<&str>>; LANGUAGES as usize + 1] = [const { OnceLock::new() }; _];

fn unpack(packed: &[u8]) -> Option<&'static str> {
    let mut text = String::new();
    Ppmd7Decoder::new(packed, PPMD_ORDER, PPMD_MEMORY).ok()?.read_to_string(&mut text).ok()?;
    Some(text.leak())
}

impl Catalogue {
    pub fn at(index: u8) -> &'static Catalogue {
        &CATALOGUES[usize::from(index)]
    }

    /// Of each message of the catalogue at `index`.
    pub fn patterns(index: u8) -> &'static [&'static str] {
        PATTERNS[usize::from(index)].get_or_init(|| {
            let text = match Catalogue::at(index).source {
                Source::Plain(text) => text,
                Source::Packed(packed) => unpack(packed).expect("the build script has packed it"),
            };
            text.split_terminator(char::from(MESSAGE_END)).collect()
        })
    }

    /// The name of a number's plural category.
    pub fn plural(&self, number: u128) -> &'static str {
        let category = self.plurals[number.min(100 + number % 100) as usize];
        PLURAL_CATEGORIES[usize::from(category)]
    }
}
