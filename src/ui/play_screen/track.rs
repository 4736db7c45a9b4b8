//! The way to a goal: a bar with stops on it, across an upright screen and upwards on a sideways one.

use crate::basics::geometry::{Point, Rect, point};
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::fonts::NOTE;
use crate::ui::scene::Scene;
use crate::words::Text;

const LARGE: f32 = 38.0;
const SMALL: f32 = 29.0;

#[derive(Clone, Copy)]
pub enum Mark {
    /// With this exponent.
    Tile(u8),
    /// A star or a crown.
    Sign(char),
}

pub struct Stop {
    pub mark: Mark,
    /// Along the bar, from zero to one.
    pub share: f32,
    pub is_reached: bool,
    pub is_next: bool,
    pub note: Text,
}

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
        let is_upwards = scene.is_sideways() && !scene.is_compact;
        // On a short bar the stops shrink rather than touch.
        let length = if is_upwards { area.height } else { area.width };
        let scale = (length / (self.stops.len() as f32 * SMALL + LARGE / 2.0)).min(1.0);
        let reach = LARGE * scale / 2.0 + 1.0;
        let (start, end): (Point, Point) = match is_upwards {
            true => (point(area.x + LARGE / 2.0, area.bottom() - reach), point(area.x + LARGE / 2.0, area.y + reach)),
            false => (point(area.x + reach + 9.0, area.y + reach), point(area.right() - reach - 9.0, area.y + reach)),
        };
        scene.line(start, end, self.width, theme.slot);
        if self.filled > 0.0 {
            scene.line(start, start.towards(end, self.filled), self.width, self.color);
        }
        for stop in &self.stops {
            let center = start.towards(end, stop.share);
            let diameter = scale * if stop.is_next { LARGE } else { SMALL };
            match stop.mark {
                Mark::Tile(exponent) if stop.is_reached => scene.tile(center, diameter, exponent),
                Mark::Tile(exponent) => scene.hollow_tile(center, diameter, exponent),
                Mark::Sign(sign) => {
                    scene.disc(center, diameter * 0.9, theme.background);
                    scene.sign(sign, center, diameter * 0.72, scene.prize_color(stop.is_reached));
                }
            }
            // Their notes would run into each other.
            if scene.is_compact && !stop.is_next {
                continue;
            }
            let (anchor, align) = match is_upwards {
                true => (center + point(reach + 6.0, 0.0), Align::Left),
                false => (center + point(0.0, reach + NOTE.size * 0.65), Align::Center),
            };
            scene.lettering(
                &scene.words(&stop.note),
                anchor,
                align,
                NOTE,
                if stop.is_next { theme.accent } else { theme.muted },
            );
        }
        scene.control(Role::Text, &scene.words(&self.spoken), area, None);
    }
}
