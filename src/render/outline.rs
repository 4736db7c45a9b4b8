//! Stencils in device pixels, and their paths.

use super::clip::Clip;
use crate::drawing::font::{Forms, Segment, Weight, segments};
use tiny_skia::{Path, PathBuilder};

/// Fine lengths count quarters of a pixel.
pub const FINE: f32 = 4.0;
/// How far along its tangent a cubic's control point lies in a quarter circle.
const KAPPA: f32 = 0.552_284_8;
/// An arc goes round in so many steps, of which each has this cosine and sine.
pub const ARC_STEPS: f32 = 120.0;
const ARC_STEP: [f32; 2] = [0.998_629_5, 0.052_335_956];

/// All that decides a mask's coverage, and so its key in the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stencil {
    /// With its top left corner at the origin. An `outline` of zero fills it.
    Rounded { width: i32, height: i32, radius: i32, outline: i32 },
    /// From the origin.
    Line { x: i32, y: i32, fine_width: i32 },
    /// Around the origin, with this outer radius.
    Arc { radius: i32, width: i32, steps: i32 },
    /// With its baseline on the origin.
    Glyph { code: u16, weight: Weight, forms: Forms, fine_size: i32, fine_x: i32 },
}

impl Stencil {
    pub fn path(self) -> Option<Path> {
        let mut path = PathBuilder::new();
        match self {
            Stencil::Rounded { width, height, radius, outline } => {
                let [width, height, radius, outline] = [width, height, radius, outline].map(|length| length as f32);
                push_rounded(&mut path, [0.0, 0.0], [width, height], radius);
                if outline > 0.0 && 2.0 * outline < width.min(height) {
                    // Mirrored, so that it winds the other way and cuts a hole.
                    let inner_radius = (radius - outline).max(0.0);
                    push_rounded(&mut path, [width - outline, outline], [outline, height - outline], inner_radius);
                }
            }
            Stencil::Line { x, y, fine_width } => {
                push_capsule(&mut path, [x as f32, y as f32], fine_width as f32 / FINE)
            }
            Stencil::Arc { radius, width, steps } => push_arc(&mut path, radius as f32, width as f32, steps),
            Stencil::Glyph { code, weight, forms, fine_size, fine_x } => {
                let place =
                    |[x, y]: [f32; 2]| ((x * fine_size as f32 + fine_x as f32) / FINE, y * fine_size as f32 / FINE);
                for segment in segments(code, weight, forms) {
                    match segment {
                        Segment::Move(to) => path.move_to(place(to).0, place(to).1),
                        Segment::Line(to) => path.line_to(place(to).0, place(to).1),
                        Segment::Quad(via, to) => path.quad_to(place(via).0, place(via).1, place(to).0, place(to).1),
                    }
                }
            }
        }
        path.finish()
    }

    /// Pixels that hold it, found without making its path.
    pub fn reach(self) -> Clip {
        match self {
            Stencil::Rounded { width, height, .. } => Clip { columns: 0..width, rows: 0..height },
            Stencil::Line { x, y, fine_width } => {
                let width = fine_width / FINE as i32 + 1;
                Clip { columns: x.min(0) - width..x.max(0) + width, rows: y.min(0) - width..y.max(0) + width }
            }
            Stencil::Arc { radius, .. } => Clip { columns: -radius - 1..radius + 1, rows: -radius - 1..radius + 1 },
            Stencil::Glyph { fine_size, .. } => {
                let half_em = fine_size / FINE as i32 / 2 + 1;
                Clip { columns: -half_em..3 * half_em, rows: -3 * half_em..half_em }
            }
        }
    }

    /// Whether the stencil holds all that lies between any two of its points.
    pub fn is_convex(self) -> bool {
        matches!(self, Stencil::Rounded { outline: 0, .. } | Stencil::Line { .. })
    }
}

fn push_rounded(path: &mut PathBuilder, [x0, y0]: [f32; 2], [x1, y1]: [f32; 2], radius: f32) {
    push_corners(path, [[x0, y0], [x1, y0], [x1, y1], [x0, y1]], radius);
}

