//! Results one after another, as columns.

use super::axis;
use crate::basics::geometry::{Rect, point};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::NOTE;
use crate::ui::scene::Scene;
use crate::ui::tile::TileStyle;
use crate::words::format::{compact, groups};
use crate::words::{Language, Text, text};

const PLOT_HEIGHT: f32 = 112.0;
const VALUE_HEIGHT: f32 = 16.0;
/// A chart without room for all has only the latest, rather than thinner ones.
const LEAST_PITCH: f32 = 28.0;
const MOST_WIDTH: f32 = 36.0;

pub struct Column {
    pub value: u128,
    pub spoken: Text,
    /// Whose colour it takes.
    pub tile: Option<(&'static TileStyle, u8)>,
}

pub struct Columns {
    /// The names of the axes.
    pub up: Text,
    pub across: Text,
    pub all: Vec<Column>,
}

impl Columns {
    pub(super) fn height(&self, width: f32, language: Language) -> f32 {
        axis::name_height(&self.up, width, language) + PLOT_HEIGHT + axis::name_height(&self.across, width, language)
    }

    pub(super) fn draw(&self, area: Rect, scene: &mut Scene) {
        let (theme, mut plot) = (scene.theme, area);
        axis::name_above(&self.up, &mut plot, scene);
        axis::name_below(&self.across, &mut plot, scene);
        plot.cut_top(VALUE_HEIGHT);
        plot.cut_bottom(6.0);
        let ticks = axis::ticks(self.all.iter().map(|column| column.value).fold(0, u128::max));
        let labels = ticks.map(|tick| scene.words(&compact(tick)));
        plot.cut_left(labels.iter().map(|label| NOTE.width(label)).fold(0.0, f32::max) + 6.0);
        for (label, share) in labels.iter().zip([0.0, 0.5, 1.0]) {
            let y = plot.bottom() - plot.height * share;
            scene.divider(Rect { y, ..plot });
            scene.lettering(label, point(plot.x - 6.0, y), Align::Right, NOTE, theme.muted);
        }

        let shown = &self.all[self.all.len().saturating_sub((plot.width / LEAST_PITCH) as usize)..];
        for (index, column) in shown.iter().enumerate() {
            let mut place = plot.column(index, shown.len(), 0.0);
            let bar = place.cut_bottom((plot.height * (column.value as f32 / ticks[2] as f32)).max(3.0));
            let color = column.tile.map_or(theme.stone, |(style, tile)| (style.color)(&theme, tile));
            scene.fill(bar.inset(3.0, 0.0).narrowed(MOST_WIDTH), 4.0, color);
            let (value, line) = (scene.words(&compact(column.value)), place.cut_bottom(VALUE_HEIGHT));
            // So that no line of the scale strikes it through.
            scene.fill(line.narrowed(NOTE.width(&value) + 4.0).inset(0.0, 1.0), 0.0, theme.card);
            scene.fitted(&value, line, Align::Center, NOTE, theme.ink);
        }
        let results = groups(self.all.iter().map(|column| column.spoken.clone()));
        scene.control(Role::Text, &scene.words(&text!(chart_recent_spoken, results)), area, None);
    }
}
