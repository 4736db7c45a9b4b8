//! How the board, the chain and a hint look.

use super::board::{Board, CELLS, Merge, SIZE, cells_in};
use super::landing::Landing;
use super::motion::{self, Circle};
use super::position::{ModeRules, Position};
use super::trail::Trail;
use crate::basics::geometry::{Grid, Point, Rect, cell_center, point};
use crate::session::timeline::Step;
use crate::ui::menu::SmallBoard;
use crate::ui::motion::{ease_out, stepped};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::ui::theme::{Sizes, factor};
use crate::ui::tile::GROWTH_STEPS;

/// In cell pitches.
const DIAMETER: f32 = 0.8;
const HALO: f32 = 0.96;
const TWIN_RING: f32 = 0.99;
const BADGE: f32 = 0.42;
const DOT: f32 = 0.13;
pub const ARROW: f32 = 0.28;
const LINE_WIDTH: f32 = DIAMETER / 5.0;
/// In which a line, a halo or a ring grows.
const STEPS: f32 = 10.0;

/// A cell's pitch, times the player's size of the circles.
fn circle_pitch(scene: &Scene, grid: Grid) -> f32 {
    grid.pitch() * factor(scene.theme.sizes.circles)
}

/// Where cells can be empty, each has a dot.
pub fn panel<S: ModeRules>(scene: &mut Scene, area: Rect) -> Grid {
    let grid = scene.board_panel(area, SIZE);
    if !S::REFILLS {
        dots(scene, grid, 0..CELLS);
    }
    grid
}

pub fn dots(scene: &mut Scene, grid: Grid, cells: impl Iterator<Item = usize>) {
    let color = scene.theme.slot.mix(scene.theme.muted, 0.12);
    cells.for_each(|cell| scene.disc(grid.center(cell), grid.pitch() * DOT, color));
}

fn circles(scene: &mut Scene, grid: Grid, circles: &[Circle]) {
    for each in circles.iter().filter(|each| each.scale > 0.0 && each.exponent != 0) {
        let diameter = circle_pitch(scene, grid) * DIAMETER * stepped(each.scale, GROWTH_STEPS);
        scene.tile(grid.to_screen(each.center), diameter, each.exponent);
    }
}

pub fn resting_tile(scene: &mut Scene, grid: Grid, cell: usize, exponent: u8) {
    circles(scene, grid, &[Circle { center: cell_center(cell, SIZE), scale: 1.0, exponent }]);
}

/// The circles of `board`, or the animation that leads to it.
pub fn tiles<S: ModeRules>(
    scene: &mut Scene,
    grid: Grid,
    board: &Board,
    moment: Option<(&Step<Position<S>>, f32)>,
    trail: &Trail,
) {
    let Some((step, progress)) = moment else { return circles(scene, grid, &motion::resting(board)) };
    let before = step.from.as_ref().map(|from| &from.board);
    let moving = match before.zip(step.change.as_ref()) {
        None => motion::swapping(before, &step.to.board, progress),
        Some((before, merge)) => {
            track(scene, grid, trail, merge, before.0[merge.chain[0]], progress);
            if let Some(share) = motion::clearing(progress) {
                for cell in cells_in(merge.cleared) {
                    let color = scene.theme.tile(before.0[cell]).mix(scene.theme.panel, share);
                    scene.ring(
                        grid.center(cell),
                        circle_pitch(scene, grid) * (DIAMETER + 0.35 * stepped(ease_out(share), STEPS)),
                        grid.pitch() * 0.06,
                        color,
                    );
                }
            }
            motion::merging(before, &step.to.board, merge, progress)
        }
    };
    circles(scene, grid, &moving);
    scene.animate();
}

fn line(scene: &mut Scene, grid: Grid, from: Point, to: Point, exponent: u8) {
    let width = grid.pitch() * LINE_WIDTH * factor(scene.theme.sizes.line);
    scene.line(grid.to_screen(from), grid.to_screen(to), width, scene.theme.tile(exponent));
}

/// A stroke's visible share, for one that is `length` grown. Its ends are under circles, so it starts at the edge of one.
fn reach(length: f32, sizes: Sizes) -> f32 {
    let circles = factor(sizes.circles);
    0.2 * circles + (1.0 - 0.45 * circles) * stepped(length, STEPS)
}

/// The halos and lines of the chain in hand, to go under the circles.
pub fn chain(scene: &mut Scene, grid: Grid, trail: &Trail) {
    let theme = scene.theme;
    for (cell, halo) in trail.halos.iter().enumerate().filter(|(_, halo)| halo.size > 0.0) {
        let diameter = circle_pitch(scene, grid) * (DIAMETER + (HALO - DIAMETER) * stepped(ease_out(halo.size), STEPS));
        // Fading as it shrinks, it leaves no trace where a circle has moved off.
        scene.disc(grid.center(cell), diameter, theme.panel.mix(theme.tile(halo.exponent), 0.38 * ease_out(halo.size)));
    }
    for stroke in &trail.strokes {
        let (from, to) = (cell_center(stroke.from, SIZE), cell_center(stroke.to, SIZE));
        line(scene, grid, from, from.towards(to, reach(stroke.length, theme.sizes)), stroke.exponent);
    }
}

