//! Input as a game gets it.

use crate::basics::direction::Direction;
use crate::basics::geometry::Point;
use crate::protocol::event::Key;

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
