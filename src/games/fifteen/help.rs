//! The rules of Fifteen, for How to play.

use super::board::{Board, Push};
use super::view;
use crate::basics::direction::Direction;
use crate::basics::geometry::Grid;
use crate::games::demo::{self, Demo, Moment};
use crate::ui::motion::ease_out;
use crate::ui::scene::Scene;
use crate::words::{Text, message, text};

pub const DEMOS: &[Demo] = &[
    Demo {
        sentence: message!(fifteen_help_goal),
        show: |scene, moment| {
            tap(scene, [1, 2, 3, 4, 5, 6, 7, 0, 8], 8, moment);
            moment.either(Text::default(), text!(solved))
        },
    },
    Demo {
        sentence: message!(fifteen_help_swipe),
        show: |scene, moment| {
            let (board, direction) = (Board(vec![1, 2, 3, 4, 0, 6, 7, 5, 8]), Direction::Up);
            let grid = stones(scene, &board, Some(Push { direction, stones: 1 }), moment);
            demo::swipe(scene, grid, direction, moment);
            Text::default()
        },
    },
    Demo {
        sentence: message!(fifteen_help_tap),
        show: |scene, moment| {
            tap(scene, [1, 2, 3, 0, 4, 5, 7, 8, 6], 5, moment);
            Text::default()
        },
    },
];

fn stones(scene: &mut Scene, before: &Board, push: Option<Push>, moment: Moment) -> Grid {
    let grid = scene.board_panel(scene.area, demo::SIZE);
    let after = push.and_then(|push| before.push(push));
    view::stones(scene, grid, before, after.as_ref().unwrap_or(before), ease_out(moment.movement));
    grid
}

fn tap(scene: &mut Scene, numbers: [u8; 9], cell: usize, moment: Moment) {
    let board = Board(numbers.into());
    let grid = stones(scene, &board, board.push_from(cell), moment);
    if moment.is_touching() && moment.gesture > 0.5 {
        demo::touch(scene, grid, grid.center(cell));
    }
}
