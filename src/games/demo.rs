//! A rule of How to play, shown as one move on a board of three by three.

use crate::basics::direction::Direction;
use crate::basics::geometry::{Grid, Point, point, vector};
use crate::drawing::shape::{WHITE, rgb};
use crate::ui::motion::ease_out;
use crate::ui::scene::Scene;
use crate::words::{Message, Text};

pub const SIZE: usize = 3;

pub struct Demo {
    pub sentence: Message,
    /// Fills the scene, and gives the words that go under the board, if any.
    pub show: fn(&mut Scene, Moment) -> Text,
}

/// How far the finger has come, and then the tiles, each from zero to one.
#[derive(Clone, Copy)]
pub struct Moment {
    pub gesture: f32,
    pub movement: f32,
}

impl Moment {
    /// The finger is about to let go.
    pub const READY: Moment = Moment { gesture: 1.0, movement: 0.0 };
    pub const DONE: Moment = Moment { gesture: 1.0, movement: 1.0 };

    pub fn is_touching(self) -> bool {
        self.gesture > 0.0 && self.movement == 0.0
    }

    /// `before`, or `after` once the tiles have met.
    pub fn either(self, before: Text, after: Text) -> Text {
        if self.movement < 0.5 { before } else { after }
    }
}

/// A fingertip on the tile at `center`, beside its number.
pub fn touch(scene: &mut Scene, grid: Grid, center: Point) {
    let at = center + point(0.3, 0.3) * grid.pitch();
    scene.disc(at, grid.pitch() * 0.34, rgb(0x302c28));
    scene.disc(at, grid.pitch() * 0.26, WHITE);
}

/// An arrow that crosses the board between two of its lines, where it hides no number.
pub fn swipe(scene: &mut Scene, grid: Grid, direction: Direction, moment: Moment) {
    if moment.is_touching() {
        let along = vector(direction);
        let way = along * (ease_out(moment.gesture) * 1.5 - 1.0) + point(along.y.abs(), along.x.abs()) * 0.5;
        let (center, diameter) = (grid.area.center() + way * grid.pitch(), grid.pitch() * 0.62);
        scene.disc(center, diameter, scene.theme.ink);
        scene.arrow(center, along, diameter, scene.theme.background);
    }
}
