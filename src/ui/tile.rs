//! A number as a circle, on the board of Connect-it! and wherever tiles are shown.

use super::scene::Scene;
use super::shape::{Align, Color, WHITE};
use crate::font;
use crate::format::short_label;
use crate::geometry::{Point, point};

impl Scene {
    pub fn tile(&mut self, center: Point, diameter: f32, exponent: u8) {
        self.disc(center, diameter, self.theme.tile(exponent));
        let has_rim = (10..20).contains(&exponent);
        if has_rim {
            self.ring(center, diameter * 0.92, diameter * 0.045, WHITE);
        }
        self.tile_label(center, diameter, exponent, if has_rim { 0.68 } else { 0.8 }, WHITE);
    }

    /// One that is yet to be made.
    pub fn hollow_tile(&mut self, center: Point, diameter: f32, exponent: u8) {
        self.disc(center, diameter, self.theme.background);
        self.ring(center, diameter, (diameter * 0.045).max(1.5), self.theme.tile(exponent));
        self.tile_label(center, diameter, exponent, 0.8, self.theme.muted);
    }

    /// The label's corners, not only its sides, stay within this `share` of the diameter.
    fn tile_label(&mut self, center: Point, diameter: f32, exponent: u8, share: f32, color: Color) {
        let label = short_label(exponent);
        let diagonal = point(font::width(&label), font::CAP_HEIGHT).length();
        self.lettering(&label, center, Align::Optical, diameter * (share / diagonal).min(0.47), color);
    }
}
