//! The typeface: how wide text is, and the outlines of its glyphs. Lengths are in ems unless a size is given.

/// The height of capitals and digits.
pub const CAP_HEIGHT: f32 = 0.705;
const UNITS_PER_EM: f32 = 1000.0;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    code: u16,
    advance: i16,
    ink: (i16, i16),
    outline: (u16, u16),
}

include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// Drawn for a character that the font lacks.
static PLACEHOLDER: Glyph = Glyph { code: 0, advance: 640, ink: (70, 570), outline: (0, 0) };
const HOLLOW_BOX: &[i16] = {
    const M: i16 = b'M' as i16;
    const L: i16 = b'L' as i16;
    &[M, 70, 0, L, 0, 705, L, 500, 0, L, 0, -705, M, -410, 90, L, 320, 0, L, 0, 525, L, -320, 0]
};

/// A piece of an outline, with y pointing down from the baseline.
pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    Quad([f32; 2], [f32; 2]),
}

impl Glyph {
    fn of(character: char) -> &'static Glyph {
        let found = GLYPHS.binary_search_by_key(&u32::from(character), |glyph| glyph.code.into());
        found.map_or(&PLACEHOLDER, |index| &GLYPHS[index])
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        let stream = if self.code == 0 { HOLLOW_BOX } else { &OUTLINES[self.outline.0.into()..self.outline.1.into()] };
        let (mut stream, mut x, mut y) = (stream.iter().copied(), 0, 0);
        std::iter::from_fn(move || {
            let verb = stream.next()?;
            let mut point = || {
                x += stream.next()?;
                y += stream.next()?;
                Some([em(x), em(-y)])
            };
            Some(match verb as u8 {
                b'M' => Segment::Move(point()?),
                b'L' => Segment::Line(point()?),
                _ => Segment::Quad(point()?, point()?),
            })
        })
    }
}

fn em(units: i16) -> f32 {
    f32::from(units) / UNITS_PER_EM
}

fn kerning(left: u16, right: u16) -> i16 {
    if left.max(right) > 0xff {
        return 0;
    }
    KERNING.binary_search_by_key(&(left << 8 | right), |pair| pair.0).map_or(0, |index| KERNING[index].1)
}

/// Each glyph of `text` with its distance from the start.
pub fn layout(text: &str) -> impl Iterator<Item = (&'static Glyph, f32)> {
    let (mut pen, mut previous) = (0.0, 0);
    text.chars().map(Glyph::of).map(move |glyph| {
        let x = pen + em(kerning(previous, glyph.code));
        (pen, previous) = (x + em(glyph.advance), glyph.code);
        (glyph, x)
    })
}

pub fn width(text: &str) -> f32 {
    layout(text).last().map_or(0.0, |(glyph, x)| x + em(glyph.advance))
}

/// Halfway between the leftmost and the rightmost ink.
pub fn ink_middle(text: &str) -> f32 {
    let left = layout(text).next().map_or(0.0, |(glyph, _)| em(glyph.ink.0));
    let right = layout(text).last().map_or(0.0, |(glyph, x)| x + em(glyph.ink.1));
    (left + right) / 2.0
}

/// `size`, or the smaller one at which `text` fits into `room`.
pub fn fit(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / width(text).max(0.01))
}

/// Breaks `text` into lines that fit into `room`: at line feeds, at spaces, and inside a word too long for a line.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while !rest.is_empty() {
            let mut placed = rest.char_indices().zip(layout(rest)).skip(1);
            let overflow = placed.find(|(_, (glyph, x))| (x + em(glyph.advance)) * size > room);
            let end = match overflow {
                None => rest.len(),
                Some(((index, ' '), _)) => index,
                Some(((index, _), _)) => rest[..index].rfind(' ').filter(|&space| space > 0).unwrap_or(index),
            };
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start_matches(' ');
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_kerned_and_digits_are_not() {
        assert!(width("To") < width("T") + width("o") - 0.02);
        assert_eq!(width("11:17"), width("40:08"));
    }

    #[test]
    fn only_missing_characters_get_the_placeholder() {
        assert!("Zoë Łș×–…".chars().all(|c| Glyph::of(c) != &PLACEHOLDER));
        assert!("日😀".chars().all(|c| Glyph::of(c) == &PLACEHOLDER));
        assert_eq!(PLACEHOLDER.segments().count(), 8);
    }

    #[test]
    fn wraps_at_spaces_and_inside_long_words() {
        assert_eq!(wrap("11 22 33\n4", 10.0, 30.0), ["11 22", "33", "4"]);
        assert_eq!(wrap("1234567", 10.0, 19.0), ["123", "456", "7"]);
        assert_eq!(wrap("12", 10.0, 0.0), ["1", "2"]);
    }
}
