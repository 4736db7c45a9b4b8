//! A pointer that is down.

use crate::basics::direction::Direction;
use crate::basics::geometry::{Point, vector};
use crate::ui::action::Action;
use crate::ui::scene::{Control, ControlId, Overflow, Scene};
use crate::ui::slider;

/// How far a pointer goes, in layout units, before it is a swipe rather than a tap.
const SWIPE_DISTANCE: f32 = 22.0;
/// How far it may wander before it drags anything.
const SLOP: f32 = 8.0;
/// After this long in one place it is resting.
const REST_MILLISECONDS: f32 = 200.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Across,
    Upright,
}

#[derive(Clone)]
pub struct Press {
    pub id: i32,
    pub origin: Point,
    pub last: Point,
    /// The control it went down on.
    pub control: Option<ControlId>,
    pub swiped: bool,
    /// If not, it can still drag and swipe.
    pub can_tap: bool,
    /// The way that it first went, once it has left its place.
    pub axis: Option<Axis>,
    /// Where it last stopped, and for how many milliseconds it has been about there.
    rest: (Point, f32),
}

impl Press {
    pub fn new(id: i32, at: Point, scene: &Scene) -> Press {
        Press {
            id,
            origin: at,
            last: at,
            control: scene.control_at(at).cloned(),
            swiped: false,
            can_tap: true,
            axis: None,
            rest: (at, f32::INFINITY),
        }
    }

    /// Follows the pointer, and gives the swipe's direction at the moment it becomes one.
    pub fn move_to(&mut self, at: Point) -> Option<Direction> {
        self.last = at;
        if (at - self.rest.0).length() > SLOP {
            self.rest = (at, 0.0);
        }
        let way = at - self.origin;
        if self.axis.is_none() && way.length() > SLOP {
            self.axis = Some(if way.x.abs() > way.y.abs() { Axis::Across } else { Axis::Upright });
        }
        if self.swiped || !self.is_a_swipe_away(at) {
            return None;
        }
        self.swiped = true;
        Direction::ALL.into_iter().max_by(|&a, &b| vector(a).dot(way).total_cmp(&vector(b).dot(way)))
    }

    pub fn advance(&mut self, milliseconds: f32) {
        self.rest.1 += milliseconds;
    }

    /// Whether it is moving, or the game holds on to it. Any other pointer gives way to a new one.
    pub fn is_busy(&self, scene: &Scene) -> bool {
        self.rest.1 < REST_MILLISECONDS || scene.holds_drag
    }

    pub fn is_a_swipe_away(&self, at: Point) -> bool {
        (at - self.origin).length() >= SWIPE_DISTANCE
    }

    pub fn is_tap(&self) -> bool {
        self.can_tap && !self.swiped
    }

    pub fn scrolls(&self, scene: &Scene) -> bool {
        let is_on_page = |overflow: Overflow| scene.board.is_none() || overflow.window.contains(self.origin);
        scene.overflow.is_some_and(is_on_page) && self.axis == Some(Axis::Upright)
    }

    /// What it does to the slider that it drags, if it drags one.
    pub fn slides(&self, scene: &Scene) -> Option<Action> {
        slider::setting(scene.find(self.control.as_ref()?)?, self.last).filter(|_| self.axis == Some(Axis::Across))
    }

    /// The control that letting go would activate. A swipe that was meant for the board must not press a button of the
    /// dialog that has just covered it.
    pub fn held_control<'a>(&self, scene: &'a Scene) -> Option<&'a Control> {
        scene.find(self.control.as_ref().filter(|&id| self.is_tap() && scene.control_at(self.last) == Some(id))?)
    }
}
