//! Where each part of a play screen goes, upright and sideways.

use crate::basics::geometry::{Rect, rect};
use crate::drawing::shape::Align;
use crate::ui::widgets::{Button, TARGET, need, share_row};
use crate::words::Language;

pub const GAP: f32 = 6.0;
const FIGURE_HEIGHT: f32 = 44.0;

/// What there is to place.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub icons: usize,
    pub figures: usize,
    pub track: bool,
    pub preview: bool,
    pub tool: bool,
    pub buttons: &'a [Button],
    pub language: Language,
}

pub struct Places {
    pub title: Rect,
    pub icons: Vec<Rect>,
    pub figures: Vec<(Rect, Align)>,
    pub track: Rect,
    pub preview: Rect,
    pub board: Rect,
    pub caption: (Rect, Align),
    pub tool: Rect,
    pub buttons: Vec<Rect>,
}

/// The last is in the top right corner. Those that its row has no room for go below.
fn icon_places(count: usize, area: Rect, gap: f32) -> Vec<Rect> {
    let step = TARGET + gap;
    let in_a_row = (((area.width + gap + 0.5) / step) as usize).max(1);
    let place = |index: usize| {
        let x = area.right() - TARGET - (index % in_a_row) as f32 * step;
        rect(x, area.y + (index / in_a_row) as f32 * step, TARGET, TARGET)
    };
    (0..count).rev().map(place).collect()
}

/// The board is as large as it can be. Height that is left over goes to the panel, the buttons and two spaces.
pub fn upright(parts: Parts, room: Rect) -> Places {
    const TRACK_HEIGHT: f32 = 54.0;
    const PREVIEW_HEIGHT: f32 = 84.0;
    const LEAST_CAPTION: f32 = 38.0;
    const MOST_CAPTION: f32 = 60.0;
    const LEAST_WIDTH: f32 = 360.0;
    const MOST_BUTTON_GROWTH: f32 = 8.0;
    const TEXT_INSET: f32 = 4.0;
    const SPARE_TO_PANEL: f32 = 0.25;
    const SPARE_TO_BUTTONS: f32 = 0.1;
    const SPARE_ABOVE: f32 = 0.35;
    const SPARE_BELOW: f32 = 0.3;

    let least_panel = if parts.preview { PREVIEW_HEIGHT } else { FIGURE_HEIGHT + 2.0 * GAP };
    let most_panel_growth = if parts.preview { 48.0 } else { 20.0 };
    let rows = if parts.tool { 2.0 } else { 1.0 };
    let track_height = if parts.track { TRACK_HEIGHT } else { 0.0 };
    let fixed = TARGET + track_height + least_panel + LEAST_CAPTION + rows * (TARGET + GAP);
    let side = room.width.min(room.height - fixed);
    let spare = room.height - fixed - side;
    let panel_growth = (spare * SPARE_TO_PANEL).min(most_panel_growth);
    let button_growth = (spare * SPARE_TO_BUTTONS).min(MOST_BUTTON_GROWTH);
    let spare = spare - panel_growth - 2.0 * button_growth;
    let gap = GAP + button_growth / 2.0;

    let mut rest = room.narrowed(side.max(LEAST_WIDTH));
    let mut title = rest.cut_top(TARGET);
    // On the narrowest phones the date needs the room.
    let icon_gap = if title.width < 320.0 { GAP / 2.0 } else { GAP };
    let icons = icon_places(parts.icons, title, icon_gap);
    title.cut_right(parts.icons as f32 * (TARGET + icon_gap) - icon_gap);
    rest.cut_top(spare * SPARE_ABOVE / 2.0);
    let track = rest.cut_top(track_height);
    rest.cut_top(spare * SPARE_ABOVE / 2.0);
    let panel = rest.cut_top(least_panel + panel_growth).inset(TEXT_INSET, 0.0);
    let board = rest.cut_top(side).narrowed(side);
    rest.cut_bottom(spare * SPARE_BELOW);
    let row = rest.cut_bottom(TARGET + button_growth);
    let mut tool = Rect::default();
    if parts.tool {
        rest.cut_bottom(gap);
        tool = rest.cut_bottom(TARGET + button_growth / 2.0);
    }

    let line = panel.inset(0.0, (panel.height - FIGURE_HEIGHT) / 2.0);
    let preview_width = panel.height * 0.85;
    let figure = |index: usize| match (parts.preview, index) {
        (true, 0) => (line.column(0, 2, preview_width), Align::Left),
        (true, _) => (line.column(1, 2, preview_width), Align::Right),
        (false, _) => (line.column(index, parts.figures, GAP), Align::Center),
    };
    Places {
        title: title.inset(TEXT_INSET, 0.0),
        icons,
        figures: (0..parts.figures).map(figure).collect(),
        track,
        preview: panel.inset(0.0, 3.0).narrowed(panel.height),
        board,
        caption: (Rect { height: rest.height.min(MOST_CAPTION), ..rest }.inset(TEXT_INSET, 2.0), Align::Center),
        tool,
        buttons: share_row(parts.buttons, row, gap, parts.language),
    }
}

