//! A sideways play screen: the board under its preview, and one panel with all else, as a whole in the middle.

use super::places::{FIGURE_HEIGHT, GAP, GOAL_HEIGHT, Parts, Places};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::ui::fonts::{DISPLAY, HEADING};
use crate::ui::widgets::{TARGET, share_row};

const LEAST_WIDTH: f32 = 302.0;
const USUAL_WIDTH: f32 = 350.0;
/// Beside a large board the panel takes this share of its side.
const WIDTH_SHARE: f32 = 0.56;
/// From this height on, the panel gives the main figure a row of its own, and its buttons are larger.
const ROOMY: f32 = 440.0;
const ROOMY_BUTTON: f32 = 52.0;
const LEAST_CAPTION: f32 = 60.0;
const MOST_METER: f32 = 180.0;

pub fn places(parts: Parts, room: Rect) -> Places {
    let preview = if parts.preview { (room.height * 0.13).clamp(44.0, 76.0) } else { 0.0 };
    let gap = (room.height * 0.04).min(24.0);
    let tallest = room.height - preview;
    let width = (room.width - tallest - gap).clamp(LEAST_WIDTH, USUAL_WIDTH.max(tallest * WIDTH_SHARE));
    let side = tallest.min(room.width - width - gap);

    let mut both = room.narrowed(side + gap + width);
    let mut board = both.cut_left(side).inset(0.0, (tallest - side) / 2.0);
    let preview = board.cut_top(preview);
    let column = both.cut_right(width);
    let panel = match side >= ROOMY + LEAST_CAPTION {
        true => Rect { y: board.y, height: side, ..column },
        false => column.inset(0.0, (room.height - (preview.height + side).max(ROOMY)).max(0.0) / 2.0),
    };
    Places { preview: preview.inset(0.0, 1.0), board, ..in_panel(parts, panel) }
}

fn in_panel(parts: Parts, panel: Rect) -> Places {
    let is_roomy = panel.height >= ROOMY;
    let padding = ((panel.height - 220.0) * 0.08).clamp(8.0, 20.0);
    let mut rest = panel.inset(padding, padding);
    // Icons have room of their own around them.
    let header = Rect { y: rest.y - GAP, width: rest.width + padding - 2.0, height: TARGET, ..rest };
    let mut places = Places { panel: Some(panel), ..Places::with_header(header, parts.icons) };
    rest.cut_top(TARGET - GAP);

    let (height, gap) = if is_roomy { (ROOMY_BUTTON, 8.0) } else { (TARGET, GAP) };
    let mut stacked = || rest.cut_bottom(height + gap).cut_bottom(height);
    let rows = parts.buttons.chunks(if is_roomy { 2 } else { parts.buttons.len().max(1) });
    let mut rows: Vec<_> = rows.rev().map(|row| share_row(row, stacked(), gap, parts.language)).collect();
    rows.reverse();
    places.buttons = rows.concat();
    if parts.tool {
        places.tool = stacked();
    }

    let goal = if parts.goal { GOAL_HEIGHT } else { 0.0 };
    let free = rest.height - goal - LEAST_CAPTION;
    if is_roomy {
        let for_figures = (free * 0.9).min(if parts.meter { MOST_METER + 2.0 * FIGURE_HEIGHT } else { 220.0 });
        place_figures_in_rows(parts, rest.cut_top(for_figures), &mut places);
        places.divider = Some(rest);
        rest.cut_top(((rest.height - goal - LEAST_CAPTION) / 2.0).max(GAP));
    } else {
        let line = free.clamp(FIGURE_HEIGHT, if parts.meter { 76.0 } else { FIGURE_HEIGHT });
        let space = ((free - line) / 3.0).max(0.0);
        place_figures_in_a_line(parts, rest.cut_top(line + 2.0 * space).inset(0.0, space), &mut places);
    }
    places.goal = rest.cut_top(goal);
    places.caption = Rect { height: rest.height.min(if is_roomy { LEAST_CAPTION + GAP } else { f32::MAX }), ..rest };
    places
}

fn place_figures_in_a_line(parts: Parts, mut line: Rect, places: &mut Places) {
    if parts.meter {
        places.meter = line.cut_left(line.width * 0.48).inset(0.0, 2.0);
    }
    places.figures = parts.figures_in(line.inset(0.0, (line.height - FIGURE_HEIGHT) / 2.0));
}

/// The meter or the first figure, and the others below it.
fn place_figures_in_rows(parts: Parts, area: Rect, places: &mut Places) {
    let others = parts.figures - usize::from(!parts.meter);
    let line = if others > 0 { FIGURE_HEIGHT } else { 0.0 };
    let main = (area.height - line - 2.0 * GAP).min(if parts.meter { MOST_METER } else { 72.0 });
    let mut rest = area.inset(0.0, (area.height - line - main) * 0.4);
    let main = rest.cut_top(main);
    if parts.meter {
        places.meter = main.narrowed(1.8 * main.height);
    } else {
        places.figures.push((main, Align::Center, DISPLAY));
    }
    let line = rest.cut_bottom(line);
    places.figures.extend((0..others).map(|index| (line.column(index, others, GAP), Align::Center, HEADING)));
}
