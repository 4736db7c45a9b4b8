//! One move on a board with every colour, which ends as it began: with the chain drawn.

use super::board::{Board, SIZE};
use super::endless::EndlessState;
use super::trail::Trail;
use super::view;
use crate::basics::geometry::Rect;
use crate::basics::random::draw;
use crate::basics::timing::{Stage, Times};
use crate::session::rules::{Animated, Rules};
use crate::session::timeline::{SWAP, Step};
use crate::ui::scene::Scene;

type Position = super::position::Position<EndlessState>;

const BOARD: Board = Board([1, 2, 5, 6, 7, 8, 3, 9, 10, 4, 2, 6, 3, 3, 1, 11, 4, 12, 3, 5, 7, 15, 8, 17, 9]);
const CHAIN: [usize; 4] = [6, 12, 13, 18];
const PAUSE_MILLISECONDS: f32 = 400.0;

/// When the board starts to turn back, and when the line starts to be drawn again.
fn turns(times: Times) -> (f32, f32) {
    let back = Position::TIMING.duration(times) + PAUSE_MILLISECONDS;
    (back, back + SWAP.milliseconds)
}

pub fn duration(times: Times) -> f32 {
    turns(times).1 + CHAIN.len() as f32 * times.of(Stage::Line)
}

/// The chain, when so many of its cells have been reached.
fn trail(cells: f32) -> Trail {
    let mut trail = Trail::default();
    for reached in (0..CHAIN.len()).filter(|&reached| cells > reached as f32) {
        trail.follow(&CHAIN[..=reached], &BOARD);
        trail.advance((cells - reached as f32).min(1.0));
    }
    trail
}

pub fn show(scene: &mut Scene, area: Rect, milliseconds: f32) {
    let times = scene.theme.times;
    let grid = scene.board_panel(area, SIZE);
    let (back, line) = turns(times);
    let before = Position::new(BOARD);
    let Some((after, merge)) = before.play(&CHAIN.to_vec(), &mut draw(1).0) else { return };
    let (step, share) = if milliseconds < back {
        (Step::new(Some(before), after, Some(merge)), Position::TIMING.share_at(milliseconds, times))
    } else {
        (Step::new(Some(after), before, None), SWAP.share_at(milliseconds - back, times))
    };
    let trail = trail((milliseconds - line) / times.of(Stage::Line));
    view::chain(scene, grid, &trail);
    view::tiles(scene, grid, &step.to.board, (share < 1.0).then_some((&step, share)), &trail);
}
