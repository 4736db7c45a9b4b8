//! Shapes to pixels. Each frame is compared with the last by value, and only the difference is painted.
//!
//! No picture is kept here: the screen has one. Any part of it can be painted anew, into a pixmap small enough to stay
//! in the processor's cache.

mod bands;
mod blit;
mod clip;
mod damage;
mod mask;
mod outline;
#[cfg(feature = "bench")]
pub mod plain;
mod stamp;
mod stamping;

use crate::drawing::shape::{Color, Shape};
use crate::protocol::output::PixelRect;
use bands::Bands;
use blit::Patch;
use clip::Clip;
use mask::MaskCache;
use stamping::{Ground, Stamping};

/// The most that is painted and handed over at a time.
const PATCH_PIXELS: usize = 1 << 17;

#[derive(Default)]
pub struct Renderer {
    size: (i32, i32),
    masks: MaskCache,
    stamping: Stamping,
    /// The present frame. It has no bands before the first at this size.
    frame: Bands,
    patch: Vec<u8>,
}

impl Renderer {
    /// Sets the size in device pixels. The next frame is damaged whole.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.size = (width as i32, height as i32);
        self.frame = Bands::default();
        self.forget_shapes();
    }

    /// Makes these shapes the present frame, and returns rectangles that hold all that has changed.
    pub fn update(&mut self, background: Color, shapes: &[Shape], scale: f32) -> Vec<PixelRect> {
        let Renderer { size: (width, height), ref mut masks, ref mut stamping, ref mut frame, .. } = *self;
        if width == 0 || height == 0 {
            return Vec::new();
        }
        if frame.count() == 0 {
            *frame = Bands::new(width, height);
        }
        let screen = frame.screen();
        stamping.update(Ground { screen, scale, background }, shapes, masks, &mut |changed| frame.open(changed));
        stamping.for_each_from_the_top(|stamp| frame.add_below(stamp));

        let mut rectangles = damage::Rectangles::default();
        for band in 0..frame.count() {
            let changed = frame.close(band, damage::changed_cells);
            rectangles.add_band(frame.runs(band, changed));
        }
        masks.trim();
        rectangles.finish()
    }

    /// The next frame makes all its stamps anew.
    pub fn forget_shapes(&mut self) {
        self.stamping = Stamping::default();
    }

    pub fn swap_masks(&mut self, other: &mut Renderer) {
        std::mem::swap(&mut self.masks, &mut other.masks);
    }

    /// Paints as much of `area` as lies in the present frame, and gives it to `take` in patches from the top down.
    pub fn paint(&mut self, area: PixelRect, take: &mut dyn FnMut(PixelRect, &[u8])) {
        let Some(Clip { columns, rows }) = self.frame.screen().meet(&area.into()) else { return };
        self.patch.resize(PATCH_PIXELS * 4, 0);
        let height = PATCH_PIXELS / columns.len();
        for top in rows.clone().step_by(height) {
            let clip = Clip { columns: columns.clone(), rows: top..rows.end.min(top + height as i32) };
            if let Some(mut patch) = Patch::new(&mut self.patch, &clip) {
                paint_patch(&self.frame, &clip, &mut patch);
                take(clip.into(), patch.bytes());
            }
        }
    }

    /// The present frame, whole.
    pub fn pixels(&mut self) -> Vec<u8> {
        let mut pixels = Vec::new();
        self.paint(self.frame.screen().into(), &mut |_, patch| pixels.extend_from_slice(patch));
        pixels
    }
}

#[inline(never)]
fn paint_patch(frame: &Bands, clip: &Clip, patch: &mut Patch) {
    let cells = frame.cells_touching(clip.columns.clone());
    for band in frame.bands_touching(clip.rows.clone()) {
        for piece in frame.pieces(band).iter().filter(|piece| piece.visible & cells != 0) {
            let stamp = &piece.stamp;
            for run in frame.runs(band, piece.visible & cells).filter_map(|run| run.meet(clip)) {
                if piece.on_top() & cells == 0 { patch.fill(stamp.color, run) } else { patch.stamp(stamp, run) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geometry::{Rect, rect};
    use crate::drawing::shape::{Form, WHITE, rgb};

    #[test]
    fn a_clipped_shape_is_the_same_inside_its_clip_and_absent_outside() {
        let mut renderer = Renderer::default();
        renderer.resize(200, 200);
        let mut picture = |clip: Option<Rect>| {
            let disc =
                Shape::new(Form::Rounded { rect: rect(10.0, 10.0, 180.0, 180.0), radius: 90.0, outline: None }, rgb(0));
            assert!(!renderer.update(WHITE, &[Shape { clip, ..disc }], 1.0).is_empty(), "another clip is damage");
            renderer.pixels()
        };
        let whole = picture(None);
        for clip in [rect(0.0, 45.0, 200.0, 90.0), rect(51.0, 20.0, 70.0, 170.0), rect(300.0, 0.0, 9.0, 9.0)] {
            for (index, pixel) in picture(Some(clip)).chunks(4).enumerate() {
                let is_inside =
                    clip.contains(crate::basics::geometry::point((index % 200) as f32, (index / 200) as f32));
                assert_eq!(pixel, if is_inside { &whole[index * 4..][..4] } else { &WHITE.0 }, "{clip:?} at {index}");
            }
        }
    }
}
