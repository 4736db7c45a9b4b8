//! Nunito's outlines, widths and kerning.

use super::characters;
use super::streams::{Kind, Point, Streams};
use crate::Outcome;
use crate::languages::{NUNITO_WEIGHTS, subset_path};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::gpos::{PairPos, PositionSubtables};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::fmt::Write;
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
struct Pen {
    points: Vec<Point>,
    /// A curve that is held back until it is known whether its end can be left out.
    curve: Option<([f32; 2], [f32; 2])>,
}

impl Pen {
    fn push(&mut self, kind: Kind, at: [f32; 2]) {
        let at = at.map(|coordinate| coordinate.round() as i16);
        self.points.push(Point { kind, at, in_bold: at });
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push(Kind::Start, [x, y]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.close();
        self.push(Kind::Corner, [x, y]);
    }
    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let next = [control_x, control_y];
        if let Some((via, to)) = self.curve.replace((next, [x, y])) {
            self.push(Kind::Control, via);
            if (0..2).any(|axis| (via[axis] + next[axis] - 2.0 * to[axis]).abs() > 1.0) {
                self.push(Kind::Corner, to);
            }
        }
    }
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        panic!("TrueType outlines have no cubic curves");
    }
    fn close(&mut self) {
        if let Some((via, to)) = self.curve.take() {
            self.push(Kind::Control, via);
            self.push(Kind::Corner, to);
        }
    }
}

/// Without the points that only lead back to where their contour started.
fn points_of(font: &FontRef, id: GlyphId) -> Outcome<Vec<Point>> {
    let (mut pen, settings) = (Pen::default(), DrawSettings::unhinted(Size::unscaled(), LocationRef::default()));
    let outline = font.outline_glyphs().get(id).ok_or("a glyph has no outline")?;
    outline.draw(settings, &mut pen).map_err(|error| error.to_string())?;
    let mut points = Vec::new();
    for contour in pen.points.chunk_by(|_, next| next.kind != Kind::Start) {
        let is_closed = contour.len() > 1 && contour[0].at == contour[contour.len() - 1].at;
        points.extend_from_slice(&contour[..contour.len() - usize::from(is_closed)]);
    }
    Ok(points)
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
fn compositions(characters: &[(u16, GlyphId)]) -> Vec<(u16, u16, u16)> {
    let letters: Vec<char> = characters.iter().filter_map(|&(code, _)| char::from_u32(code.into())).collect();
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

/// The ink and kerning of printable ASCII.
fn ascii(font: &FontRef) -> Outcome<String> {
    let (metrics, characters) = (font.glyph_metrics(Size::unscaled(), LocationRef::default()), characters(font)?);
    let mut tables = Vec::new();
    for lookup in font.gpos()?.lookup_list()?.lookups().iter() {
        if let PositionSubtables::Pair(subtables) = lookup?.subtables()? {
            tables.extend(subtables.iter().flatten());
        }
    }
    // Digits stay unkerned so that a running clock keeps its width.
    let is_kerned = |code: u16| u8::try_from(code).is_ok_and(|c| c.is_ascii_alphabetic() || b".,".contains(&c));

    let mut source = String::new();
    for &(code, id) in characters.iter().take_while(|(code, _)| *code < 0x7f) {
        let ink = metrics.bounds(id).ok_or("a glyph has no bounds")?;
        let mut pairs = Vec::new();
        for &(next, next_id) in characters.iter().filter(|(next, _)| is_kerned(code) && is_kerned(*next)) {
            let amount = tables.iter().find_map(|table| kerning(table, id, next_id));
            pairs.extend(amount.filter(|amount| amount.abs() >= 5).map(|amount| (next, amount)));
        }
        write!(source, "Ascii {{ ink: ({}, {}), kerning: &{pairs:?} }},", ink.x_min, ink.x_max)?;
    }
    Ok(source)
}

fn weight(font: &FontRef) -> Outcome<String> {
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let (mut streams, mut advances) = (Streams::default(), Vec::new());
    for (_, id) in characters(font)? {
        streams.add_glyph(&points_of(font, id)?);
        advances.push(metrics.advance_width(id).ok_or("a glyph has no advance")? as i16);
    }
    let outlines = format!("Outlines {{ units_per_em: 1000.0, {}, bolder: &[] }}", streams.source());
    Ok(format!("Nunito {{ advances: &{advances:?}, ascii: [{}], outlines: {outlines} }}", ascii(font)?))
}

pub fn source() -> Outcome<String> {
    let [regular, bold] = NUNITO_WEIGHTS.map(|(_, weight)| std::fs::read(subset_path("Nunito", weight)));
    let (regular, bold) = (regular?, bold?);
    let (regular, bold) = (FontRef::new(&regular)?, FontRef::new(&bold)?);
    let codes = |font| Outcome::Ok(Vec::from_iter(characters(font)?.into_iter().map(|(code, _)| code)));
    if codes(&regular)? != codes(&bold)? {
        return Err("Nunito's weights differ in their characters".into());
    }
    Ok(format!(
        "static NUNITO_CODES: &[u16] = &{:?};\n\
         static NUNITO: [Nunito; 2] = [{}, {}];\n\
         static COMPOSITIONS: &[(u16, u16, u16)] = &{:?};\n",
        codes(&regular)?,
        weight(&regular)?,
        weight(&bold)?,
        compositions(&characters(&regular)?)
    ))
}
