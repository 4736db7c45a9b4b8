//! Noto Sans's outlines, for Chinese and Japanese. The bold weight is kept as changes to the regular one.

use super::characters;
use super::simplify::{Place, fewest_controls};
use super::streams::{Kind, Point, Streams};
use crate::Outcome;
use crate::languages::{LANGUAGES, NOTO_WEIGHTS, subset_path};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::glyf::Glyph;
use skrifa::{FontRef, GlyphId};
use std::collections::BTreeMap;

/// The grid that points are moved on to. The fonts' own has 1,000 units.
const UNITS_PER_EM: f32 = 160.0;
/// The middle of a character lies so many of the fonts' units above that of Nunito's capitals.
const TOO_HIGH: f32 = 28.0;

/// Its points, each with whether it lies on the outline. The first does, and comes again at the end.
type Contour = Vec<(Place, bool)>;

fn contours(font: &FontRef, id: GlyphId) -> Outcome<Vec<Contour>> {
    if font.hmtx()?.advance(id) != Some(1000) {
        return Err("a glyph of Noto Sans is not an em wide".into());
    }
    let glyph = match font.loca(None)?.get_glyf(id, &font.glyf()?)? {
        Some(Glyph::Simple(glyph)) => glyph,
        Some(Glyph::Composite(_)) => return Err("a glyph of Noto Sans is made of others".into()),
        None => return Ok(Vec::new()),
    };
    let points = Vec::from_iter(glyph.points().map(|point| ([point.x, point.y].map(f32::from), point.on_curve)));
    let (mut contours, mut start) = (Vec::new(), 0);
    for end in glyph.end_pts_of_contours().iter().map(|last| usize::from(last.get()) + 1) {
        let mut contour = points[start..end].to_vec();
        let first = contour.iter().position(|&(_, is_on)| is_on).ok_or("a contour has only control points")?;
        contour.rotate_left(first);
        contour.push(contour[0]);
        contours.push(contour);
        start = end;
    }
    Ok(contours)
}

fn point(kind: Kind, regular: Place, bold: Place) -> Point {
    let on_grid = |[x, y]: Place| [x, y - TOO_HIGH].map(|length| (length * UNITS_PER_EM / 1000.0).round() as i16);
    Point { kind, at: on_grid(regular), in_bold: on_grid(bold) }
}

fn simplified(regular: &Contour, bold: &Contour) -> Vec<Point> {
    let corners = Vec::from_iter((0..regular.len()).filter(|&index| regular[index].1));
    let mut points = Vec::new();
    for ends in corners.windows(2) {
        let [regular, bold] = [regular, bold].map(|all| Vec::from_iter(all[ends[0]..=ends[1]].iter().map(|it| it.0)));
        points.push(point(if points.is_empty() { Kind::Start } else { Kind::Corner }, regular[0], bold[0]));
        let controls = fewest_controls(&regular, &bold);
        points.extend(controls.into_iter().map(|(regular, bold)| point(Kind::Control, regular, bold)));
    }
    points
}

/// A glyph that is just as it is in an `earlier` face is left to that.
fn face(tag: &str, ending: &str, earlier: &mut BTreeMap<u16, Vec<Point>>) -> Outcome<String> {
    let family = format!("NotoSans{ending}");
    let [regular, bold] = NOTO_WEIGHTS.map(|(_, weight)| std::fs::read(subset_path(&family, weight)));
    let (regular, bold) = (regular?, bold?);
    let (regular, bold) = (FontRef::new(&regular)?, FontRef::new(&bold)?);
    let (mut streams, mut codes, mut shared) = (Streams::default(), Vec::new(), Vec::new());
    for ((code, id), (bold_code, bold_id)) in characters(&regular)?.into_iter().zip(characters(&bold)?) {
        let (regular, bold) = (contours(&regular, id)?, contours(&bold, bold_id)?);
        let kinds = |contours: &[Contour]| Vec::from_iter(contours.iter().flatten().map(|&(_, is_on)| is_on));
        if code != bold_code || kinds(&regular) != kinds(&bold) {
            return Err(format!("the weights of {family} differ in the points of U+{code:04X}").into());
        }
        let points = regular.iter().zip(&bold).flat_map(|(regular, bold)| simplified(regular, bold));
        let points = Vec::from_iter(points);
        if earlier.get(&code) == Some(&points) {
            shared.push(code);
        } else {
            streams.add_glyph(&points);
            codes.push(code);
            earlier.entry(code).or_insert(points);
        }
    }
    let (bolder, streams) = (&streams.bolder, streams.source());
    let outlines = format!("Outlines {{ units_per_em: {UNITS_PER_EM:?}, {streams}, bolder: &{bolder:?} }}");
    Ok(format!(
        "Noto {{ language: {tag:?}, codes: &{codes:?}, #[cfg(test)] shared: &{shared:?}, outlines: {outlines} }},"
    ))
}

pub fn source() -> Outcome<String> {
    let mut earlier = BTreeMap::new();
    let faces = LANGUAGES.iter().filter_map(|&(tag, noto)| Some(face(tag, noto?, &mut earlier)));
    Ok(format!("static NOTO: &[Noto] = &[{}];\n", faces.collect::<Outcome<String>>()?))
}
