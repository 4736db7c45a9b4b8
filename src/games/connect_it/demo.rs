//! A move for How to play. It is made by the real rules on a whole board, of which the top left corner shows.

use super::board::{Board, CELLS, Chain, SIZE};
use super::position::{ModeRules, Position};
use super::trail::Trail;
use super::view;
use crate::basics::geometry::{Grid, Rect};
use crate::basics::random::draw;
use crate::games::demo::{self, Moment};
use crate::session::rules::Rules;
use crate::session::timeline::Step;
use crate::ui::scene::Scene;

/// The tiles that are out of sight. No rung of a demo clears them.
const HIDDEN: u8 = 5;
const SEED: u64 = 3;

fn on_the_board(cell: usize) -> usize {
    cell / demo::SIZE * SIZE + cell % demo::SIZE
}

/// The chain and its trail, when the finger has come so many steps along its `path`. It may turn back.
fn dragged(path: &[usize], steps: f32, board: &Board) -> (Chain, Trail) {
    let (mut chain, mut trail) = (Chain::new(), Trail::default());
    for (step, &cell) in path.iter().enumerate().filter(|&(step, _)| steps > step as f32) {
        match chain.iter().position(|&earlier| earlier == cell) {
            Some(place) => chain.truncate(place + 1),
            None => chain.push(cell),
        }
        trail.follow(&chain, board);
        trail.advance((steps - step as f32).min(1.0));
    }
    (chain, trail)
}

/// `tiles` are exponents, and `path` leads through their cells. At the end the tile that was made has a ring.
pub fn show<S: ModeRules>(scene: &mut Scene, state: S, tiles: [u8; 9], path: &[usize], moment: Moment) {
    let mut board = Board([HIDDEN; CELLS]);
    (0..tiles.len()).for_each(|cell| board.0[on_the_board(cell)] = tiles[cell]);
    let path: Vec<usize> = path.iter().copied().map(on_the_board).collect();
    let corner = scene.board_panel(scene.area, demo::SIZE);
    let side = corner.pitch() * SIZE as f32;
    let grid = Grid { area: Rect { width: side, height: side, ..corner.area }, size: SIZE };

    let steps = moment.gesture * path.len() as f32;
    let (chain, trail) = dragged(&path, steps, &board);
    let before = Position { board, score: 0, state };
    let first = scene.shapes.len();
    match before.play(&chain, &mut draw(SEED).0).filter(|_| moment.movement > 0.0) {
        Some((after, merge)) => {
            let end = chain.last().map(|&end| end as u8);
            let made = merge.sources.iter().position(|&source| source == end).filter(|_| moment.movement == 1.0);
            view::guide(scene, grid, made.as_slice());
            let step = Step::new(Some(before), after, Some(merge));
            view::tiles(scene, grid, &step.to.board, Some((&step, moment.movement)), &Trail::default());
        }
        None => {
            view::chain(scene, grid, &trail);
            view::tiles::<S>(scene, grid, &board, None, &trail);
        }
    }
    scene.shapes[first..].iter_mut().for_each(|shape| shape.clip = Some(corner.area));
    if moment.is_touching() {
        let way = (steps - 1.0).max(0.0);
        let from = (way as usize).min(path.len() - 2);
        demo::touch(scene, grid, grid.center(path[from]).towards(grid.center(path[from + 1]), way - from as f32));
    }
}
