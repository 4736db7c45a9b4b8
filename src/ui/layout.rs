//! From the device's pixels to layout units.

use crate::basics::geometry::{Point, Rect, point, rect};
use crate::protocol::event::Viewport;

/// The least width and height, upright and sideways, of the full layouts and of the compact ones.
const FULL: [Point; 2] = [point(320.0, 540.0), point(568.0, 300.0)];
const COMPACT: [Point; 2] = [point(160.0, 270.0), point(320.0, 150.0)];
/// A phone whose toolbars leave a little too little keeps the full layout, shrunk.
const MOST_SHRUNK: f32 = 0.85;
/// A picture too small for even a compact layout at this share of its size is one of the full layout.
const THUMBNAIL: f32 = 0.6;
/// A column of the full layouts is never narrower. In one that is, what stands side by side is stacked.
pub const NARROW: f32 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The whole screen, in layout units.
    pub screen: Rect,
    /// The part clear of notches and system bars.
    pub area: Rect,
    /// CSS pixels to a layout unit.
    pub zoom: f32,
    /// Device pixels to a layout unit.
    pub scale: f32,
    /// In device pixels.
    pub pixels: (u32, u32),
    /// Whether there is too little room for the full layouts.
    pub is_compact: bool,
}

impl Layout {
    /// A unit is a CSS pixel times `text_size`, however large the screen, or it would undo a browser's zoom.
    pub fn new(viewport: Viewport, text_size: f32) -> Layout {
        let pixels = (viewport.width.min(Viewport::MAX_SIDE), viewport.height.min(Viewport::MAX_SIDE));
        let ratio = if viewport.scale.is_normal() { viewport.scale.clamp(0.05, 32.0) } else { 1.0 };
        let (width, height) = (pixels.0.max(1) as f32 / ratio, pixels.1.max(1) as f32 / ratio);
        let inset = |side: usize, length: f32| viewport.insets[side].max(0.0).min(length / 4.0);
        let (top, left) = (inset(0, height), inset(3, width));
        let safe = rect(left, top, width - left - inset(1, width), height - top - inset(2, height));

        let fit = |sizes: [Point; 2]| {
            let size = sizes[usize::from(safe.width > safe.height)];
            (safe.width / size.x).min(safe.height / size.y)
        };
        let needed = if text_size > 1.0 { text_size } else { MOST_SHRUNK };
        let is_compact = fit(FULL) < needed && fit(COMPACT) > THUMBNAIL;
        let zoom = fit(if is_compact { COMPACT } else { FULL }).min(text_size);
        let screen = rect(0.0, 0.0, width, height).scaled(1.0 / zoom);
        Layout { screen, area: safe.scaled(1.0 / zoom), zoom, scale: ratio * zoom, pixels, is_compact }
    }
}

/// The space left free around a screen's content.
pub fn margin(area: Rect) -> f32 {
    match area.width.min(area.height) {
        ..200.0 => 8.0,
        ..350.0 => 10.0,
        _ => 14.0,
    }
}
