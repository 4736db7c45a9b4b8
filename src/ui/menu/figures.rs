//! Named values, each on a small card.

use crate::basics::geometry::{Point, Rect, point};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{NOTE, TITLE};
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::ui::widgets::label_height;
use crate::words::{Text, text};

const FIGURE_HEIGHT: f32 = 66.0;
const FIGURE_PADDING: Point = point(3.0, 8.0);
const GAP: f32 = 8.0;

pub(super) fn height(count: usize, width: f32) -> f32 {
    count.div_ceil(figures_in_a_row(width)) as f32 * (FIGURE_HEIGHT + GAP) - GAP
}

fn figures_in_a_row(width: f32) -> usize {
    if width < NARROW { 1 } else { 3 }
}

pub(super) fn draw(all: &[(Text, Text)], mut area: Rect, scene: &mut Scene) {
    let theme = scene.theme;
    // Rows are as even as they can be: four figures stand two and two.
    let rows = all.len().div_ceil(figures_in_a_row(area.width)).max(1);
    for row in all.chunks(all.len().div_ceil(rows).max(1)) {
        let line = area.cut_top(FIGURE_HEIGHT);
        area.cut_top(GAP);
        let width = line.column(0, row.len(), GAP).width - 2.0 * FIGURE_PADDING.x;
        // The same for all, so that the values stay in line.
        let name_height = row.iter().map(|(name, _)| label_height(&scene.words(name), width, 17.0)).fold(0.0, f32::max);
        for (index, (name, value)) in row.iter().enumerate() {
            let place = line.column(index, row.len(), GAP);
            scene.card(place);
            let mut inner = place.inset(FIGURE_PADDING.x, FIGURE_PADDING.y);
            scene.fitted(&scene.words(name), inner.cut_bottom(name_height), Align::Center, NOTE, theme.muted);
            scene.fitted(&scene.words(value), inner.inset(2.0, 0.0), Align::Center, TITLE, theme.ink);
            let spoken = text!(statistic_spoken, name = name.clone(), value = value.clone());
            scene.control(Role::Text, &scene.words(&spoken), place, None);
        }
    }
}
