//! Shows a part of what is too tall for its room.

use super::scene::{Overflow, Scene};
use crate::basics::geometry::{Rect, rect};

/// Around the room, for the focus ring.
const BLEED: f32 = 5.0;
const BAR_WIDTH: f32 = 4.0;

impl Scene {
    /// `draw` gets a place of this `height`, which scrolls within `room` if it is taller.
    pub fn scrolling(&mut self, room: Rect, height: f32, draw: impl FnOnce(&mut Scene, Rect)) {
        let most = height - room.height;
        if most <= 0.5 {
            return draw(self, room);
        }
        let window = room.inset(-BLEED, -BLEED);
        let scrolled = self.scrolled.clamp(0.0, most);
        let first_shape = self.shapes.len();
        let first_control = self.controls.len();
        draw(self, Rect { y: room.y - scrolled, height, ..room });
        self.shapes[first_shape..]
            .iter_mut()
            .for_each(|shape| shape.clip = Some(shape.clip.map_or(window, |own| own.meet(window))));
        self.controls[first_control..].iter_mut().for_each(|control| control.window = Some(window));
        self.overflow = Some(Overflow { window, most });

        let share = room.height / height;
        let bar = rect(room.right() + 3.0, room.y + scrolled * share, BAR_WIDTH, room.height * share);
        self.fill(bar, BAR_WIDTH, self.theme.muted.mix(self.theme.background, 0.3));
    }
}
