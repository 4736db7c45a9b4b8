//! The second tap of a double tap is meant for the screen that the first one has just taken away.

use crate::basics::geometry::Point;

/// From the first tap's release to the second's press.
const MILLISECONDS: f32 = 300.0;
/// In layout units.
const DISTANCE: f32 = 48.0;

#[derive(Default)]
pub struct DoubleTap {
    /// Where the last tap was, and how long ago.
    last: Option<(Point, f32)>,
    screen_has_changed: bool,
}

impl DoubleTap {
    pub fn advance(&mut self, milliseconds: f32) {
        self.last = self.last.map(|(at, age)| (at, age + milliseconds)).filter(|&(_, age)| age < MILLISECONDS);
    }

    pub fn note_tap(&mut self, at: Point) {
        self.last = Some((at, 0.0));
        self.screen_has_changed = false;
    }

    pub fn note_new_screen(&mut self) {
        self.screen_has_changed = true;
    }

    pub fn is_echo(&self, at: Point) -> bool {
        self.screen_has_changed && self.last.is_some_and(|(first, _)| (at - first).length() < DISTANCE)
    }
}
