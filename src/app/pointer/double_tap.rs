//! The second tap of a double tap means what the first did, whatever has come to lie under the finger.

use crate::basics::geometry::Point;
use crate::ui::scene::{Control, ControlId, Scene};

/// From the first tap's release to the second's press.
const MILLISECONDS: f32 = 300.0;
/// In layout units.
const DISTANCE: f32 = 48.0;

/// What a second tap may still press.
enum Allowed {
    /// The first was on the board, or missed.
    Anything,
    /// A stepper, or Undo.
    Again(ControlId),
    Nothing,
}

struct Tap {
    at: Point,
    age: f32,
    allowed: Allowed,
}

#[derive(Default)]
pub struct DoubleTap {
    first: Option<Tap>,
}

impl DoubleTap {
    pub fn advance(&mut self, milliseconds: f32) {
        self.first.iter_mut().for_each(|tap| tap.age += milliseconds);
        self.first.take_if(|tap| tap.age >= MILLISECONDS);
    }

    pub fn note_tap(&mut self, at: Point, pressed: Option<&Control>) {
        let allowed = match pressed {
            None => Allowed::Anything,
            Some(control) if control.repeats => Allowed::Again(control.id.clone()),
            Some(_) => Allowed::Nothing,
        };
        self.first = Some(Tap { at, age: 0.0, allowed });
    }

    pub fn note_new_screen(&mut self) {
        self.first.iter_mut().for_each(|tap| tap.allowed = Allowed::Nothing);
    }

    pub fn is_echo(&self, at: Point, scene: &Scene) -> bool {
        let first = self.first.as_ref().filter(|tap| (at - tap.at).length() < DISTANCE);
        first.is_some_and(|tap| match &tap.allowed {
            Allowed::Anything => false,
            Allowed::Again(id) => scene.control_at(at) != Some(id),
            Allowed::Nothing => true,
        })
    }
}