/// Under the circles: rings around the tiles that the chain's tile will touch.
pub fn twins(scene: &mut Scene, grid: Grid, landing: &Landing) {
    let (diameter, color) = (circle_pitch(scene, grid) * TWIN_RING, scene.theme.tile(landing.exponent));
    for &twin in &landing.twins {
        scene.ring(grid.center(twin), diameter, grid.pitch() * 0.05, color);
    }
}

/// Over the circles: that tile in small, in a corner of the cell where it will land, clear of the number there.
pub fn landing_badge(scene: &mut Scene, grid: Grid, landing: &Landing) {
    let center = grid.center(landing.cell) + point(0.33, -0.33) * grid.pitch();
    scene.disc(center, grid.pitch() * (BADGE + 0.07), scene.theme.panel);
    scene.tile(center, grid.pitch() * BADGE, landing.exponent);
}

/// What is left of a collapsing chain's line.
fn track(scene: &mut Scene, grid: Grid, trail: &Trail, merge: &Merge, exponent: u8, progress: f32) {
    // The line starts under the first circle, which hides how coarse its steps are.
    let tail = stepped(motion::tail(&merge.chain, progress), 3.0);
    for (index, pair) in merge.chain.windows(2).enumerate() {
        let stroke = trail.released.iter().find(|stroke| [stroke.from, stroke.to] == pair && stroke.length < 1.0);
        let (start, end) = (
            tail.max(index as f32),
            index as f32 + stroke.map_or(1.0, |stroke| reach(stroke.length, scene.theme.sizes)),
        );
        if start < end {
            line(scene, grid, motion::along(&merge.chain, start), motion::along(&merge.chain, end), exponent);
        }
    }
}

/// A suggested chain: rings, with arrowheads between them. It goes under the circles and hides none.
pub fn guide(scene: &mut Scene, grid: Grid, chain: &[usize]) {
    let (pitch, ink) = (grid.pitch(), scene.theme.ink);
    for pair in chain.windows(2) {
        scene.line(grid.center(pair[0]), grid.center(pair[1]), pitch * 0.09, ink);
    }
    for &cell in chain {
        scene.disc(grid.center(cell), circle_pitch(scene, grid) * 0.94, ink);
        scene.disc(grid.center(cell), circle_pitch(scene, grid) * 0.86, scene.theme.panel);
    }
}

/// Under the circles: a chain that was played here, fainter than a suggested one. Its last tile has the heavier ring.
pub fn past_chain(scene: &mut Scene, grid: Grid, chain: &[usize]) {
    let (pitch, color) = (grid.pitch(), scene.theme.muted.mix(scene.theme.panel, 0.2));
    for pair in chain.windows(2) {
        scene.line(grid.center(pair[0]), grid.center(pair[1]), pitch * 0.05, color);
    }
    for (index, &cell) in chain.iter().enumerate() {
        let ring = if index + 1 == chain.len() { 0.99 } else { 0.93 };
        scene.disc(grid.center(cell), circle_pitch(scene, grid) * ring, color);
        scene.disc(grid.center(cell), circle_pitch(scene, grid) * 0.88, scene.theme.panel);
    }
}

/// Whether another link of `chain` has the same middle, as the two diagonals of a square have.
fn is_crossed(link: &[usize], chain: &[usize]) -> bool {
    let middle = |link: &[usize]| cell_center(link[0], SIZE) + cell_center(link[1], SIZE);
    chain.windows(2).any(|other| other != link && middle(other) == middle(link))
}

/// Where each link's arrow lies, in board units.
pub fn arrow_places(chain: &[usize]) -> impl Iterator<Item = Point> {
    chain.windows(2).map(|pair| {
        let share = if is_crossed(pair, chain) { 0.67 } else { 0.5 };
        cell_center(pair[0], SIZE).towards(cell_center(pair[1], SIZE), share)
    })
}

/// Over the circles: which way the suggested chain runs.
pub fn guide_arrows(scene: &mut Scene, grid: Grid, chain: &[usize]) {
    let (pitch, theme) = (grid.pitch(), scene.theme);
    for (pair, place) in chain.windows(2).zip(arrow_places(chain)) {
        let way = grid.center(pair[1]) - grid.center(pair[0]);
        scene.disc(grid.to_screen(place), pitch * ARROW, theme.ink);
        scene.arrow(grid.to_screen(place), way * (1.0 / way.length()), pitch * 0.3, theme.background);
    }
}

pub fn cursor(scene: &mut Scene, grid: Grid, cell: usize) {
    scene.outline(grid.cell(cell), grid.pitch() * 0.24, 3.0, scene.theme.accent);
}

pub fn small(board: &Board, theme: &Theme) -> SmallBoard {
    SmallBoard {
        cells: board.0.iter().map(|&exponent| (exponent != 0).then(|| theme.tile(exponent))).collect(),
        is_round: true,
    }
}
