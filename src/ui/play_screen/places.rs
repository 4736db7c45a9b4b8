//! Where each part of a play screen goes.

use crate::basics::geometry::{Rect, rect};
use crate::drawing::font::Font;
use crate::drawing::shape::Align;
use crate::ui::fonts::{FIGURE, HEADING};
use crate::ui::widgets::{Button, TARGET};
use crate::words::Language;

pub const GAP: f32 = 6.0;
pub const FIGURE_HEIGHT: f32 = 52.0;
pub const GOAL_HEIGHT: f32 = 54.0;

/// What there is to place.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub icons: usize,
    pub meter: bool,
    pub figures: usize,
    pub goal: bool,
    pub preview: bool,
    pub tool: bool,
    /// Whether the tool answers the caption, so that the two belong together.
    pub asks: bool,
    pub buttons: &'a [Button],
    pub language: Language,
}

#[derive(Default)]
pub struct Places {
    /// The card that holds all but the board and its preview, on a sideways screen.
    pub panel: Option<Rect>,
    pub title: Rect,
    pub icons: Vec<Rect>,
    pub meter: Rect,
    pub figures: Vec<(Rect, Align, Font)>,
    pub divider: Option<Rect>,
    pub goal: Rect,
    pub preview: Rect,
    pub board: Rect,
    pub caption: Rect,
    pub tool: Rect,
    pub buttons: Vec<Rect>,
}

impl Parts<'_> {
    /// The first figure is the large one, unless there is a meter.
    pub fn font_of(&self, figure: usize) -> Font {
        if figure == 0 && !self.meter { FIGURE } else { HEADING }
    }

    /// The first against the left edge, and the last against the right one.
    pub fn figures_in(&self, mut line: Rect) -> Vec<(Rect, Align, Font)> {
        let shares: &[f32] = match self.figures {
            3 => &[0.37, 0.23, 0.4],
            2 => &[0.5, 0.5],
            _ => &[1.0],
        };
        let width = line.width;
        let place = |(index, share): (usize, &f32)| {
            let mut place = line.cut_left(width * share);
            let is_first = index == 0 && !self.meter;
            place.cut_left(if is_first { 0.0 } else { self.font_of(index).size * 0.4 });
            let align = match index {
                _ if is_first => Align::Left,
                1 if self.figures == 3 => Align::Center,
                _ => Align::Right,
            };
            (place, align, self.font_of(index))
        };
        shares.iter().enumerate().map(place).collect()
    }
}

impl Places {
    /// The title, and the icons from the right edge on.
    pub fn with_header(mut header: Rect, icons: usize) -> Places {
        let row = header.cut_right(icons as f32 * TARGET);
        let icons = (0..icons).map(|index| rect(row.x + index as f32 * TARGET, row.y, TARGET, TARGET)).collect();
        Places { title: header, icons, ..Places::default() }
    }
}

/// The title and the line of figures, as far as they leave the board large enough, and the board.
pub fn beside_result(room: Rect) -> (Option<Rect>, Option<Rect>, Rect) {
    const LEAST_BOARD: f32 = 280.0;
    let mut rest = room;
    let spare = room.height - room.width.min(LEAST_BOARD);
    let title = (spare >= TARGET + FIGURE_HEIGHT + 2.0 * GAP).then(|| rest.cut_top(TARGET));
    let line = if spare >= FIGURE_HEIGHT + GAP { FIGURE_HEIGHT + GAP } else { 0.0 };
    let side = rest.width.min(rest.height - line);
    let mut both = rest.narrowed(side).inset(0.0, (rest.height - line - side) / 2.0);
    let figures = (line > 0.0).then(|| both.cut_top(line).cut_top(FIGURE_HEIGHT));
    (title.map(|title| title.narrowed(side.max(LEAST_BOARD)).inset(4.0, 0.0)), figures, both)
}
