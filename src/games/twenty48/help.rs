//! The rules of 2048, for How to play.

use super::board::Board;
use super::view;
use crate::basics::direction::Direction;
use crate::basics::random::draw;
use crate::games::demo::{self, Demo, Moment};
use crate::ui::scene::Scene;
use crate::words::{Text, message};

pub const DEMOS: &[Demo] = &[
    Demo {
        sentence: message!(twenty48_help_slide),
        show: |scene, moment| slide(scene, [0, 0, 1, 0, 3, 0, 0, 2, 4], Direction::Left, moment),
    },
    Demo {
        sentence: message!(twenty48_help_merge),
        show: |scene, moment| slide(scene, [2, 0, 2, 0, 0, 0, 3, 3, 1], Direction::Right, moment),
    },
    Demo {
        sentence: message!(twenty48_help_goal),
        show: |scene, moment| slide(scene, [8, 0, 0, 0, 0, 2, 8, 6, 4], Direction::Down, moment),
    },
];

/// `tiles` are exponents.
fn slide(scene: &mut Scene, tiles: [u8; 9], direction: Direction, moment: Moment) -> Text {
    let (before, grid) = (Board(tiles.into()), scene.board_panel(scene.area, demo::SIZE));
    if let Some((mut after, mut slide)) = before.slide(direction) {
        slide.appeared = after.add_tile(&mut draw(1).0);
        view::slots(scene, grid);
        view::sliding(scene, grid, [&before, &after], &slide, moment.movement);
    }
    demo::swipe(scene, grid, direction, moment);
    Text::default()
}
