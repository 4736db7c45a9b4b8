//! The typefaces: how wide text is, where its lines break, and the outlines of its glyphs.

mod glyph;
mod lines;
mod outlines;

use glyph::em;
pub use glyph::{Forms, Glyph, composed, segments};
pub use lines::breaks;
pub use outlines::Segment;

/// The height of capitals and digits.
pub const CAP_HEIGHT: f32 = 0.705;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// The typeface at one size and weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub weight: Weight,
}

impl Font {
    pub const fn regular(size: f32) -> Font {
        Font { size, weight: Weight::Regular }
    }

    pub const fn bold(size: f32) -> Font {
        Font { size, weight: Weight::Bold }
    }

    pub fn sized(self, size: f32) -> Font {
        Font { size, ..self }
    }

    /// Each glyph of `text` with its distance from the start, in ems.
    pub fn layout(self, text: &str) -> impl Iterator<Item = (Glyph, f32)> {
        let (mut pen, mut previous) = (0.0, Glyph::MISSING);
        text.chars().map(move |character| {
            let glyph = Glyph::of(character, self.weight);
            let x = pen + em(previous.kerning_before(glyph));
            (pen, previous) = (x + em(glyph.advance), glyph);
            (glyph, x)
        })
    }

    pub fn ems(self, text: &str) -> f32 {
        self.layout(text).last().map_or(0.0, |(glyph, x)| x + em(glyph.advance))
    }

    pub fn width(self, text: &str) -> f32 {
        self.ems(text) * self.size
    }

    /// Halfway between the leftmost and the rightmost ink, in ems.
    pub fn ink_middle(self, text: &str) -> f32 {
        let left = self.layout(text).next().map_or(0.0, |(glyph, _)| em(glyph.ink.0));
        let right = self.layout(text).last().map_or(0.0, |(glyph, x)| x + em(glyph.ink.1));
        (left + right) / 2.0
    }

    /// This, or the smaller one in which `text` fits into `room`.
    pub fn fit(self, text: &str, room: f32) -> Font {
        self.sized(self.size.min(room / self.ems(text).max(0.01)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_kerned_and_digits_are_not() {
        for font in [Font::regular(1.0), Font::bold(1.0)] {
            assert!(font.width("To") < font.width("T") + font.width("o") - 0.02);
            assert_eq!(font.width("11:17"), font.width("40:08"));
        }
    }

    #[test]
    fn the_weights_differ_in_width() {
        assert!(Font::regular(1.0).width("Connect") < Font::bold(1.0).width("Connect"));
    }
}
