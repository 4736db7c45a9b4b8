//! Where each circle is at a moment of an animation, in board units.

use super::board::{Board, CELLS, Merge, SIZE, cells_in};
use crate::basics::geometry::{Point, cell_center};
use crate::ui::motion::{bump, ease_in_out, phase};

/// Shares of a move's time.
const COLLAPSE: (f32, f32) = (0.0, 0.38);
const CLEAR: (f32, f32) = (0.1, 0.5);
const SWELL: (f32, f32) = (0.24, 0.62);
const FALL: (f32, f32) = (0.38, 0.72);
const GROW: (f32, f32) = (0.68, 1.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub center: Point,
    /// One is full size.
    pub scale: f32,
    pub exponent: u8,
}

fn eased(progress: f32, (start, end): (f32, f32)) -> f32 {
    ease_in_out(phase(progress, start, end))
}

fn at_rest(board: &Board, cell: usize) -> Circle {
    Circle { center: cell_center(cell, SIZE), scale: 1.0, exponent: board.0[cell] }
}

pub fn resting(board: &Board) -> Vec<Circle> {
    (0..CELLS).map(|cell| at_rest(board, cell)).collect()
}

/// The point `links` along the chain.
pub fn along(chain: &[usize], links: f32) -> Point {
    let index = (links as usize).min(chain.len() - 2);
    cell_center(chain[index], SIZE).towards(cell_center(chain[index + 1], SIZE), links - index as f32)
}

/// How many links the chain's first circle has travelled.
pub fn tail(chain: &[usize], progress: f32) -> f32 {
    (chain.len() - 1) as f32 * eased(progress, COLLAPSE)
}

/// From the bottom up.
pub fn merging(before: &Board, after: &Board, merge: &Merge, progress: f32) -> Vec<Circle> {
    let (chain, mut circles, mut on_top) = (&merge.chain, Vec::new(), Vec::new());
    let last = chain.len() - 1;
    // Tiles that are cleared swell a little and vanish.
    for cell in cells_in(merge.cleared).filter(|_| progress < CLEAR.1) {
        let own = phase(progress, CLEAR.0, CLEAR.1);
        let scale = 1.0 + 0.15 * bump(phase(own, 0.0, 0.5)) - ease_in_out(phase(own, 0.35, 1.0));
        circles.push(Circle { scale, ..at_rest(before, cell) });
    }
    if progress < COLLAPSE.1 {
        for (index, &cell) in chain[..last].iter().enumerate() {
            let links = index as f32 + (last - index) as f32 * eased(progress, COLLAPSE);
            on_top.push(Circle { center: along(chain, links), ..at_rest(before, cell) });
        }
    }
    for cell in 0..CELLS {
        let Some(source) = merge.sources[cell].map(usize::from) else {
            circles.push(Circle { scale: eased(progress, GROW), ..at_rest(after, cell) });
            continue;
        };
        let center = cell_center(source, SIZE).towards(cell_center(cell, SIZE), eased(progress, FALL));
        let old = Circle { center, ..at_rest(before, source) };
        if source != chain[last] {
            circles.push(old);
            continue;
        }
        // The new circle swells over the old one, a little too far, and settles.
        let swell = phase(progress, SWELL.0, SWELL.1);
        let scale = ease_in_out(phase(swell, 0.0, 0.7)) + 0.1 * bump(phase(swell, 0.5, 1.0));
        on_top.extend((scale < 1.0).then_some(old));
        on_top.push(Circle { center, scale, exponent: merge.made });
    }
    circles.extend(on_top);
    circles
}

/// How far the ring around a cleared tile has spread, while it shows.
pub fn clearing(progress: f32) -> Option<f32> {
    Some(phase(progress, CLEAR.0, CLEAR.1 + 0.15)).filter(|&share| share > 0.0 && share < 1.0)
}

/// Circles that differ shrink away and grow anew, in a wave from the top left.
pub fn swapping(before: Option<&Board>, after: &Board, progress: f32) -> Vec<Circle> {
    let circle = |cell: usize| {
        let delay = (cell % SIZE + cell / SIZE) as f32 * 0.05;
        let own = phase(progress, delay, delay + 0.6);
        match before {
            Some(before) if before.0[cell] == after.0[cell] => at_rest(after, cell),
            Some(before) if own < 0.5 => Circle { scale: 1.0 - eased(own, (0.0, 0.5)), ..at_rest(before, cell) },
            _ => Circle { scale: eased(own, (0.5, 1.0)), ..at_rest(after, cell) },
        }
    };
    (0..CELLS).map(circle).collect()
}
