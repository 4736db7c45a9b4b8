//! A stone that slides out of its place and back.

use super::board::Board;
use super::rules::Position;
use super::view;
use crate::basics::geometry::Rect;
use crate::basics::timing::Times;
use crate::session::rules::Animated;
use crate::ui::motion::ease_out;
use crate::ui::scene::Scene;

const PAUSE_MILLISECONDS: f32 = 400.0;

pub fn duration(times: Times) -> f32 {
    2.0 * Position::TIMING.duration(times) + PAUSE_MILLISECONDS
}

pub fn show(scene: &mut Scene, area: Rect, milliseconds: f32) {
    let times = scene.theme.times;
    let grid = scene.board_panel(area, 3);
    let way = |since: f32| ease_out(Position::TIMING.share_at(milliseconds - since, times).clamp(0.0, 1.0));
    let out = way(0.0) - way(Position::TIMING.duration(times) + PAUSE_MILLISECONDS);
    view::stones(scene, grid, &Board::solved(3), &Board(vec![1, 2, 3, 4, 5, 6, 0, 7, 8]), out);
}
