//! How the board and the logo look.

use super::board::{Board, Slide, goal_of};
use super::commands::Command;
use super::position::Position;
use super::rules::SLIDE;
use super::tile;
use crate::basics::direction::Direction;
use crate::basics::geometry::{Grid, Point, Rect, point, rect, vector};
use crate::drawing::font::Font;
use crate::drawing::shape::Align;
use crate::games::feedback;
use crate::protocol::output::Role;
use crate::session::timeline::{Step, Timeline};
use crate::ui::fonts::BODY;
use crate::ui::menu::SmallBoard;
use crate::ui::motion::{bump, ease_in_out, ease_out, phase, stepped};
use crate::ui::scene::{Reach, Scene};
use crate::ui::theme::Theme;
use crate::ui::tile::{CORNER, GROWTH_STEPS};
use crate::ui::widgets::TARGET;
use crate::words::text;

/// In cell pitches.
const SIDE: f32 = 0.9;

fn draw_tile(scene: &mut Scene, grid: Grid, center: Point, scale: f32, exponent: u8) {
    let side = grid.pitch() * SIDE * stepped(scale, GROWTH_STEPS);
    match exponent {
        _ if exponent == 0 || scale <= 0.0 => {}
        _ if exponent == goal_of(grid.size) => tile::draw_prize(scene, center, side, exponent),
        _ => tile::draw(scene, center, side, exponent),
    }
}

pub fn slots(scene: &mut Scene, grid: Grid) {
    let side = grid.pitch() * SIDE;
    for cell in 0..grid.size * grid.size {
        scene.fill(Rect::square(grid.center(cell), side), side * CORNER, scene.theme.slot);
    }
}

fn resting(scene: &mut Scene, grid: Grid, board: &Board) {
    for (cell, &exponent) in board.0.iter().enumerate() {
        draw_tile(scene, grid, grid.center(cell), 1.0, exponent);
    }
}

/// It fills the scene.
pub fn picture(scene: &mut Scene, board: &Board) {
    let grid = Grid { area: scene.area, size: board.size() };
    slots(scene, grid);
    resting(scene, grid, board);
}

pub fn small(board: &Board, theme: &Theme) -> SmallBoard {
    let color = |&exponent: &u8| (exponent > 0).then(|| tile::color(theme, exponent));
    SmallBoard { cells: board.0.iter().map(color).collect(), is_round: false }
}

/// `board` on its panel, or the animation that leads to it.
pub fn board(scene: &mut Scene, area: Rect, board: &Board, timeline: &Timeline<Position>) -> Grid {
    let grid = scene.board_panel(area, board.size());
    slots(scene, grid);
    match timeline.now() {
        Some((step, progress)) => {
            moving(scene, grid, step, progress);
            scene.animate();
        }
        None => resting(scene, grid, board),
    }
    feedback::effects(scene, grid, timeline, tile::color);
    grid
}

fn moving(scene: &mut Scene, grid: Grid, step: &Step<Position>, progress: f32) {
    let (before, after) = (step.from.as_ref().map(|from| &from.board), &step.to.board);
    match before.zip(step.change.as_ref()) {
        Some((before, slide)) => sliding(scene, grid, [before, after], slide, progress),
        None => swapping(scene, grid, before, after, progress),
    }
}

pub fn sliding(scene: &mut Scene, grid: Grid, [before, after]: [&Board; 2], slide: &Slide, progress: f32) {
    let (way, growth) = (ease_out(phase(progress, 0.0, SLIDE)), phase(progress, SLIDE * 0.8, 1.0));
    if let Some(cell) = slide.appeared {
        draw_tile(scene, grid, grid.center(cell), ease_in_out(growth), after.0[cell]);
    }
    // A merged tile swells over the two that make it, a little too far, and settles.
    let swell = ease_out(phase(growth, 0.0, 0.6)) + 0.08 * bump(phase(growth, 0.45, 1.0));
    for &(from, to) in slide.paths.iter().filter(|(_, to)| swell < 1.0 || !slide.merged.contains(to)) {
        draw_tile(scene, grid, grid.center(from).towards(grid.center(to), way), 1.0, before.0[from]);
    }
    for &cell in &slide.merged {
        draw_tile(scene, grid, grid.center(cell), swell, after.0[cell]);
    }
}

fn swapping(scene: &mut Scene, grid: Grid, before: Option<&Board>, after: &Board, progress: f32) {
    for (cell, &exponent) in after.0.iter().enumerate() {
        match before.map_or(0, |before| before.0[cell]) {
            old if old == exponent => draw_tile(scene, grid, grid.center(cell), 1.0, exponent),
            old if progress < 0.5 => draw_tile(scene, grid, grid.center(cell), 1.0 - ease_in_out(progress * 2.0), old),
            _ => draw_tile(scene, grid, grid.center(cell), ease_in_out(progress * 2.0 - 1.0), exponent),
        }
    }
}

/// An arrow at the edge that the tiles should go to.
pub fn hint(scene: &mut Scene, grid: Grid, direction: Direction) {
    scene.hint_arrow(
        grid.area.center() + vector(direction) * (grid.area.width / 2.0 - 8.0),
        (grid.area.width * 0.115).min(40.0),
        direction,
        Command::Slide(direction).into(),
    );
}

/// Unseen, on the edges of the board. A screen reader takes swipes and arrow keys for itself.
pub fn move_buttons(scene: &mut Scene, area: Rect) {
    for direction in Direction::ALL {
        let edge = Rect::square(area.center() + vector(direction) * ((area.width - TARGET) / 2.0), TARGET);
        let (label, action) = (scene.words(&text!(twenty48_slide, direction)), Command::Slide(direction).into());
        scene.pressable(Role::Button, &label, edge, Some(action)).reach = Reach::Nobody;
    }
}

pub fn logo(scene: &mut Scene) {
    let (area, theme) = (scene.area, scene.theme);
    let (pitch, middle) = ((area.width * 0.21).min(110.0), area.center() - point(0.0, 30.0));
    for (index, (digit, exponent)) in [("2", 2), ("0", 3), ("4", 4), ("8", 5)].into_iter().enumerate() {
        let center = middle + point((index as f32 - 1.5) * pitch, 0.0);
        scene.block(center, pitch * SIDE, theme.tile(exponent));
        scene.lettering(digit, center, Align::Optical, Font::bold(pitch * 0.62), theme.numbers);
    }
    scene.control(
        Role::Heading,
        &scene.words(&text!(twenty48)),
        Rect::square(middle, pitch).inset(-1.5 * pitch, 0.0),
        None,
    );
    let line = rect(area.x, middle.y + pitch / 2.0 + 24.0, area.width, 28.0);
    scene.label(Role::Text, &scene.words(&text!(twenty48_logo_prompt)), line, Align::Center, BODY, theme.muted);
}
