//! How much of each pixel a path covers, exactly and in time proportional to its outline.
//!
//! tiny-skia's own filler takes sixteen samples a pixel, which is coarse for small text, and would bring its whole
//! shading pipeline into the page.

use tiny_skia::{Path, PathSegment, Point};

/// Full coverage.
const ONE: f32 = 65536.0;
/// How far a curve may stray from its chords, in pixels.
const TOLERANCE: f32 = 0.03;

/// Scratch space for one path after another. Reading a row clears it.
#[derive(Default)]
pub struct Coverage {
    /// For each pixel, by how much the coverage is different from there on to the right.
    changes: Vec<i32>,
    /// A bit for each pixel that an edge has touched.
    touched: Vec<u64>,
    /// Of `touched`, to a row.
    words: usize,
    height: usize,
}

impl Coverage {
    /// Takes in a path that lies within `width` and `height` pixels from `corner`.
    pub fn trace(&mut self, path: &Path, corner: Point, width: usize, height: usize) {
        (self.words, self.height) = ((width + 2).div_ceil(64), height);
        if self.touched.len() < self.words * height {
            (self.touched, self.changes) = (vec![0; self.words * height], vec![0; self.words * height * 64]);
        }
        let (mut start, mut pen) = (corner, corner);
        for segment in path.segments() {
            let (controls, end) = match segment {
                PathSegment::MoveTo(to) => {
                    self.edge(pen - corner, start - corner);
                    (start, pen) = (to, to);
                    continue;
                }
                PathSegment::LineTo(to) => ([between(pen, to, 1.0 / 3.0), between(pen, to, 2.0 / 3.0)], to),
                PathSegment::QuadTo(via, to) => ([between(pen, via, 2.0 / 3.0), between(to, via, 2.0 / 3.0)], to),
                PathSegment::CubicTo(first, second, to) => ([first, second], to),
                PathSegment::Close => continue,
            };
            self.curve([pen, controls[0], controls[1], end].map(|point| point - corner));
            pen = end;
        }
        self.edge(pen - corner, start - corner);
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
        for y in (top.y as usize..self.height).take_while(|&y| (y as f32) < bottom.y && top.y < bottom.y) {
            let (upper, lower) = (top.y.max(y as f32), bottom.y.min(y as f32 + 1.0));
            // Rounding the ends rather than the height makes a closed outline's changes cancel exactly.
            let height = ((lower - y as f32) * ONE) as i32 - ((upper - y as f32) * ONE) as i32;
            let [a, b] = [upper, lower].map(|at| (top.x + (at - top.y) * slope).max(0.0));
            self.cross(y, a.min(b), a.max(b), sign * height);
        }
    }

    /// Adds an edge that crosses row `y` between `left` and `right` and changes the coverage by `total` in all.
    fn cross(&mut self, y: usize, left: f32, right: f32, total: i32) {
        let (first, last, mut done) = (left as usize, right as usize, 0);
        for x in first..last + 2 {
            // The part of the edge that is left of this pixel covers it whole, and the part inside it by how far that is
            // from the pixel's right side.
            let (start, end) = (left.max(x as f32), right.min(x as f32 + 1.0));
            let rest = x as f32 + 1.0 - (start + end) / 2.0;
            let share = if first == last { rest } else { (start - left + (end - start) * rest) / (right - left) };
            let (pixel, reached) =
                (y * self.words * 64 + x, if x > last { total } else { (total as f32 * share) as i32 });
            self.changes[pixel] += reached - done;
            self.touched[pixel / 64] |= 1 << (pixel % 64);
            done = reached;
        }
    }

    /// Calls `run` with the start, length and coverage of each stretch of row `y` that is evenly covered.
    pub fn take_row(&mut self, y: usize, mut run: impl FnMut(u16, u16, u8)) {
        let (mut start, mut sum) = (0, 0i32);
        for word in 0..self.words {
            let mut bits = std::mem::take(&mut self.touched[y * self.words + word]);
            while bits != 0 {
                let x = word * 64 + bits.trailing_zeros() as usize;
                run(start, x as u16 - start, ((sum.unsigned_abs().min(ONE as u32) * 255 + 0x8000) >> 16) as u8);
                sum += std::mem::take(&mut self.changes[y * self.words * 64 + x]);
                (start, bits) = (x as u16, bits & (bits - 1));
            }
        }
    }
}

fn between(from: Point, to: Point, share: f32) -> Point {
    Point::from_xy(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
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

        let (mut coverage, mut worst) = (Coverage::default(), 0);
        coverage.trace(&path, corner, width, bounds.height() as usize);
        for (y, block) in large.data().chunks(width * 256).enumerate() {
            let mut row = vec![0; width + 1];
            coverage.take_row(y, |x, length, value| row[x.into()..(x + length).into()].fill(value));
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
        let glyphs = crate::font::layout("0123456789KMGTPE×Connect-it!é日").map(|(glyph, _)| glyph.code);
        figures.extend(glyphs.flat_map(|code| [50, 190].map(|fine_size| Figure::Glyph { code, fine_size, fine_x: 1 })));
        for figure in figures {
            assert!(worst_error(figure) <= 16, "{figure:?}: {}", worst_error(figure));
        }
    }
}
