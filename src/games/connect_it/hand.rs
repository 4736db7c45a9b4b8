//! The hand that points at a suggested chain's first tile. It lies where four tiles meet, so that it hides no number.

use super::board::SIZE;
use super::view::arrow_places;
use crate::basics::geometry::{Grid, Point, cell_center, point};
use crate::drawing::shape::{WHITE, rgb};
use crate::ui::scene::Scene;

/// From, to and width, in cell pitches: x leads across the hand, and y from the tile's centre to the wrist.
type Stroke = (Point, Point, f32);

const STROKES: [Stroke; 5] = [
    (point(0.0, 0.46), point(0.0, 0.72), 0.095),
    (point(0.09, 0.66), point(0.09, 0.74), 0.095),
    (point(0.17, 0.69), point(0.16, 0.77), 0.085),
    (point(-0.13, 0.71), point(-0.03, 0.82), 0.09),
    (point(0.07, 0.8), point(0.06, 0.84), 0.23),
];
const OUTLINE: f32 = 0.045;
/// From a tile's centre, the likeliest for a hand first.
const CORNERS: [Point; 4] = [point(0.5, 0.5), point(-0.5, 0.5), point(0.5, -0.5), point(-0.5, -0.5)];

/// In board units. There are none if an arrow lies in each corner of the first tile.
fn strokes(chain: &[usize]) -> Vec<Stroke> {
    let tile = cell_center(chain[0], SIZE);
    let is_free = |corner: &Point| arrow_places(chain).all(|arrow| (arrow - (tile + *corner)).length() > 0.4);
    // The board's sides are the worst place, since on a phone the screen ends there.
    let edges = |corner: &Point| {
        let Point { x, y } = tile + *corner;
        [x, y].map(|at| at < 0.5 || at > SIZE as f32 - 0.5)
    };
    let Some(corner) = CORNERS.into_iter().filter(is_free).min_by_key(edges) else { return Vec::new() };
    let along = corner * (1.0 / corner.length());
    let place = |at: Point| tile + point(along.x, -along.y) * at.x + along * at.y;
    STROKES.map(|(from, to, width)| (place(from), place(to), width)).into()
}

/// `chain` has two cells or more.
pub fn draw(scene: &mut Scene, grid: Grid, chain: &[usize]) {
    for (extra, color) in [(OUTLINE, rgb(0x302c28)), (0.0, WHITE)] {
        for (from, to, width) in strokes(chain) {
            scene.line(grid.to_screen(from), grid.to_screen(to), (width + extra) * grid.pitch(), color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_it::board::{Board, CELLS};
    use crate::games::connect_it::view::ARROW;

    /// The corners of the longest label lie this far from a tile's centre.
    const NUMBER_RADIUS: f32 = 0.32;

    fn all_chains(most: usize) -> Vec<Vec<usize>> {
        let mut chains: Vec<Vec<usize>> = (0..CELLS).map(|cell| vec![cell]).collect();
        let mut index = 0;
        while let Some(chain) = chains.get(index).filter(|chain| chain.len() < most).cloned() {
            let joins = |cell: &usize| Board([1; CELLS]).joins(chain[chain.len() - 1], *cell) && !chain.contains(cell);
            chains.extend((0..CELLS).filter(joins).map(|cell| [&chain[..], &[cell]].concat()));
            index += 1;
        }
        chains.split_off(CELLS)
    }

    #[test]
    fn from_a_corner_it_stays_between_the_boards_sides() {
        for chain in [[0, 6], [4, 8], [20, 16], [24, 18]] {
            assert!(strokes(&chain).iter().all(|(_, to, _)| (0.2..4.8).contains(&to.x)), "{chain:?}");
        }
    }

    #[test]
    fn it_covers_no_number_and_no_arrow() {
        for chain in &all_chains(5) {
            let numbers = (0..CELLS).map(|cell| (cell_center(cell, SIZE), NUMBER_RADIUS));
            let spared: Vec<_> = numbers.chain(arrow_places(chain).map(|place| (place, ARROW / 2.0))).collect();
            for (from, to, width) in strokes(chain) {
                for at in [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| from.towards(to, share)) {
                    let reach = (width + OUTLINE) / 2.0;
                    assert!(spared.iter().all(|&(place, radius)| (at - place).length() >= radius + reach), "{chain:?}");
                }
            }
            assert!(!strokes(chain).is_empty(), "{chain:?}");
        }
    }
}
