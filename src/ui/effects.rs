//! Points, bursts and confetti. Each is a function of its progress, from zero to one, and keeps no state.

use super::motion::{ease_out, phase, stepped};
use super::scene::Scene;
use crate::basics::geometry::{Point, Rect, point};
use crate::basics::random::draw;
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, Color, Form, Shape};
use rand::RngExt;

const RING_STEPS: f32 = 12.0;
const SPARKS: usize = 12;
/// The cosine and sine of the angle between two sparks.
const SPARK_TURN: Point = point(0.866, 0.5);

const CONFETTI: usize = 44;
/// The exponents whose colours it has.
const CONFETTI_TILES: [u8; 7] = [3, 4, 5, 6, 7, 8, 9];
/// Its pieces have two lengths and turn in steps, so that they share a few masks instead of each needing one a frame.
const CONFETTI_LENGTHS: [f32; 2] = [0.8, 1.5];
const STEPS_A_TURN: f32 = 20.0;

/// From -1 to 1 and back, once for each whole `turns`.
fn zigzag(turns: f32) -> f32 {
    1.0 - 4.0 * (turns.fract() - 0.5).abs()
}

impl Scene {
    /// A label that rises from the tile at `from`, and then stands still between two rows.
    pub fn floating(&mut self, text: &str, from: Point, pitch: f32, progress: f32) {
        let size = (pitch * 0.3).clamp(14.0, 24.0);
        let center = from - point(0.0, pitch * (0.32 + 0.2 * ease_out(phase(progress, 0.0, 0.4))));
        let opacity = phase(progress, 0.0, 0.12) - phase(progress, 0.85, 1.0);
        let pill = Rect::square(center, size * 1.4).inset(size * (0.3 - Font::bold(1.0).width(text) / 2.0), 0.0);
        self.fill(pill, size, self.theme.card.with_opacity(opacity));
        self.lettering(text, center, Align::Center, Font::bold(size), self.theme.ink.with_opacity(opacity));
    }

    /// A ring and sparks that leave the tile at `center`.
    pub fn burst(&mut self, center: Point, pitch: f32, color: Color, progress: f32) {
        let way = ease_out(progress);
        let left = 1.0 - progress;
        self.ring(
            center,
            pitch * (0.9 + 0.6 * stepped(way, RING_STEPS)),
            pitch * 0.07,
            color.with_opacity(left * left),
        );
        let mut heading = point(1.0, 0.0);
        for spark in 0..SPARKS {
            let (reach, color) = if spark % 2 == 0 { (0.55, color) } else { (0.35, self.theme.gold) };
            self.disc(center + heading * (pitch * (0.5 + reach * way)), pitch * 0.15 * ease_out(left), color);
            heading = heading * SPARK_TURN.x + point(-heading.y, heading.x) * SPARK_TURN.y;
        }
    }

    /// Thrown up from the top of `board`, to fall over it.
    pub fn confetti(&mut self, board: Rect, seed: u64, progress: f32) {
        let mut random = draw(seed).0;
        let mut between =
            |least: f32, most: f32| least + (most - least) * random.random_range(0..1000u32) as f32 / 1000.0;
        let size = (board.width * 0.022).min(10.0);
        let opacity = 1.0 - phase(progress, 0.8, 1.0);
        for piece in 0..CONFETTI {
            let thrown = point(between(-0.52, 0.52), between(-0.42, 0.08)) * ease_out(phase(progress, 0.0, 0.45));
            let fallen = point(0.0, between(0.35, 0.7) * progress * progress);
            let center = point(board.center().x, board.y + board.height * 0.15) + (thrown + fallen) * board.width;
            let turns = stepped(between(0.0, 1.0) + progress * between(0.6, 1.4), STEPS_A_TURN);
            let half = point(zigzag(turns), zigzag(turns + 0.25)) * (size * CONFETTI_LENGTHS[piece % 2] / 2.0);
            let color = match piece % 3 {
                0 => self.theme.gold,
                _ => self.theme.tile(CONFETTI_TILES[piece % CONFETTI_TILES.len()]),
            };
            let form = Form::Line { from: center - half, to: center + half, width: size };
            self.overlay.push(Shape::new(form, color.with_opacity(opacity)));
        }
    }
}
