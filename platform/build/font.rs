//! Turns the typeface into the tables that `src/drawing/font.rs` includes.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::gpos::{PairPos, PositionSubtables};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::error::Error;
use std::fmt::Write;
use unicode_normalization::UnicodeNormalization;

/// In the order of `Weight`. They have the same characters.
const FONTS: [&[u8]; 2] =
    [include_bytes!("../font/Nunito-SemiBold-subset.ttf"), include_bytes!("../font/Nunito-ExtraBold-subset.ttf")];

/// Outlines as one stream of bytes that compresses well; `Glyph::segments` says how it is read.
#[derive(Default)]
struct Outlines {
    stream: Vec<u8>,
    last: [i16; 2],
    /// A curve that is held back until it is known whether its end can be left out.
    curve: Option<([f32; 2], [f32; 2])>,
}

impl Outlines {
    fn push(&mut self, verb: u8, points: &[[f32; 2]]) {
        self.stream.push(verb);
        for point in points {
            let point = point.map(|coordinate| coordinate.round() as i16);
            for step in [point[0] - self.last[0], point[1] - self.last[1]] {
                match i8::try_from(step) {
                    Ok(short) if short != i8::MIN => self.stream.push(short as u8),
                    _ => self.stream.extend([i8::MIN as u8].into_iter().chain(step.to_le_bytes())),
                }
            }
            self.last = point;
        }
    }
}

impl OutlinePen for Outlines {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push(b'M', &[[x, y]]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.close();
        self.push(b'L', &[[x, y]]);
    }
    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let next = [control_x, control_y];
        match self.curve.replace((next, [x, y])) {
            Some((via, to)) if (0..2).all(|axis| (via[axis] + next[axis] - 2.0 * to[axis]).abs() <= 1.0) => {
                self.push(b'S', &[via])
            }
            Some((via, to)) => self.push(b'Q', &[via, to]),
            None => {}
        }
    }
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        panic!("TrueType outlines have no cubic curves");
    }
    fn close(&mut self) {
        if let Some((via, to)) = self.curve.take() {
            self.push(b'Q', &[via, to]);
        }
    }
}

/// What one kerning subtable says of a pair, if it covers it.
fn kerning(table: &PairPos, left: GlyphId, right: GlyphId) -> Option<i16> {
    match table {
        PairPos::Format1(pairs) => {
            let set = pairs.pair_sets().get(pairs.coverage().ok()?.get(left)? as usize).ok()?;
            let pair = set.pair_value_records().iter().flatten().find(|pair| pair.second_glyph() == right)?;
            pair.value_record1().x_advance()
        }
        PairPos::Format2(classes) => {
            classes.coverage().ok()?.get(left)?;
            let row = classes.class1_records().get(classes.class_def1().ok()?.get(left) as usize).ok()?;
            let pair = row.class2_records().get(classes.class_def2().ok()?.get(right) as usize).ok()?;
            pair.value_record1().x_advance()
        }
        _ => panic!("the font kerns in a format that is not read here"),
    }
}

/// Each letter and combining accent that Unicode joins into a letter of the font, and that letter. Unicode's whole
/// table would be larger than the font.
fn compositions(characters: &[(u32, GlyphId)]) -> Vec<(u16, u16, u16)> {
    let letters: Vec<char> = characters.iter().filter_map(|&(code, _)| char::from_u32(code)).collect();
    let mut found = Vec::new();
    for &letter in &letters {
        for accent in '\u{300}'..='\u{33f}' {
            if let [joined] = Vec::from_iter([letter, accent].into_iter().nfc())[..]
                && letters.contains(&joined)
            {
                found.push((letter as u16, accent as u16, joined as u16));
            }
        }
    }
    found
}

fn characters(font: &FontRef) -> Vec<(u32, GlyphId)> {
    let mut characters: Vec<(u32, GlyphId)> = font.charmap().mappings().collect();
    characters.sort();
    characters
}

/// One weight's table. Its outlines and kerning `pairs` are added to those of the others.
fn glyphs(font: &FontRef, outlines: &mut Outlines, pairs: &mut Vec<(u32, i16)>) -> Result<String, Box<dyn Error>> {
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let characters = characters(font);

    let mut tables = Vec::new();
    for lookup in font.gpos()?.lookup_list()?.lookups().iter() {
        if let PositionSubtables::Pair(subtables) = lookup?.subtables()? {
            tables.extend(subtables.iter().flatten());
        }
    }
    // Digits stay unkerned so that a running clock keeps its width.
    let is_kerned = |code: u32| u8::try_from(code).is_ok_and(|c| c.is_ascii_alphabetic() || b".,".contains(&c));

    let mut glyphs = String::new();
    for &(code, id) in &characters {
        let start = outlines.stream.len();
        outlines.last = [0, 0];
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        let outline = font.outline_glyphs().get(id).ok_or("a glyph has no outline")?;
        outline.draw(settings, outlines).map_err(|error| error.to_string())?;
        let (advance, ink) = metrics.advance_width(id).zip(metrics.bounds(id)).ok_or("a glyph has no metrics")?;
        let (left, right, end) = (ink.x_min, ink.x_max, outlines.stream.len());

        let first_pair = pairs.len();
        for &(next, next_id) in characters.iter().filter(|(next, _)| is_kerned(code) && is_kerned(*next)) {
            let amount = tables.iter().find_map(|table| kerning(table, id, next_id));
            pairs.extend(amount.filter(|amount| amount.abs() >= 5).map(|amount| (next, amount)));
        }
        write!(
            glyphs,
            "Glyph {{ code: {code}, advance: {advance}, ink: ({left}, {right}), outline: ({start}, {end}), kerning: {:?} }},",
            (first_pair, pairs.len())
        )?;
    }
    Ok(glyphs)
}

pub fn source() -> Result<String, Box<dyn Error>> {
    let (mut outlines, mut pairs, mut tables) = (Outlines::default(), Vec::new(), String::new());
    for file in FONTS {
        write!(tables, "&[{}],", glyphs(&FontRef::new(file)?, &mut outlines, &mut pairs)?)?;
    }
    Ok(format!(
        "static GLYPHS: [&[Glyph]; 2] = [{tables}];\n\
         static OUTLINES: &[u8] = &{:?};\n\
         static KERNING: &[(u16, i16)] = &{pairs:?};\n\
         static COMPOSITIONS: &[(u16, u16, u16)] = &{:?};\n",
        outlines.stream,
        compositions(&characters(&FontRef::new(FONTS[0])?))
    ))
}
