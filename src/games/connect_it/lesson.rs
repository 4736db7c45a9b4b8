//! How the first board shows what a drag is.

use super::board::{Board, Chain, SIZE};
use super::chains::for_each_chain;
use super::{hand, view};
use crate::basics::geometry::{Grid, Rect, point, rect};
use crate::ui::scene::Scene;

const MOST_PITCH: f32 = 56.0;
/// Of the picture in cell pitches, with the hand below its tiles.
const WIDTH: f32 = 3.0;
const HEIGHT: f32 = 1.25;
/// Before the first move, the figures on either side leave it some of their room.
const SPREAD: f32 = 1.3;
const TILE: u8 = 3;

/// A chain to learn on: as near to three cells as the board has.
pub fn example(board: &Board) -> Chain {
    let mut best = Chain::new();
    for_each_chain(board, 4, &mut |chain, _| {
        if chain.len() <= 3 && chain.len() > best.len() {
            best = chain.to_vec();
        }
    });
    best
}

/// The same on three tiles of its own, for a board on which no move may be shown.
pub fn draw_apart(scene: &mut Scene, area: Rect) {
    let pitch = (area.width * SPREAD / WIDTH).min(area.height / HEIGHT).min(MOST_PITCH);
    let corner = area.center() - point(WIDTH, HEIGHT) * (pitch / 2.0);
    let side = pitch * SIZE as f32;
    let grid = Grid { area: rect(corner.x, corner.y, side, side), size: SIZE };
    let chain = [0, 1, 2];
    view::guide(scene, grid, &chain);
    chain.into_iter().for_each(|cell| view::resting_tile(scene, grid, cell, TILE));
    view::guide_arrows(scene, grid, &chain);
    hand::draw(scene, grid, &chain);
}
