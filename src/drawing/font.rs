//! The typeface: how wide text is, and the outlines of its glyphs. A glyph's lengths are in ems.

use crate::drawing::symbols::{CROWN, CROWN_CORNERS, STAR, STAR_CORNERS};

/// The height of capitals and digits.
pub const CAP_HEIGHT: f32 = 0.705;
const UNITS_PER_EM: f32 = 1000.0;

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

#[derive(Debug)]
pub struct Glyph {
    pub code: u16,
    advance: i16,
    ink: (i16, i16),
    /// Its stretch of `OUTLINES`.
    outline: (u32, u32),
    /// Its stretch of `KERNING`: the codes that may follow it, in order, with their amounts.
    kerning: (u16, u16),
}

include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// Drawn for a character that the font lacks.
static PLACEHOLDER: Glyph = Glyph { code: 0, advance: 640, ink: (70, 570), outline: (0, 0), kerning: (0, 0) };
static SYMBOLS: [Glyph; 2] = [symbol(STAR), symbol(CROWN)];

const fn symbol(sign: char) -> Glyph {
    Glyph { code: sign as u16, advance: 1000, ink: (0, 1000), outline: (0, 0), kerning: (0, 0) }
}

/// A polygon with its corners rounded off.
fn softened(corners: &[[f32; 2]]) -> Vec<Segment> {
    const SHARE: f32 = 0.18;
    let near = |from: [f32; 2], to: [f32; 2]| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * SHARE);
    let mut segments = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let before = near(corner, corners[(index + corners.len() - 1) % corners.len()]);
        segments.push(if index == 0 { Segment::Move(before) } else { Segment::Line(before) });
        segments.push(Segment::Quad(corner, near(corner, corners[(index + 1) % corners.len()])));
    }
    segments
}

const HOLLOW_BOX: [[f32; 2]; 8] = [
    [0.07, 0.0],
    [0.07, -0.705],
    [0.57, -0.705],
    [0.57, 0.0],
    [0.16, -0.09],
    [0.48, -0.09],
    [0.48, -0.615],
    [0.16, -0.615],
];

/// A piece of an outline, with y pointing down from the baseline.
pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    Quad([f32; 2], [f32; 2]),
}

impl Glyph {
    pub fn of(code: u32, weight: Weight) -> &'static Glyph {
        let glyphs = GLYPHS[weight as usize];
        // The table begins with all of printable ASCII.
        if let 0x20..0x7f = code {
            return &glyphs[code as usize - 0x20];
        }
        match glyphs.binary_search_by_key(&code, |glyph| glyph.code.into()) {
            Ok(index) => &glyphs[index],
            Err(_) => SYMBOLS.iter().find(|glyph| u32::from(glyph.code) == code).unwrap_or(&PLACEHOLDER),
        }
    }

    fn kerning_before(&self, next: &Glyph) -> i16 {
        let pairs = &KERNING[self.kerning.0.into()..self.kerning.1.into()];
        pairs.binary_search_by_key(&next.code, |pair| pair.0).map_or(0, |index| pairs[index].1)
    }

    /// The stream holds a verb's letter and then its points: `M`ove, `L`ine, `Q`uadratic curve, and `S` for a curve
    /// whose end is left out because it lies halfway to the next control point.
    pub fn segments(&self) -> Vec<Segment> {
        if self.code == 0 {
            let corner = |(index, point)| if index % 4 == 0 { Segment::Move(point) } else { Segment::Line(point) };
            return (0..).zip(HOLLOW_BOX).map(corner).collect();
        }
        match char::from_u32(self.code.into()) {
            Some(STAR) => return softened(&STAR_CORNERS),
            Some(CROWN) => return softened(&CROWN_CORNERS),
            _ => {}
        }
        let mut reader =
            Reader { bytes: OUTLINES[self.outline.0 as usize..self.outline.1 as usize].iter(), last: [0, 0] };
        let mut segments = Vec::new();
        while let Some(&verb) = reader.bytes.next() {
            let point = reader.point();
            segments.push(match verb {
                b'M' => Segment::Move(point),
                b'L' => Segment::Line(point),
                b'Q' => Segment::Quad(point, reader.point()),
                _ => {
                    let mut ahead = reader.clone();
                    ahead.byte();
                    let next = ahead.point();
                    Segment::Quad(point, [0, 1].map(|axis| (point[axis] + next[axis]) / 2.0))
                }
            });
        }
        segments
    }
}

