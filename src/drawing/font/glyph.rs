//! Which glyph stands for a character: one of Nunito or of Noto Sans, a sign of our own, or a placeholder.

use super::Weight;
use super::outlines::{Outlines, Segment};
use crate::drawing::symbols::{CROWN, CROWN_CORNERS, STAR, STAR_CORNERS};

/// Lengths are in thousandths of an em.
const EM: i16 = 1000;
/// The code of what is drawn for a character that no typeface has.
const PLACEHOLDER: u16 = 0;

/// French groups digits with it. Nunito lacks it, so it is made of the space.
const NARROW_SPACE: char = '\u{202f}';

/// One weight of it, with a glyph for each of `NUNITO_CODES`. Those begin with all of printable ASCII.
struct Nunito {
    advances: &'static [i16],
    ascii: [Ascii; 95],
    outlines: Outlines,
}

struct Ascii {
    ink: (i16, i16),
    /// The codes that may follow it, in order, with their amounts.
    kerning: &'static [(u16, i16)],
}

/// One language's characters, in its own forms. All are an em wide.
struct Noto {
    language: &'static str,
    codes: &'static [u16],
    /// Those that it leaves to an earlier face, which has them in the same form.
    #[cfg(test)]
    shared: &'static [u16],
    outlines: Outlines,
}

include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// Whose forms come first for a character that Chinese and Japanese write differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Forms(u8);

impl Forms {
    pub fn of(language: &str) -> Forms {
        Forms(NOTO.iter().position(|face| face.language == language).unwrap_or(0) as u8)
    }

    /// Whether the character has a glyph that is not another language's.
    #[cfg(test)]
    pub fn has_own(self, character: char) -> bool {
        let is_in = |codes: &[u16]| u16::try_from(character).is_ok_and(|code| codes.contains(&code));
        let face = &NOTO[usize::from(self.0)];
        character == NARROW_SPACE || is_in(NUNITO_CODES) || is_in(face.codes) || is_in(face.shared)
    }

    fn find(self, code: u16) -> Option<(&'static Outlines, usize)> {
        let mut faces = NOTO.get(usize::from(self.0)).into_iter().chain(NOTO);
        faces.find_map(|face| Some((&face.outlines, face.codes.binary_search(&code).ok()?)))
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub code: u16,
    pub(super) advance: i16,
    /// Its left and right edge. Beyond ASCII those are taken to be the advance's.
    pub(super) ink: (i16, i16),
    kerning: &'static [(u16, i16)],
}

impl Glyph {
    pub(super) const MISSING: Glyph = Glyph { code: PLACEHOLDER, advance: 640, ink: (70, 570), kerning: &[] };

    pub fn of(character: char, weight: Weight) -> Glyph {
        let Ok(code) = u16::try_from(character) else { return Glyph::MISSING };
        let nunito = &NUNITO[weight as usize];
        if let ' '..='~' = character {
            let index = usize::from(code - 0x20);
            let Ascii { ink, kerning } = nunito.ascii[index];
            return Glyph { code, advance: nunito.advances[index], ink, kerning };
        }
        if character == NARROW_SPACE {
            return Glyph { advance: 170, ..Glyph::of(' ', weight) };
        }
        let advance = match NUNITO_CODES.binary_search(&code) {
            Ok(index) => nunito.advances[index],
            Err(_) if matches!(character, STAR | CROWN) || Forms::default().find(code).is_some() => EM,
            Err(_) => return Glyph::MISSING,
        };
        Glyph { code, advance, ink: (0, advance), kerning: &[] }
    }

    pub(super) fn kerning_before(self, next: Glyph) -> i16 {
        let found = self.kerning.binary_search_by_key(&next.code, |pair| pair.0);
        found.map_or(0, |index| self.kerning[index].1)
    }
}

pub(super) fn em(length: i16) -> f32 {
    f32::from(length) / f32::from(EM)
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

/// The outline of the glyph with this code.
pub fn segments(code: u16, weight: Weight, forms: Forms) -> Vec<Segment> {
    if let Ok(index) = NUNITO_CODES.binary_search(&code) {
        return NUNITO[weight as usize].outlines.segments(index, false);
    }
    match (char::from_u32(code.into()), forms.find(code)) {
        (_, Some((outlines, index))) => outlines.segments(index, weight == Weight::Bold),
        (Some(STAR), _) => softened(&STAR_CORNERS),
        (Some(CROWN), _) => softened(&CROWN_CORNERS),
        _ => {
            let corner = |(index, point)| if index % 4 == 0 { Segment::Move(point) } else { Segment::Line(point) };
            (0..).zip(HOLLOW_BOX).map(corner).collect()
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::font::Font;

    fn has(character: char) -> bool {
        u32::from(Glyph::of(character, Weight::Bold).code) == u32::from(character)
    }

    #[test]
    fn only_missing_characters_get_the_placeholder() {
        assert!((' '..='~').chain("ëŁș×–…日ぽ".chars()).all(has));
        assert!("한😀\n\u{7f}".chars().all(|c| Glyph::of(c, Weight::Bold).code == PLACEHOLDER));
        assert_eq!(segments(PLACEHOLDER, Weight::Bold, Forms::default()).len(), 8);
    }

    #[test]
    fn vietnamese_cyrillic_and_kana_names_have_their_letters() {
        let names =
            "Nguyễn Thị Phương ĐẶNG Ỹ Фёдор Їжакевич Ґалаґан Марʼяна Ђорђе Ўладзь Әлия Құнанбай Өлзий Ҷамшед ゆうぞヴ";
        for letter in names.chars().filter(|&letter| letter != ' ') {
            assert!(has(letter) && segments(letter as u16, Weight::Regular, Forms::default()).len() > 3, "{letter}");
        }
    }

    #[test]
    fn chinese_and_japanese_have_their_own_forms_in_both_weights() {
        let outline = |language, weight| segments('文' as u16, weight, Forms::of(language));
        for weight in [Weight::Regular, Weight::Bold] {
            assert_ne!(outline("zh-Hans", weight), outline("ja", weight));
        }
        for language in ["zh-Hans", "ja"] {
            assert_ne!(outline(language, Weight::Regular), outline(language, Weight::Bold));
        }
        assert_eq!(Font::bold(10.0).width("中文。"), 30.0);
    }

    #[test]
    fn accents_join_their_letters_in_either_order() {
        assert_eq!(composed("Jose\u{301} Сергеи\u{306} o\u{31b}\u{301}"), "José Сергей ớ");
        assert_eq!(composed("e\u{323}\u{302} e\u{302}\u{323} ê\u{323}"), "ệ ệ ệ");
        assert_eq!(composed("\u{301}x\u{301}😀\u{301}"), "\u{301}x\u{301}😀\u{301}");
    }
}