fn push_capsule(path: &mut PathBuilder, [x, y]: [f32; 2], width: f32) {
    let (length, radius) = ((x * x + y * y).sqrt(), width / 2.0);
    let [dx, dy] = if length > 0.0 { [x * radius / length, y * radius / length] } else { [radius, 0.0] };
    let corners = [[-dx + dy, -dy - dx], [x + dx + dy, y + dy - dx], [x + dx - dy, y + dy + dx], [-dx - dy, -dy + dx]];
    push_corners(path, corners, radius);
}

/// Out along the outer edge, round the far end, back along the inner edge, and round the start.
fn push_arc(path: &mut PathBuilder, radius: f32, width: f32, steps: i32) {
    let turned = |&[x, y]: &[f32; 2]| Some([x * ARC_STEP[0] - y * ARC_STEP[1], x * ARC_STEP[1] + y * ARC_STEP[0]]);
    let headings = |first: [f32; 2], steps: usize| std::iter::successors(Some(first), turned).take(steps + 1);
    let spokes: Vec<[f32; 2]> = headings([0.0, -1.0], steps as usize).collect();
    let (first, last) = (spokes[0], spokes[spokes.len() - 1]);
    let along = |[x, y]: [f32; 2], length: f32| [x * length, y * length];
    let end = |spoke: [f32; 2], from: [f32; 2]| {
        let [x, y] = along(spoke, radius - width / 2.0);
        headings(from, ARC_STEPS as usize / 2).map(move |[dx, dy]| [x + dx * width / 2.0, y + dy * width / 2.0])
    };
    let outer = spokes.iter().map(|&spoke| along(spoke, radius));
    let inner = spokes.iter().rev().map(|&spoke| along(spoke, radius - width));
    path.move_to(0.0, -radius);
    for [x, y] in outer.chain(end(last, last)).chain(inner).chain(end(first, along(first, -1.0))) {
        path.line_to(x, y);
    }
    path.close();
}

/// A rectangle at any angle, rounded. It takes no sines, whose last digits differ between platforms.
fn push_corners(path: &mut PathBuilder, corners: [[f32; 2]; 4], radius: f32) {
    for (index, [x, y]) in corners.into_iter().enumerate() {
        let towards = |[other_x, other_y]: [f32; 2], distance: f32| {
            let (dx, dy) = (other_x - x, other_y - y);
            let share = distance / (dx * dx + dy * dy).sqrt();
            (x + dx * share, y + dy * share)
        };
        let (previous, next, handle) = (corners[(index + 3) % 4], corners[(index + 1) % 4], radius * (1.0 - KAPPA));
        let [start, first, second, end] =
            [towards(previous, radius), towards(previous, handle), towards(next, handle), towards(next, radius)];
        if index == 0 {
            path.move_to(start.0, start.1);
        } else {
            path.line_to(start.0, start.1);
        }
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    path.close();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::font::Glyph;

    #[test]
    fn every_stencil_lies_within_its_reach() {
        let codes =
            std::collections::BTreeSet::from_iter(('\0'..='\u{ffff}').map(|it| Glyph::of(it, Weight::Bold).code));
        let forms = Forms::of("ja");
        let glyphs = codes.into_iter().flat_map(|code| {
            let fonts = [(4, Weight::Bold), (45, Weight::Regular), (400, Weight::Bold)];
            fonts.map(|(fine_size, weight)| Stencil::Glyph { code, weight, forms, fine_size, fine_x: 3 })
        });
        let lines =
            [(0, 0), (9, -9), (-30, 2)].map(|(x, y)| [1, 7, 150].map(|fine_width| Stencil::Line { x, y, fine_width }));
        let arcs = [0, 1, 47, 120].map(|steps| Stencil::Arc { radius: 200, width: 9, steps });
        let panel = Stencil::Rounded { width: 20, height: 8, radius: 4, outline: 1 };
        for stencil in glyphs.chain(lines.concat()).chain(arcs).chain([panel]) {
            let Some(bounds) = stencil.path().and_then(|path| path.bounds().round_out()) else { continue };
            let bounds = Clip { columns: bounds.left()..bounds.right(), rows: bounds.top()..bounds.bottom() };
            assert!(stencil.reach().meet(&bounds) == Some(bounds), "{stencil:?}");
        }
    }
}
