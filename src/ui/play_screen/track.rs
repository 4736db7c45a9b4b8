//! The way to a goal: a bar with stops on it.

use crate::basics::geometry::{Rect, point};
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::fonts::NOTE;
use crate::ui::scene::Scene;
use crate::words::Text;

const LARGE_STOP: f32 = 38.0;
const SMALL_STOP: f32 = 29.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// With this exponent.
    Tile(u8),
    /// A star or a crown.
    Sign(char),
}

#[derive(Clone, PartialEq)]
pub struct Stop {
    pub mark: Mark,
    /// Along the bar, from zero to one.
    pub share: f32,
    pub is_reached: bool,
    pub is_next: bool,
    pub note: Text,
}

#[derive(Clone, PartialEq)]
pub struct Track {
    pub stops: Vec<Stop>,
    /// From zero to one.
    pub filled: f32,
    pub color: Color,
    pub width: f32,
    /// The same in words.
    pub spoken: Text,
}

impl Track {
    pub(super) fn draw(&self, scene: &mut Scene, area: Rect) {
        let theme = scene.theme;
        let ground = if scene.is_sideways() && !scene.is_compact { theme.card } else { theme.background };
        // On a short bar the stops shrink rather than touch.
        let spacing = self.stops.windows(2).map(|pair| pair[1].share - pair[0].share).fold(1.0, f32::min);
        let scale = ((area.width - 20.0) / ((SMALL_STOP + LARGE_STOP) / 2.0 / spacing + LARGE_STOP)).min(1.0);
        let reach = LARGE_STOP * scale / 2.0 + 1.0;
        let [start, end] = [area.x + reach + 9.0, area.right() - reach - 9.0].map(|x| point(x, area.y + reach));
        scene.line(start, end, self.width, theme.slot);
        if self.filled > 0.0 {
            scene.line(start, start.towards(end, self.filled), self.width, self.color);
        }
        for stop in &self.stops {
            let center = start.towards(end, stop.share);
            let diameter = scale * if stop.is_next { LARGE_STOP } else { SMALL_STOP };
            match stop.mark {
                Mark::Tile(exponent) if stop.is_reached => scene.tile(center, diameter, exponent),
                Mark::Tile(exponent) if stop.is_next => scene.hollow_tile(center, diameter, exponent),
                Mark::Tile(exponent) => scene.outlined_tile(center, diameter, exponent, scene.prize_color(false)),
                Mark::Sign(sign) => {
                    scene.disc(center, diameter * 0.9, ground);
                    scene.sign(sign, center, diameter * 0.72, scene.prize_color(stop.is_reached));
                }
            }
            // Their notes would run into each other.
            if scene.is_compact && !stop.is_next {
                continue;
            }
            let (font, color) = if stop.is_next { (Font::bold(NOTE.size), theme.ink) } else { (NOTE, theme.muted) };
            let note = scene.words(&stop.note);
            // A long one under the first or the last stop moves inwards.
            let half = font.width(&note) / 2.0;
            let x = center.x.max(area.x + half).min(area.right() - half);
            scene.lettering(&note, point(x, center.y + (reach + NOTE.size * 0.65)), Align::Center, font, color);
        }
        scene.control(Role::Text, &scene.words(&self.spoken), area, None);
    }
}
