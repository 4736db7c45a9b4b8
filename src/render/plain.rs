//! The benchmark's baseline: clear everything, then fill every path with tiny-skia. It ignores clips.

use super::outline::Stencil;
use super::stamp::{Placed, place};
use crate::drawing::shape::{Color, Shape};
use tiny_skia::{FillRule, Paint, PixmapMut, Transform};

pub fn paint(pixels: &mut [u8], (width, height): (u32, u32), background: Color, shapes: &[Shape], scale: f32) {
    let Some(mut pixmap) = PixmapMut::from_bytes(pixels, width, height) else { return };
    let skia = |Color([red, green, blue, opacity]): Color| tiny_skia::Color::from_rgba8(red, green, blue, opacity);
    pixmap.fill(skia(background));
    for shape in shapes {
        let mut paint = Paint::default();
        paint.set_color(skia(shape.color));
        place(&shape.form, scale, &mut |Placed { mut stencil, x, y, stretch }| {
            if let Stencil::Rounded { width, height, .. } = &mut stencil {
                *width += stretch.0;
                *height += stretch.1;
            }
            if let Some(path) = stencil.path() {
                pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::from_translate(x as f32, y as f32), None);
            }
        });
    }
}
