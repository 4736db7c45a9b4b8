//! Shapes to pixels. Each frame is compared with the last by value, and only the difference is painted.

mod bands;
mod blit;
mod coverage;
mod damage;
mod mask;
mod outline;
#[cfg(feature = "bench")]
pub mod plain;
mod stamp;

use crate::output::PixelRect;
use crate::ui::shape::{Color, Shape};
use bands::Bands;
use mask::MaskCache;
use tiny_skia::{IntSize, Pixmap};

#[derive(Default)]
pub struct Renderer {
    pixmap: Option<Pixmap>,
    masks: MaskCache,
    /// What the pixmap holds. Empty bands differ from any frame, so they stand for "unknown".
    painted: Bands,
    /// The frame before that, kept for its allocations.
    spare: Bands,
}

impl Renderer {
    /// Sets the size in device pixels. The next frame is painted whole.
    pub fn resize(&mut self, width: u32, height: u32) {
        // One buffer serves all sizes, since WebAssembly never gives memory back.
        let mut bytes = self.pixmap.take().map(Pixmap::take).unwrap_or_default();
        let length = width as usize * height as usize * 4;
        if length > bytes.capacity() {
            drop(bytes);
            bytes = vec![0; length + length / 4];
        }
        bytes.resize(length, 0);
        self.pixmap = IntSize::from_wh(width, height).and_then(|size| Pixmap::from_vec(bytes, size));
        self.painted = Bands::default();
    }

    pub fn pixels(&self) -> &[u8] {
        self.pixmap.as_ref().map_or(&[], Pixmap::data)
    }

    /// Brings the pixels up to date and returns rectangles that hold all that changed.
    pub fn paint(&mut self, background: Color, shapes: &[Shape], scale: f32) -> Vec<PixelRect> {
        let Some(pixmap) = &mut self.pixmap else { return Vec::new() };
        let (width, height) = (pixmap.width() as i32, pixmap.height() as i32);
        let next = &mut self.spare;
        next.stamps.clear();
        stamp::background(width, height, background, &mut self.masks, &mut next.stamps);
        for shape in shapes {
            stamp::shape(shape, scale, &mut self.masks, &mut next.stamps);
        }
        next.sort(width, height);

        let mut rectangles = damage::Rectangles::default();
        for band in 0..next.count() {
            let changed = damage::changed_cells(&self.painted, next, band);
            for piece in next.pieces(band) {
                let stamp = &next.stamps[piece.stamp];
                next.runs(band, piece.filled & changed).for_each(|clip| blit::rectangle(pixmap, stamp.color, clip));
                next.runs(band, piece.on_top() & changed).for_each(|clip| blit::stamp(pixmap, stamp, clip));
            }
            rectangles.add_band(next.runs(band, changed));
        }
        std::mem::swap(&mut self.painted, &mut self.spare);
        self.masks.trim();
        rectangles.finish()
    }
}
