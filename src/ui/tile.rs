//! A power of two as a tile, on a board and wherever else tiles are shown.

use super::scene::Scene;
use super::theme::{PRIZE, PRIZE_INK, Theme, factor};
use crate::basics::geometry::{Point, Rect, point};
use crate::drawing::font;
use crate::drawing::shape::{Align, BLACK, Color, WHITE};
use crate::drawing::symbols::STAR;
use crate::words::format::short_label;

/// A square's radius, as a share of its side.
pub const CORNER: f32 = 0.16;
/// How far a tile's darker edge shows below its face, as a share of its size.
const LIP: f32 = 0.035;

/// 2048.
const PRIZE_EXPONENT: u8 = 11;

#[derive(Clone, Copy)]
pub enum TileKind {
    Round,
    Square,
}

impl TileKind {
    /// A square has room for six digits.
    pub fn label(self, exponent: u8) -> String {
        match self {
            TileKind::Square if (1..20).contains(&exponent) => (1u32 << exponent).to_string(),
            _ => short_label(exponent),
        }
    }

    pub fn color(self, theme: &Theme, exponent: u8) -> Color {
        match self {
            TileKind::Square if exponent == PRIZE_EXPONENT => PRIZE,
            // Then the colours go round again, starting with the third.
            TileKind::Square if exponent > PRIZE_EXPONENT => theme.tile(exponent + 1),
            _ => theme.tile(exponent),
        }
    }
}

impl Scene {
    /// A square tile or a stone, without its number.
    pub fn block(&mut self, center: Point, side: f32, color: Color) {
        let face = Rect::square(center, side);
        self.fill(face.moved(point(0.0, side * LIP)), side * CORNER, color.mix(BLACK, 0.22));
        self.fill(face, side * CORNER, color);
    }

    pub fn prize_tile(&mut self, center: Point, side: f32, exponent: u8) {
        let halo = Rect::square(center + point(0.0, side * LIP / 2.0), side * 1.11);
        self.fill(halo, side * (CORNER + 0.05), PRIZE.mix(self.theme.panel, 0.5));
        self.block(center, side, PRIZE);
        self.outline(Rect::square(center, side * 0.92), side * 0.125, side * 0.02, PRIZE.mix(WHITE, 0.65));
        self.sign(STAR, center - point(0.0, side * 0.24), side * 0.24, PRIZE_INK.mix(PRIZE, 0.25));
        self.square_label(center + point(0.0, side * 0.07), side, exponent, PRIZE_INK);
    }

    pub fn square_tile(&mut self, center: Point, side: f32, exponent: u8) {
        if exponent == PRIZE_EXPONENT {
            return self.prize_tile(center, side, exponent);
        }
        self.block(center, side, TileKind::Square.color(&self.theme, exponent));
        self.square_label(center, side, exponent, self.theme.numbers);
        if exponent > PRIZE_EXPONENT && self.theme.sizes.rim > 0 {
            self.outline(
                Rect::square(center, side * 0.92),
                side * 0.125,
                side * 0.025 * factor(self.theme.sizes.rim),
                self.theme.rim,
            );
        }
    }

    /// One that is yet to be made.
    pub fn hollow_square_tile(&mut self, center: Point, side: f32, exponent: u8) {
        self.outline(Rect::square(center, side), side * CORNER, 2.0, TileKind::Square.color(&self.theme, exponent));
        self.square_label(center, side, exponent, self.theme.muted);
    }

    fn square_label(&mut self, center: Point, side: f32, exponent: u8, color: Color) {
        let label = TileKind::Square.label(exponent);
        self.number(&label, center, side * 0.46, font::fit(&label, side, side * 0.74), color);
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
        self.disc(center, diameter, self.theme.background);
        self.ring(center, diameter, (diameter * 0.045).max(1.5), self.theme.tile(exponent));
        self.tile_label(center, diameter, exponent, 0.8, self.theme.muted);
    }

    /// The label's corners, not only its sides, stay within this `share` of the diameter.
    fn tile_label(&mut self, center: Point, diameter: f32, exponent: u8, share: f32, color: Color) {
        let label = short_label(exponent);
        let diagonal = point(font::width(&label), font::CAP_HEIGHT).length();
        self.number(&label, center, diameter * 0.47, diameter * (share / diagonal), color);
    }

    /// Of the `usual` size, or of the one at which it is `fitting` its tile. Larger numbers take up most of the margin.
    pub fn number(&mut self, label: &str, center: Point, usual: f32, fitting: f32, color: Color) {
        let chosen = factor(self.theme.sizes.numbers);
        self.lettering(label, center, Align::Optical, (usual * chosen).min(fitting * chosen.min(1.1)), color);
    }
}
