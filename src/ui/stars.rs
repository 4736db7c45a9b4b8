//! Stars and crowns.

use super::scene::Scene;
use crate::basics::geometry::{Point, Rect, point};
use crate::basics::medal::Medal;
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, Color};
use crate::drawing::symbols::{CROWN, STAR};
use crate::protocol::output::Role;
use crate::words::{Text, text};

impl From<Medal> for Text {
    fn from(medal: Medal) -> Text {
        match medal {
            Medal::Stars(count) => text!(medal_stars, count),
            Medal::Crown => text!(medal_crown),
        }
    }
}

impl Scene {
    /// A star or a crown, `size` wide.
    pub fn sign(&mut self, sign: char, center: Point, size: f32, color: Color) {
        self.lettering(&sign.to_string(), center, Align::Optical, Font::bold(size), color);
    }

    pub fn prize_color(&self, is_won: bool) -> Color {
        if is_won { self.theme.gold } else { self.theme.slot.mix(self.theme.muted, 0.2) }
    }

    /// On a card. One that is not won is hollow.
    pub fn star(&mut self, center: Point, size: f32, is_won: bool) {
        self.prize(STAR, center, size, is_won);
    }

    fn prize(&mut self, sign: char, center: Point, size: f32, is_won: bool) {
        self.sign(sign, center, size, self.prize_color(is_won));
        if !is_won {
            self.sign(sign, center + point(0.0, size * 0.012), size * 0.72, self.theme.card);
        }
    }

    /// Three stars, of which those not won are hollow. A crown takes the middle one's place.
    pub fn medal(&mut self, medal: Medal, area: Rect) {
        let size = area.height.min(area.width / 2.8);
        for (stars, side) in [(1, -1.0), (2, 0.0), (3, 1.0)] {
            let is_middle = stars == 2;
            let sign = if is_middle && medal == Medal::Crown { CROWN } else { STAR };
            let center = area.center() + point(side * size * 0.98, if is_middle { 0.0 } else { size * 0.12 });
            let (size, is_won) = (if is_middle { size } else { size * 0.74 }, medal >= Medal::Stars(stars));
            self.prize(sign, center, size, is_won);
        }
        self.control(Role::Text, &self.words(&medal.into()), area, None);
    }
}
