//! The one scale of sizes. Headings, numbers and buttons are bold, and the rest is not.
//!
//! Other sizes come only of words that have too little room, and of numbers on tiles, which grow with those.

use crate::drawing::font::Font;

pub const NOTE: Font = Font::regular(12.0);
pub const SMALL: Font = Font::regular(14.0);
pub const BODY: Font = Font::regular(16.0);

pub const SMALL_LABEL: Font = Font::bold(14.0);
pub const LABEL: Font = Font::bold(16.0);
pub const HEADING: Font = Font::bold(20.0);
pub const TITLE: Font = Font::bold(24.0);
pub const FIGURE: Font = Font::bold(32.0);
pub const DISPLAY: Font = Font::bold(44.0);

/// The largest bold one for a line of this height.
pub fn filling(height: f32) -> Font {
    [DISPLAY, FIGURE, TITLE, HEADING, LABEL].into_iter().find(|font| font.size <= height).unwrap_or(SMALL_LABEL)
}

#[cfg(test)]
mod tests {
    use crate::drawing::font::Forms;
    use crate::words::Language;
    use std::collections::BTreeSet;

    #[test]
    fn every_character_of_every_language_has_a_glyph_in_that_languages_forms() {
        for language in Language::all() {
            let characters = language.characters().chain(language.name().chars());
            let lacking = BTreeSet::from_iter(characters.filter(|&it| !Forms::of(language.tag()).has_own(it)));
            assert!(lacking.is_empty(), "{} lacks {lacking:?}: run `cargo languages`", language.tag());
        }
    }
}
