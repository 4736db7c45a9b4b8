//! From the device's pixels to layout units.

use crate::event::Viewport;
use crate::geometry::{Point, Rect, point, rect};

/// Short and long sides, in layout units, between which a unit is a CSS pixel. Outside them everything is zoomed.
const UPRIGHT: [Point; 2] = [point(320.0, 540.0), point(430.0, 820.0)];
const SIDEWAYS: [Point; 2] = [point(568.0, 300.0), point(860.0, 580.0)];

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
}

impl Layout {
    pub fn new(viewport: Viewport) -> Layout {
        let pixels = (viewport.width.min(Viewport::MAX_SIDE), viewport.height.min(Viewport::MAX_SIDE));
        let ratio = if viewport.scale.is_normal() { viewport.scale.clamp(0.05, 32.0) } else { 1.0 };
        let (width, height) = (pixels.0.max(1) as f32 / ratio, pixels.1.max(1) as f32 / ratio);
        let inset = |side: usize, length: f32| viewport.insets[side].max(0.0).min(length / 4.0);
        let (top, left) = (inset(0, height), inset(3, width));
        let safe = rect(left, top, width - left - inset(1, width), height - top - inset(2, height));

        let [least, most] = if safe.width > safe.height { SIDEWAYS } else { UPRIGHT };
        let fit = |size: Point| (safe.width / size.x).min(safe.height / size.y);
        let zoom = fit(least).min(fit(most).max(1.0));
        let screen = rect(0.0, 0.0, width, height).scaled(1.0 / zoom);
        Layout { screen, area: safe.scaled(1.0 / zoom), zoom, scale: ratio * zoom, pixels }
    }
}

/// The space left free around a screen's content.
pub fn margin(area: Rect) -> f32 {
    if area.width.min(area.height) < 350.0 { 10.0 } else { 14.0 }
}