#[derive(Clone)]
struct Reader {
    bytes: std::slice::Iter<'static, u8>,
    last: [i16; 2],
}

impl Reader {
    fn byte(&mut self) -> u8 {
        self.bytes.next().copied().unwrap_or(0)
    }

    /// A point is two steps from the one before. A step is one byte, or the least byte and then two more.
    fn point(&mut self) -> [f32; 2] {
        for axis in 0..2 {
            self.last[axis] += match self.byte() as i8 {
                i8::MIN => i16::from_le_bytes([self.byte(), self.byte()]),
                step => step.into(),
            };
        }
        [em(self.last[0]), em(-self.last[1])]
    }
}

fn em(units: i16) -> f32 {
    f32::from(units) / UNITS_PER_EM
}

/// With each accent that follows its letter joined to it, where the font has a glyph for the two.
pub fn composed(text: &str) -> String {
    let join = |letter: char, accent: char| {
        let found = COMPOSITIONS.iter().find(|it| (it.0.into(), it.1.into()) == (u32::from(letter), u32::from(accent)));
        char::from_u32(found?.2.into())
    };
    let mut result = String::new();
    for next in text.chars() {
        match result.chars().next_back().and_then(|last| join(last, next)) {
            Some(joined) => {
                result.pop();
                result.push(joined);
            }
            None => result.push(next),
        }
    }
    result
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
    pub fn layout(self, text: &str) -> impl Iterator<Item = (&'static Glyph, f32)> {
        let (mut pen, mut previous) = (0.0, &PLACEHOLDER);
        text.chars().map(move |character| {
            let glyph = Glyph::of(character.into(), self.weight);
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

    /// Breaks `text` into lines that fit into `room`: at line feeds, at spaces, and inside a word too long for a line.
    pub fn wrap(self, text: &str, room: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !rest.is_empty() {
                let mut placed = rest.char_indices().zip(self.layout(rest)).skip(1);
                let overflow = placed.find(|(_, (glyph, x))| (x + em(glyph.advance)) * self.size > room);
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
    fn the_weights_have_the_same_characters_and_differ_in_width() {
        assert!(GLYPHS[0].iter().map(|glyph| glyph.code).eq(GLYPHS[1].iter().map(|glyph| glyph.code)));
        assert!(Font::regular(1.0).width("Connect") < Font::bold(1.0).width("Connect"));
    }

    #[test]
    fn only_missing_characters_get_the_placeholder() {
        assert!(
            (' '..='~')
                .chain("ëŁș×–…".chars())
                .map(u32::from)
                .all(|code| code == u32::from(Glyph::of(code, Weight::Bold).code))
        );
        assert!("日😀\n\u{7f}".chars().all(|c| Glyph::of(c.into(), Weight::Bold).code == PLACEHOLDER.code));
        assert_eq!(PLACEHOLDER.segments().len(), 8);
    }

    #[test]
    fn vietnamese_and_cyrillic_names_have_their_letters() {
        let names = "Nguyễn Thị Phương ĐẶNG Ỹ Фёдор Їжакевич Ґалаґан Марʼяна Ђорђе Ўладзь Әлия Құнанбай Өлзий Ҷамшед";
        for letter in names.chars().filter(|&letter| letter != ' ') {
            let glyph = Glyph::of(letter.into(), Weight::Regular);
            assert!(u32::from(glyph.code) == u32::from(letter) && glyph.segments().len() > 3, "{letter}");
        }
    }

    #[test]
    fn accents_join_their_letters_in_either_order() {
        assert_eq!(composed("Jose\u{301} Сергеи\u{306} o\u{31b}\u{301}"), "José Сергей ớ");
        assert_eq!(composed("e\u{323}\u{302} e\u{302}\u{323} ê\u{323}"), "ệ ệ ệ");
        assert_eq!(composed("\u{301}x\u{301}😀\u{301}"), "\u{301}x\u{301}😀\u{301}");
    }

    #[test]
    fn wraps_at_spaces_and_inside_long_words() {
        assert_eq!(Font::bold(10.0).wrap("11 22 33\n4", 30.0), ["11 22", "33", "4"]);
        assert_eq!(Font::bold(10.0).wrap("1234567", 19.0), ["123", "456", "7"]);
        assert_eq!(Font::bold(10.0).wrap("12", 0.0), ["1", "2"]);
    }
}
