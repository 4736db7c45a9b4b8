//! An upright play screen. The board is as large as it can be, and the height that is left over is shared out.

use super::places::{FIGURE_HEIGHT, GAP, GOAL_HEIGHT, Parts, Places};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::ui::widgets::{TARGET, share_row};

const PREVIEW_HEIGHT: f32 = 84.0;
const MIDDLE_WIDTH: f32 = 116.0;
const LEAST_CAPTION: f32 = 38.0;
const MOST_CAPTION: f32 = 76.0;
const LEAST_WIDTH: f32 = 360.0;
const TEXT_INSET: f32 = 4.0;
const MOST_BUTTON_GROWTH: f32 = 8.0;
const SPARE_TO_FIGURES: f32 = 0.3;
const SPARE_TO_BUTTONS: f32 = 0.1;
const SPARE_ABOVE: f32 = 0.4;

pub fn places(parts: Parts, room: Rect) -> Places {
    let (least_band, most_growth) = if parts.preview { (PREVIEW_HEIGHT, 48.0) } else { (FIGURE_HEIGHT + GAP, 10.0) };
    let rows = if parts.tool { 2.0 } else { 1.0 };
    let goal_height = if parts.goal { GOAL_HEIGHT + GAP } else { 0.0 };
    let fixed = TARGET + goal_height + least_band + LEAST_CAPTION + rows * (TARGET + GAP);
    let side = room.width.min(room.height - fixed);
    let spare = room.height - fixed - side;
    let growth = (spare * SPARE_TO_FIGURES).min(most_growth);
    let button_growth = (spare * SPARE_TO_BUTTONS).min(MOST_BUTTON_GROWTH);
    let above = (spare - growth - 2.0 * button_growth) * SPARE_ABOVE;
    let gap = GAP + button_growth / 2.0;

    let mut rest = room.narrowed(side.max(LEAST_WIDTH));
    let mut places = Places::with_header(rest.cut_top(TARGET), parts.icons);
    places.title.cut_left(TEXT_INSET);
    rest.cut_top(above / 2.0);
    places.goal = rest.cut_top(goal_height);
    rest.cut_top(above / 2.0);
    let mut band = rest.cut_top(least_band + growth).inset(TEXT_INSET, 0.0);
    band.cut_top(growth.min(10.0) * 0.4);
    band.cut_bottom(3.0 + growth.min(10.0) * 0.6);
    place_figures(parts, band, &mut places);
    places.board = rest.cut_top(side).narrowed(side);
    places.buttons = share_row(parts.buttons, rest.cut_bottom(TARGET + button_growth), gap, parts.language);
    if parts.tool {
        rest.cut_bottom(gap);
        places.tool = rest.cut_bottom(TARGET + button_growth / 2.0);
    }
    let height = rest.height.min(MOST_CAPTION);
    places.caption = if parts.asks { rest.cut_bottom(height) } else { rest.cut_top(height) }.inset(TEXT_INSET, 2.0);
    places
}

/// The preview is in the middle. A meter stands left of it, or if two figures leave it no side, in its place.
fn place_figures(parts: Parts, band: Rect, places: &mut Places) {
    let line = band.inset(0.0, (band.height - FIGURE_HEIGHT) / 2.0);
    if !parts.preview {
        places.figures = parts.figures_in(line);
        return;
    }
    places.preview = band.narrowed(MIDDLE_WIDTH);
    let [left, right] = [0, 1].map(|index| line.column(index, 2, MIDDLE_WIDTH));
    if parts.meter && parts.figures == 1 {
        places.meter = Rect { width: left.width.min(96.0), ..band };
        places.figures = vec![(right, Align::Right, parts.font_of(0))];
    } else {
        places.meter = places.preview;
        places.figures = vec![(left, Align::Left, parts.font_of(0)), (right, Align::Right, parts.font_of(1))];
    }
}
