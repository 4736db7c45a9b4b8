//! How much of each pixel a path covers, exactly and in time proportional to its outline.
//!
//! tiny-skia's own filler takes sixteen samples a pixel, which is coarse for small text, and would bring its whole
//! shading pipeline into the page.

use tiny_skia::{Path, PathSegment, Point};

/// Full coverage.
const ONE: f32 = 65536.0;
/// How far a curve may stray from its chords, in pixels.
const TOLERANCE: f32 = 0.03;

/// From this pixel on, to the right, the coverage is different by `change`.
#[derive(Clone, Copy)]
struct Step {
    x: u16,
    change: i32,
}

pub struct Coverage {
    /// Each in order of `x`.
    rows: Vec<Vec<Step>>,
}

impl Coverage {
    /// Of the `height` rows from `corner`, which lies above and to the left of the whole path.
    pub fn of(path: &Path, corner: Point, height: usize) -> Coverage {
        let mut coverage = Coverage { rows: (0..height).map(|_| Vec::with_capacity(8)).collect() };
        let (mut start, mut pen) = (corner, corner);
        for segment in path.segments() {
            let (controls, end) = match segment {
                PathSegment::MoveTo(to) => {
                    coverage.edge(pen - corner, start - corner);
                    (start, pen) = (to, to);
                    continue;
                }
                PathSegment::LineTo(to) => ([between(pen, to, 1.0 / 3.0), between(pen, to, 2.0 / 3.0)], to),
                PathSegment::QuadTo(via, to) => ([between(pen, via, 2.0 / 3.0), between(to, via, 2.0 / 3.0)], to),
                PathSegment::CubicTo(first, second, to) => ([first, second], to),
                PathSegment::Close => continue,
            };
            coverage.curve([pen, controls[0], controls[1], end].map(|point| point - corner));
            pen = end;
        }
        coverage.edge(pen - corner, start - corner);
        coverage
    }

    fn curve(&mut self, [a, b, c, d]: [Point; 4]) {
        let bend = |before: Point, at: Point, after: Point| (before - at + (after - at)).length();
        let chords = (0.75 * bend(a, b, c).max(bend(b, c, d)) / TOLERANCE).sqrt() as u32 + 1;
        let mut from = a;
        for chord in 1..=chords {
            let t = chord as f32 / chords as f32;
            let (ab, bc, cd) = (between(a, b, t), between(b, c, t), between(c, d, t));
            let to = if chord == chords { d } else { between(between(ab, bc, t), between(bc, cd, t), t) };
            self.edge(from, to);
            from = to;
        }
    }

    /// An edge covers all to its right: going down it adds, going up it takes away.
    fn edge(&mut self, from: Point, to: Point) {
        let (sign, top, bottom) = if from.y < to.y { (1, from, to) } else { (-1, to, from) };
        let slope = (bottom.x - top.x) / (bottom.y - top.y);
        for y in (top.y as usize..self.rows.len()).take_while(|&y| (y as f32) < bottom.y && top.y < bottom.y) {
            let (upper, lower) = (top.y.max(y as f32), bottom.y.min(y as f32 + 1.0));
            // Rounding the ends rather than the height makes a closed outline's changes cancel exactly.
            let height = ((lower - y as f32) * ONE) as i32 - ((upper - y as f32) * ONE) as i32;
            let [a, b] = [upper, lower].map(|at| (top.x + (at - top.y) * slope).max(0.0));
            cross(&mut self.rows[y], a.min(b), a.max(b), sign * height);
        }
    }

    /// Calls `run` with the start, length and coverage of each stretch of row `y` that is evenly covered.
    pub fn runs(&self, y: usize, mut run: impl FnMut(u16, u16, u8)) {
        let mut sum = 0;
        for pair in self.rows[y].windows(2) {
            sum += pair[0].change;
            run(pair[0].x, pair[1].x - pair[0].x, ((sum.unsigned_abs().min(ONE as u32) * 255 + 0x8000) >> 16) as u8);
        }
    }
}

fn between(from: Point, to: Point, share: f32) -> Point {
    Point::from_xy(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

/// Adds an edge that crosses a row between `left` and `right` and changes the coverage by `total` in all.
fn cross(row: &mut Vec<Step>, left: f32, right: f32, total: i32) {
    let mut done = 0;
    for x in left as u16..=right as u16 + 1 {
        // The share of this pixel that lies to the right of the edge: the part of the edge that is left of the pixel
        // counts whole, and the part inside it by how far that is from the pixel's right side.
        let (start, end) = (f32::from(x).clamp(left, right), (f32::from(x) + 1.0).clamp(left, right));
        let rest = (f32::from(x) + 1.0 - (start + end) / 2.0).min(1.0);
        let share = if right - left < 1e-4 { rest } else { (start - left + (end - start) * rest) / (right - left) };
        let reached = if x > right as u16 { total } else { (total as f32 * share) as i32 };
        let (index, change) = (row.iter().rposition(|step| step.x <= x), reached - done);
        match index {
            Some(index) if row[index].x == x => row[index].change += change,
            _ => row.insert(index.map_or(0, |index| index + 1), Step { x, change }),
        }
        done = reached;
    }
}

#[cfg(test)]
mod tests {
    use super::super::outline::Figure;
    use super::*;
    use tiny_skia::{FillRule, Transform};

    /// The largest difference from tiny-skia's fill of the figure at sixteen times the size.
    fn worst_error(figure: Figure) -> u32 {
        let path = figure.path().unwrap();
        let bounds = path.bounds().round_out().unwrap();
        let (width, corner) = (bounds.width() as usize, Point::from_xy(bounds.x() as f32, bounds.y() as f32));
        let mut large = tiny_skia::Mask::new(bounds.width() * 16, bounds.height() * 16).unwrap();
        large.fill_path(
            &path,
            FillRule::Winding,
            true,
            Transform::from_translate(-corner.x, -corner.y).post_scale(16.0, 16.0),
        );

        let (coverage, mut worst) = (Coverage::of(&path, corner, bounds.height() as usize), 0);
        for (y, block) in large.data().chunks(width * 256).enumerate() {
            let mut row = vec![0; width + 1];
            coverage.runs(y, |x, length, value| row[x.into()..(x + length).into()].fill(value));
            assert_eq!(row.pop(), Some(0));
            for (x, value) in row.into_iter().enumerate() {
                let sum: u32 =
                    block.chunks(width * 16).flat_map(|line| &line[x * 16..][..16]).map(|&byte| u32::from(byte)).sum();
                worst = worst.max((sum / 256).abs_diff(value.into()));
            }
        }
        worst
    }

    #[test]
    fn agrees_with_tiny_skia_magnified() {
        let mut figures = vec![
            Figure::Rounded { width: 60, height: 60, radius: 30, outline: 0 },
            Figure::Rounded { width: 22, height: 30, radius: 9, outline: 2 },
            Figure::Rounded { width: 2, height: 2, radius: 0, outline: 0 },
            Figure::Line { x: -31, y: 17, fine_width: 27 },
            Figure::Line { x: 0, y: 0, fine_width: 9 },
        ];
        let glyphs = crate::font::layout("0123456789KMGTPE×Connect-it!é日").map(|(glyph, _)| glyph);
        figures
            .extend(glyphs.flat_map(|glyph| [50, 190].map(|fine_size| Figure::Glyph { glyph, fine_size, fine_x: 1 })));
        for figure in figures {
            assert!(worst_error(figure) <= 16, "{figure:?}: {}", worst_error(figure));
        }
    }
}
