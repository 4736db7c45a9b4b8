//! Shapes snapped to device pixels: each becomes masks at whole positions, so moving it rasterises nothing.

use super::clip::Clip;
use super::mask::{Mask, MaskCache};
use super::outline::{ARC_STEPS, FINE, Stencil};
use crate::basics::geometry::Point;
use crate::drawing::font::CAP_HEIGHT;
use crate::drawing::shape::{Align, Color, Form, Shape};
use std::ops::Range;
use std::rc::Rc;

/// Text below this size in device pixels is sized and spaced in quarters of a pixel.
const SMALL_TEXT: f32 = 32.0;

/// A mask in one colour at one place.
#[derive(Clone)]
pub struct Stamp {
    pub mask: Rc<Mask>,
    pub x: i32,
    pub y: i32,
    /// How many more times the mask's middle column and row are drawn. A panel is a stretched circle.
    pub stretch: (i32, i32),
    pub color: Color,
    /// The part of the stretched mask that shows. Never empty.
    pub shown: Clip,
}

impl PartialEq for Stamp {
    fn eq(&self, other: &Stamp) -> bool {
        // The cache keeps a mask while a stamp has it, so equal stencils have the same one.
        Rc::ptr_eq(&self.mask, &other.mask)
            && (self.x, self.y, self.stretch, self.color) == (other.x, other.y, other.stretch, other.color)
            && self.shown == other.shown
    }
}

impl Stamp {
    /// The mask's row that is drawn on the screen's row `y`.
    #[inline(always)]
    pub fn mask_row(&self, y: i32) -> i32 {
        let (row, middle) = (y - self.y, self.mask.height / 2);
        if row <= middle { row } else { middle.max(row - self.stretch.1) }
    }

    /// Where the left edge of the mask's column `x` lands on the screen.
    #[inline(always)]
    pub fn screen_column(&self, x: i32) -> i32 {
        self.x + x + if x > self.mask.width / 2 { self.stretch.0 } else { 0 }
    }

    /// Columns in which the stamp hides what is below it, in all of `rows`.
    pub fn opaque_columns(&self, rows: Range<i32>) -> Range<i32> {
        let Clip { columns, rows: shown_rows } = &self.shown;
        let covers_rows = shown_rows.start <= rows.start && rows.end <= shown_rows.end;
        if !covers_rows || !self.color.is_opaque() || !self.mask.stencil.is_convex() {
            return 0..0;
        }
        let [first, last] = [rows.start, rows.end - 1].map(|y| self.mask.solid(self.mask_row(y)));
        let start = self.screen_column(first.start.max(last.start));
        let end = self.screen_column(first.end.min(last.end));
        start.max(columns.start)..end.min(columns.end)
    }
}

/// A stencil with its origin at `x`, `y`, and by how much it is stretched.
pub struct Placed {
    pub stencil: Stencil,
    pub x: i32,
    pub y: i32,
    pub stretch: (i32, i32),
}

impl Placed {
    /// Pixels of the screen that hold it.
    fn reach(&self) -> Clip {
        let Clip { columns, rows } = self.stencil.reach();
        Clip {
            columns: self.x + columns.start..self.x + columns.end + self.stretch.0,
            rows: self.y + rows.start..self.y + rows.end + self.stretch.1,
        }
    }
}

pub fn background(screen: &Clip, color: Color, masks: &mut MaskCache, stamps: &mut Vec<Stamp>) {
    push(rounded(0, 0, screen.columns.end, screen.rows.end, 0, 0), color, screen, masks, stamps);
}

pub fn shape(shape: &Shape, scale: f32, screen: &Clip, masks: &mut MaskCache, stamps: &mut Vec<Stamp>) {
    let whole = |length: f32| (length * scale).round() as i32;
    let own = shape
        .clip
        .map(|clip| Clip { columns: whole(clip.x)..whole(clip.right()), rows: whole(clip.y)..whole(clip.bottom()) });
    let Some(clip) = screen.meet(own.as_ref().unwrap_or(screen)) else { return };
    place(&shape.form, scale, &mut |placed| push(placed, shape.color, &clip, masks, stamps));
}

