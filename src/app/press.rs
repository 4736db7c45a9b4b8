//! A pointer that is down.

use crate::direction::Direction;
use crate::geometry::{Point, vector};
use crate::ui::scene::{ControlId, Scene};

/// How far a pointer goes, in layout units, before it is a swipe rather than a tap.
const SWIPE_DISTANCE: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Press {
    pub id: i32,
    pub origin: Point,
    pub last: Point,
    /// The control it went down on.
    pub control: Option<ControlId>,
    pub swiped: bool,
}

impl Press {
    pub fn new(id: i32, at: Point, scene: &Scene) -> Press {
        Press { id, origin: at, last: at, control: scene.control_at(at), swiped: false }
    }

    /// Follows the pointer, and gives the swipe's direction at the moment it becomes one.
    pub fn move_to(&mut self, at: Point) -> Option<Direction> {
        self.last = at;
        let way = at - self.origin;
        if self.swiped || way.length() < SWIPE_DISTANCE {
            return None;
        }
        self.swiped = true;
        Direction::ALL.into_iter().max_by(|&a, &b| vector(a).dot(way).total_cmp(&vector(b).dot(way)))
    }

    /// The control that letting go would activate. A swipe that was meant for the board must not press a button of the
    /// dialog that has just covered it.
    pub fn held_control(&self, scene: &Scene) -> Option<ControlId> {
        self.control.filter(|&id| !self.swiped && scene.control_at(self.last) == Some(id))
    }
}