/// Three columns: words, the board under its preview, and controls.
pub fn sideways(parts: Parts, room: Rect) -> Places {
    const LEAST_LEFT: f32 = 124.0;
    const LEAST_RIGHT: f32 = 3.0 * TARGET + 2.0 * GAP;
    const MOST_COLUMN: f32 = 260.0;
    const LEAST_GAP: f32 = 10.0;
    const MOST_GAP: f32 = 44.0;
    const MOST_BOARD_SHARE: f32 = 0.55;
    /// How far the outer columns may reach above and below the middle one.
    const OVERHANG: f32 = 20.0;
    const MOST_TRACK: f32 = 280.0;
    const MOST_FIGURE_HEIGHT: f32 = 68.0;
    const FIGURE_GAP: f32 = 16.0;
    /// From this width on, words stand against the board rather than under the title.
    const WIDE_COLUMN: f32 = 154.0;
    const LEAST_CAPTION: f32 = 96.0;
    const MOST_CAPTION: f32 = 104.0;
    /// From this height on, buttons are larger.
    const ROOMY: f32 = 300.0;
    /// Two lone buttons get a row each if their labels need more than this many times the width.
    const MOST_SQUEEZE: f32 = 1.5;

    let preview = if parts.preview { (room.height * 0.14).clamp(44.0, 76.0) } else { 0.0 };
    let widest = room.width - LEAST_LEFT - LEAST_RIGHT - 2.0 * LEAST_GAP;
    let side = (room.height - preview).min(widest).min(room.width * MOST_BOARD_SHARE);
    let above = ((room.height - preview - side) / 2.0 - OVERHANG).max(0.0);
    let mut rest = room.narrowed(side + 2.0 * MOST_COLUMN).inset(0.0, above);
    let beside = (rest.width - side) / 2.0;
    let gap = (beside * 0.3 - 32.0).clamp(LEAST_GAP, MOST_GAP);
    let column = beside - gap;
    // The icons stay in one row if the words can spare the room.
    let icon_row = parts.icons as f32 * (TARGET + GAP) - GAP;
    let least_right = if 2.0 * column - icon_row >= LEAST_LEFT { icon_row.max(LEAST_RIGHT) } else { LEAST_RIGHT };
    let mut right = rest.cut_right(column.max(least_right));
    rest.cut_right(gap);
    let mut middle = rest.cut_right(side).inset(0.0, (rest.height - preview - side) / 2.0);
    rest.cut_right(gap);
    let mut left = rest.inset(2.0, 0.0);

    let icons = icon_places(parts.icons, right, GAP);
    let (height, between) = if right.height > ROOMY { (52.0, 10.0) } else { (TARGET, GAP) };
    let needed: f32 = parts.buttons.iter().map(|button| need(button, parts.language)).sum();
    let in_a_row = if parts.buttons.len() == 2 && needed > MOST_SQUEEZE * right.width { 1 } else { 2 };
    let mut stacked = || right.cut_bottom(height + between).cut_bottom(height);
    let mut rows: Vec<Vec<Rect>> =
        parts.buttons.chunks(in_a_row).rev().map(|row| share_row(row, stacked(), between, parts.language)).collect();
    rows.reverse();

    let tool = if parts.tool { stacked() } else { Rect::default() };
    right.cut_top(TARGET);
    if icons.first().is_some_and(|icon| icon.y > right.y) {
        right.cut_right(TARGET + GAP);
    }
    let track = right.inset(0.0, ((right.height - MOST_TRACK) / 2.0).max(GAP));

    let title = left.cut_top(TARGET);
    let count = parts.figures as f32;
    let step = ((left.height - LEAST_CAPTION) / count).min(MOST_FIGURE_HEIGHT + FIGURE_GAP);
    let figure_height = (step - FIGURE_GAP).max(FIGURE_HEIGHT).min(step);
    let align = if column >= WIDE_COLUMN { Align::Right } else { Align::Left };
    left.cut_top(((left.height - step * count - MOST_CAPTION - GAP) / 2.0).max(0.0));
    let figure = |_| (left.cut_top(step).inset(0.0, (step - figure_height) / 2.0), align);
    Places {
        title,
        icons,
        figures: (0..parts.figures).map(figure).collect(),
        track,
        preview: middle.cut_top(preview).inset(0.0, 1.0),
        board: middle,
        caption: (left.cut_bottom(left.height.min(MOST_CAPTION)), align),
        tool,
        buttons: rows.concat(),
    }
}

/// The title and the line of figures, as far as they leave the board large enough, and the board.
pub fn beside_result(room: Rect) -> (Option<Rect>, Option<Rect>, Rect) {
    const LEAST_BOARD: f32 = 280.0;
    let mut rest = room;
    let spare = room.height - room.width.min(LEAST_BOARD);
    let title = (spare >= TARGET + FIGURE_HEIGHT + 2.0 * GAP).then(|| rest.cut_top(TARGET + GAP).cut_top(TARGET));
    let line = if spare >= FIGURE_HEIGHT + GAP { FIGURE_HEIGHT + GAP } else { 0.0 };
    let side = rest.width.min(rest.height - line);
    let mut both = rest.narrowed(side).inset(0.0, (rest.height - line - side) / 2.0);
    let figures = (line > 0.0).then(|| both.cut_top(line).cut_top(FIGURE_HEIGHT));
    (title.map(|title| title.narrowed(side.max(LEAST_BOARD))), figures, both)
}
