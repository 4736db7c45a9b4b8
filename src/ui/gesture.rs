//! Input as a game gets it, and the pointer's part in making it.

use crate::direction::Direction;
use crate::event::Key;
use crate::geometry::{Point, vector};

/// How far a pointer goes, in layout units, before it is a swipe rather than a tap.
const SWIPE_DISTANCE: f32 = 22.0;

/// Points are in board units.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Press(Point),
    Drag {
        from: Point,
        to: Point,
    },
    Release,
    /// Whatever the player had begun is off: the pointer was cancelled, or the board changed under it.
    Cancel,
    /// Once for a press, as soon as it has gone far enough.
    Swipe(Direction),
    /// On this cell; it follows the release.
    Tap(usize),
    /// A cell activated through the accessibility tree.
    Cell(usize),
    Key(Key),
    /// The text field's whole text.
    Text(String),
}

impl Input {
    /// The direction of a swipe, an arrow key or WASD.
    pub fn direction(&self) -> Option<Direction> {
        match self {
            Input::Swipe(direction) => Some(*direction),
            Input::Key(Key::Up | Key::Char('w' | 'W')) => Some(Direction::Up),
            Input::Key(Key::Down | Key::Char('s' | 'S')) => Some(Direction::Down),
            Input::Key(Key::Left | Key::Char('a' | 'A')) => Some(Direction::Left),
            Input::Key(Key::Right | Key::Char('d' | 'D')) => Some(Direction::Right),
            _ => None,
        }
    }
}

/// The one pointer that is down.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub id: i32,
    pub origin: Point,
    pub last: Point,
    /// The control it went down on.
    pub control: Option<usize>,
    pub swiped: bool,
}

impl Press {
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
}
