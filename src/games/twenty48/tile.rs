//! How a tile of 2048 looks.

use crate::basics::geometry::{Point, Rect, point};
use crate::drawing::font::Font;
use crate::drawing::shape::{Color, WHITE, rgb};
use crate::drawing::symbols::STAR;
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, factor};
use crate::ui::tile::{CORNER, LIP, TileStyle};
use crate::words::format::short_label;

/// 2048.
const PRIZE_EXPONENT: u8 = 11;
/// The tile that wins, and its number, in every theme.
const PRIZE: Color = rgb(0xffcb30);
const PRIZE_INK: Color = rgb(0x4a2e00);

pub const SQUARE: TileStyle = TileStyle { label, color, draw, draw_hollow };

/// A square has room for six digits.
pub fn label(exponent: u8) -> String {
    if (1..20).contains(&exponent) { (1u32 << exponent).to_string() } else { short_label(exponent) }
}

pub fn color(theme: &Theme, exponent: u8) -> Color {
    match exponent {
        ..PRIZE_EXPONENT => theme.tile(exponent),
        PRIZE_EXPONENT => PRIZE,
        // Then the colours go round again, starting with the third.
        _ => theme.tile(exponent + 1),
    }
}

pub fn draw_prize(scene: &mut Scene, center: Point, side: f32, exponent: u8) {
    let halo = Rect::square(center + point(0.0, side * LIP / 2.0), side * 1.11);
    scene.fill(halo, side * (CORNER + 0.05), PRIZE.mix(scene.theme.panel, 0.5));
    scene.block(center, side, PRIZE);
    scene.outline(Rect::square(center, side * 0.92), side * 0.125, side * 0.02, PRIZE.mix(WHITE, 0.65));
    scene.sign(STAR, center - point(0.0, side * 0.24), side * 0.24, PRIZE_INK.mix(PRIZE, 0.25));
    draw_label(scene, center + point(0.0, side * 0.07), side, exponent, PRIZE_INK);
}

pub fn draw(scene: &mut Scene, center: Point, side: f32, exponent: u8) {
    if exponent == PRIZE_EXPONENT {
        return draw_prize(scene, center, side, exponent);
    }
    scene.block(center, side, color(&scene.theme, exponent));
    draw_label(scene, center, side, exponent, scene.theme.numbers);
    if exponent > PRIZE_EXPONENT && scene.theme.sizes.rim > 0 {
        scene.outline(
            Rect::square(center, side * 0.92),
            side * 0.125,
            side * 0.025 * factor(scene.theme.sizes.rim),
            scene.theme.rim,
        );
    }
}

/// One that is yet to be made.
fn draw_hollow(scene: &mut Scene, center: Point, side: f32, exponent: u8) {
    scene.outline(Rect::square(center, side), side * CORNER, 2.0, color(&scene.theme, exponent));
    draw_label(scene, center, side, exponent, scene.theme.muted);
}

fn draw_label(scene: &mut Scene, center: Point, side: f32, exponent: u8, color: Color) {
    let label = label(exponent);
    scene.number(&label, center, side * 0.46, Font::bold(side).fit(&label, side * 0.74).size, color);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::contrast::contrast;

    #[test]
    fn the_prizes_number_is_legible() {
        assert!(contrast(PRIZE_INK, PRIZE) >= 7.0);
    }
}
