//! How the stones and the splash look.

use super::board::Board;
use super::commands::Command;
use super::rules::Position;
use crate::basics::direction::Direction;
use crate::basics::geometry::{Grid, Point, Rect, point, rect, vector};
use crate::drawing::shape::{Align, Color};
use crate::games::feedback;
use crate::protocol::output::Role;
use crate::session::timeline::Timeline;
use crate::ui::fonts::{FIGURE, SMALL};
use crate::ui::menu::SmallBoard;
use crate::ui::motion::{ease_in_out, ease_out};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::text;

/// In cell pitches.
const SIDE: f32 = 0.91;

fn tint(theme: &Theme, size: usize, number: u8) -> Color {
    theme.stone_of_row(usize::from(number - 1) / size)
}

fn stone(scene: &mut Scene, grid: Grid, center: Point, number: u8, color: Color) {
    let side = grid.pitch() * SIDE;
    scene.block(center, side, color);
    // It stays clear of the dot below it.
    scene.number(&number.to_string(), center, side * 0.44, side * 0.54, scene.theme.numbers);
}

/// The stones, `share` of the way from their cells in `before` to those in `after`. One in place has a dot.
pub fn stones(scene: &mut Scene, grid: Grid, before: &Board, after: &Board, share: f32) {
    let pitch = grid.pitch();
    for (to, &number) in after.0.iter().enumerate().filter(|&(_, &number)| number != 0) {
        let from = before.cell_of(number);
        let center = grid.center(from).towards(grid.center(to), share);
        stone(scene, grid, center, number, tint(&scene.theme, grid.size, number));
        let in_place = f32::from(before.is_in_place(from)) * (1.0 - share) + f32::from(after.is_in_place(to)) * share;
        scene.disc(center + point(0.0, pitch * 0.31), pitch * 0.085 * in_place, scene.theme.numbers);
    }
}

/// It fills the scene.
pub fn picture(scene: &mut Scene, board: &Board) {
    stones(scene, Grid { area: scene.area, size: board.size() }, board, board, 1.0);
}

pub fn small(board: &Board, theme: &Theme) -> SmallBoard {
    let color = |&number: &u8| (number > 0).then(|| tint(theme, board.size(), number));
    SmallBoard { cells: board.0.iter().map(color).collect(), is_round: false }
}

/// `board` on its panel, or the animation that leads to it.
pub fn board(scene: &mut Scene, area: Rect, board: &Board, timeline: &Timeline<Position>) -> Grid {
    let grid = scene.board_panel(area, board.size());
    match timeline.now() {
        Some((step, progress)) => {
            let share = if step.change.is_some() { ease_out(progress) } else { ease_in_out(progress) };
            stones(scene, grid, &step.from.as_ref().unwrap_or(&step.to).board, &step.to.board, share);
            scene.animate();
        }
        None => stones(scene, grid, board, board, 1.0),
    }
    feedback::effects(scene, grid, timeline, Theme::tile);
    grid
}

pub fn label(stone: u8) -> String {
    if stone == 0 { String::new() } else { stone.to_string() }
}

/// An arrow between the stone and the gap.
pub fn hint(scene: &mut Scene, grid: Grid, board: &Board, direction: Direction) {
    let center = grid.center(board.cell_of(0)) - vector(direction) * (grid.pitch() * 0.42);
    scene.hint_arrow(center, (grid.pitch() * 0.48).min(44.0), direction, Command::Slide(direction).into());
}

/// The board that was offered with a prize and cannot be solved.
pub fn splash(scene: &mut Scene) {
    let (area, theme) = (scene.area, scene.theme);
    let side = (area.width * 0.72).min(area.height - 130.0).min(340.0);
    let frame = Rect::square(area.center(), side);
    scene.label(
        Role::Heading,
        &scene.words(&text!(fifteen)),
        rect(area.x, frame.y - 56.0, area.width, 44.0),
        Align::Center,
        FIGURE,
        theme.ink,
    );
    let grid = scene.board_panel(frame, 4);
    for (cell, number) in (1..=13).chain([15, 14]).enumerate() {
        stone(
            scene,
            grid,
            grid.center(cell),
            number,
            if number > 13 { theme.tile(3) } else { tint(&scene.theme, grid.size, number) },
        );
    }
    let below = rect(area.x, frame.bottom() + 8.0, area.width, 48.0).inset(16.0, 0.0);
    scene.paragraph(&scene.words(&text!(fifteen_splash)), below, Align::Center, SMALL, theme.muted);
}
