//! A power of two as a tile, on a board and wherever else tiles are shown.

use super::scene::Scene;
use super::theme::{Theme, factor};
use crate::basics::geometry::{Point, Rect, point};
use crate::drawing::font::{CAP_HEIGHT, Font};
use crate::drawing::shape::{Align, BLACK, Color};
use crate::words::format::short_label;

/// A square's radius, as a share of its side.
pub const CORNER: f32 = 0.16;
/// How far a tile's darker edge shows below its face, as a share of its size.
pub const LIP: f32 = 0.035;

/// From nothing to its full size. A step is about a pixel on each side.
pub const GROWTH_STEPS: f32 = 32.0;

/// How a game shows its tiles, for the charts and effects that show them too. Each function takes an exponent.
pub struct TileStyle {
    pub label: fn(u8) -> String,
    pub color: fn(&Theme, u8) -> Color,
    /// Given its centre and its size.
    pub draw: fn(&mut Scene, Point, f32, u8),
    /// One that is yet to be made.
    pub draw_hollow: fn(&mut Scene, Point, f32, u8),
}

pub const ROUND: TileStyle =
    TileStyle { label: short_label, color: Theme::tile, draw: Scene::tile, draw_hollow: Scene::hollow_tile };

impl Scene {
    /// A square tile or a stone, without its number.
    pub fn block(&mut self, center: Point, side: f32, color: Color) {
        let face = Rect::square(center, side);
        self.fill(face.moved(point(0.0, side * LIP)), side * CORNER, color.mix(BLACK, 0.22));
        self.fill(face, side * CORNER, color);
    }

    pub fn tile(&mut self, center: Point, diameter: f32, exponent: u8) {
        let color = self.theme.tile(exponent);
        self.disc(center + point(0.0, diameter * LIP), diameter, color.mix(BLACK, 0.22));
        self.disc(center, diameter, color);
        let rim = if (10..20).contains(&exponent) { factor(self.theme.sizes.rim) } else { 0.0 };
        if rim > 0.0 {
            self.ring(center, diameter * 0.92, diameter * 0.045 * rim, self.theme.rim);
        }
        let share = if rim > 0.0 { 0.68 - 0.09 * (rim - 1.0) } else { 0.8 };
        self.tile_label(center, diameter, exponent, share, self.theme.numbers);
    }

    /// One that is yet to be made.
    pub fn hollow_tile(&mut self, center: Point, diameter: f32, exponent: u8) {
        self.outlined_tile(center, diameter, exponent, self.theme.tile(exponent));
    }

    pub fn outlined_tile(&mut self, center: Point, diameter: f32, exponent: u8, color: Color) {
        self.disc(center, diameter, self.theme.background);
        self.ring(center, diameter, (diameter * 0.045).max(1.5), color);
        self.tile_label(center, diameter, exponent, 0.8, self.theme.muted);
    }

    /// The label's corners, not only its sides, stay within this `share` of the diameter.
    fn tile_label(&mut self, center: Point, diameter: f32, exponent: u8, share: f32, color: Color) {
        let label = short_label(exponent);
        let diagonal = point(Font::bold(1.0).width(&label), CAP_HEIGHT).length();
        self.number(&label, center, diameter * 0.47, diameter * (share / diagonal), color);
    }

    /// Of the `usual` size, or of the one at which it is `fitting` its tile. Larger numbers take up most of the margin.
    pub fn number(&mut self, label: &str, center: Point, usual: f32, fitting: f32, color: Color) {
        let chosen = factor(self.theme.sizes.numbers);
        self.lettering(
            label,
            center,
            Align::Optical,
            Font::bold((usual * chosen).min(fitting * chosen.min(1.1))),
            color,
        );
    }
}
