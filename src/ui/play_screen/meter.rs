//! The figure that matters most, in a ring that fills or empties with it.

use super::figure::Figure;
use crate::basics::geometry::{Rect, point};
use crate::drawing::shape::{Align, Color, Form, Shape};
use crate::drawing::symbols::STAR;
use crate::ui::fonts::{NOTE, SMALL, filling};
use crate::ui::scene::Scene;
use crate::ui::widgets::label_height;

const NAME_HEIGHT: f32 = 20.0;
/// Shares of its diameter.
const RING_WIDTH: f32 = 0.08;
const VALUE_SIZE: f32 = 0.41;
const VALUE_WIDTH: f32 = 0.66;

pub struct Meter {
    pub figure: Figure,
    /// One is the full ring. What is more goes round again in gold.
    pub share: f32,
    pub color: Color,
    /// Whether a star waits where the ring ends.
    pub has_star: bool,
}

impl Meter {
    /// Its name stands below the ring, or in a low place beside it.
    pub(super) fn draw(&self, scene: &mut Scene, area: Rect) {
        let (name, muted, mut rest) = (scene.words(&self.figure.name), scene.theme.muted, area);
        if area.width > 1.9 * area.height {
            self.draw_ring(scene, rest.cut_left(area.height));
            rest.cut_left(6.0);
            scene.wrapped(&name, rest, Align::Left, NOTE, muted);
        } else {
            let line = rest.cut_bottom(label_height(&name, area.width, NAME_HEIGHT));
            self.draw_ring(scene, Rect::square(rest.center(), (rest.height - 2.0).min(rest.width)));
            scene.fitted(&name, line, Align::Center, SMALL, muted);
        }
        self.figure.add_control(scene, area);
    }

    fn draw_ring(&self, scene: &mut Scene, ring: Rect) {
        let (diameter, width) = (ring.width, (ring.width * RING_WIDTH).clamp(5.0, 10.0));
        scene.ring(ring.center(), diameter, width, scene.theme.slot);
        for (share, color) in [(self.share, self.color), (self.share - 1.0, scene.theme.gold)] {
            scene.shapes.extend((share > 0.0).then(|| Shape::new(Form::Arc { rect: ring, width, share }, color)));
        }
        let mut center = ring.center();
        if self.has_star {
            scene.sign(STAR, center - point(0.0, diameter * 0.235), diameter * 0.2, self.color);
            center.y += diameter * 0.07;
        }
        let size = diameter * if self.has_star { 0.8 * VALUE_SIZE } else { VALUE_SIZE };
        self.figure.draw_value(scene, Rect::square(center, diameter * VALUE_WIDTH), Align::Center, filling(size));
    }
}