fn push(placed: Placed, color: Color, clip: &Clip, masks: &mut MaskCache, stamps: &mut Vec<Stamp>) {
    // So a screen that slides in is rasterised a little each frame, and a long page only as far as it is scrolled.
    if placed.reach().meet(clip).is_none() {
        return;
    }
    let Some(mask) = masks.get(placed.stencil) else { return };
    let x = placed.x + mask.left;
    let y = placed.y + mask.top;
    let stretch = placed.stretch;
    let whole = Clip { columns: x..x + mask.width + stretch.0, rows: y..y + mask.height + stretch.1 };
    if let Some(shown) = whole.meet(clip) {
        stamps.push(Stamp { mask, x, y, stretch, color, shown });
    }
}

fn rounded(x: i32, y: i32, width: i32, height: i32, radius: i32, outline: i32) -> Placed {
    // The corners, and between them a straight piece for the stretch to repeat.
    let core = 2 * radius.max(outline) + 2;
    let stencil = Stencil::Rounded { width: width.min(core), height: height.min(core), radius, outline };
    Placed { stencil, x, y, stretch: ((width - core).max(0), (height - core).max(0)) }
}

/// Snaps centres rather than edges, so that a tile and its label move as one.
pub fn place(form: &Form, scale: f32, emit: &mut dyn FnMut(Placed)) {
    let whole = |length: f32| (length * scale).round() as i32;
    let snap = |at: Point| (whole(at.x), whole(at.y));
    match form {
        Form::Rounded { rect, radius, outline } => {
            let ((x, y), half_width, half_height) =
                (snap(rect.center()), whole(rect.width / 2.0), whole(rect.height / 2.0));
            if half_width > 0 && half_height > 0 {
                let radius = whole(*radius).clamp(0, half_width.min(half_height));
                let outline = outline.map_or(0, |width| whole(width).max(1));
                emit(rounded(x - half_width, y - half_height, 2 * half_width, 2 * half_height, radius, outline));
            }
        }
        Form::Line { from, to, width } => {
            let ((x, y), to, fine_width) = (snap(*from), snap(*to), whole(width * FINE));
            if fine_width > 0 {
                emit(Placed { stencil: Stencil::Line { x: to.0 - x, y: to.1 - y, fine_width }, x, y, stretch: (0, 0) });
            }
        }
        Form::Arc { rect, width, share } => {
            let ((x, y), radius) = (snap(rect.center()), whole(rect.width / 2.0));
            let steps = (share.clamp(0.0, 1.0) * ARC_STEPS).round() as i32;
            let width = whole(*width).max(1).min(radius);
            if radius > 0 {
                emit(Placed { stencil: Stencil::Arc { radius, width, steps }, x, y, stretch: (0, 0) });
            }
        }
        Form::Modules { rect, modules } => {
            let side = modules.len().isqrt().max(1);
            let pixels = (whole(rect.width) / side as i32).max(1);
            let (x, y) = snap(rect.center());
            let half = pixels * side as i32 / 2;
            for (top, row) in (y - half..).step_by(pixels as usize).zip(modules.chunks(side)) {
                let mut left = x - half;
                for run in row.chunk_by(bool::eq) {
                    let width = pixels * run.len() as i32;
                    if run[0] {
                        emit(rounded(left, top, width, pixels, 0, 0));
                    }
                    left += width;
                }
            }
        }
        Form::Text { text, anchor, align, font, forms } => {
            let steps = if font.size * scale < SMALL_TEXT { FINE } else { 1.0 };
            let size = (font.size * scale * steps).floor() / steps;
            if size < 1.0 {
                return;
            }
            let start = -match align {
                Align::Left => 0.0,
                Align::Center => font.ems(text) / 2.0,
                Align::Right => font.ems(text),
                Align::Optical => font.ink_middle(text),
            };
            let (x, y) = snap(*anchor);
            let baseline = y + (size * CAP_HEIGHT / 2.0).round() as i32;
            for (glyph, offset) in font.layout(text) {
                let fine = (((start + offset) * size * steps).round() * FINE / steps) as i32;
                let stencil = Stencil::Glyph {
                    code: glyph.code,
                    weight: font.weight,
                    forms: *forms,
                    fine_size: (size * FINE) as i32,
                    fine_x: fine.rem_euclid(FINE as i32),
                };
                emit(Placed { stencil, x: x + fine.div_euclid(FINE as i32), y: baseline, stretch: (0, 0) });
            }
        }
    }
}
