//! Statistics as pictures. Each gives its facts to the accessibility tree in words.

use crate::basics::geometry::{Point, Rect, point, rect};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{LABEL, NOTE, SMALL, SMALL_LABEL, TITLE};
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::ui::tile::TileStyle;
use crate::ui::widgets::{RADIUS, label_height};
use crate::words::format::{groups, number};
use crate::words::{Text, text};
use std::ops::RangeInclusive;

const TITLE_HEIGHT: f32 = 30.0;
const FIGURE_HEIGHT: f32 = 66.0;
const FIGURE_PADDING: Point = point(3.0, 8.0);
const GAP: f32 = 8.0;
pub const TILES_IN_A_ROW: u8 = 5;
const TILE_PITCH: f32 = 56.0;
const BAR_PITCH: f32 = 26.0;
const COLUMNS_HEIGHT: f32 = 104.0;
/// Fewer columns are no wider than this many would be.
const LEAST_COLUMNS: usize = 7;
const NARROW_COLUMNS: usize = 4;

pub struct Column {
    pub value: f32,
    /// Above it.
    pub shown: Text,
    pub spoken: Text,
    /// Whose colour it takes.
    pub tile: Option<(&'static TileStyle, u8)>,
}

pub enum Chart {
    /// Names and values.
    Figures(Vec<(Text, Text)>),
    /// Those up to `largest` are filled.
    Tiles {
        title: Text,
        style: &'static TileStyle,
        exponents: RangeInclusive<u8>,
        largest: u8,
    },
    /// Exponents, each with a count.
    Bars {
        title: Text,
        style: &'static TileStyle,
        counts: Vec<(u8, u32)>,
    },
    Columns {
        title: Text,
        columns: Vec<Column>,
    },
}

impl Chart {
    pub(super) fn height(&self, width: f32) -> f32 {
        match self {
            Chart::Figures(figures) => {
                figures.len().div_ceil(figures_in_a_row(width)) as f32 * (FIGURE_HEIGHT + GAP) - GAP
            }
            Chart::Tiles { exponents, .. } => {
                TITLE_HEIGHT + exponents.len().div_ceil(TILES_IN_A_ROW.into()) as f32 * TILE_PITCH
            }
            Chart::Bars { counts, .. } => TITLE_HEIGHT + counts.len() as f32 * BAR_PITCH,
            Chart::Columns { .. } => TITLE_HEIGHT + COLUMNS_HEIGHT,
        }
    }

    pub(super) fn draw(&self, mut area: Rect, scene: &mut Scene) {
        if let Chart::Tiles { title, .. } | Chart::Bars { title, .. } | Chart::Columns { title, .. } = self {
            scene.label(
                Role::Heading,
                &scene.words(title),
                area.cut_top(TITLE_HEIGHT).inset(4.0, 0.0),
                Align::Left,
                LABEL,
                scene.theme.ink,
            );
        }
        match self {
            Chart::Figures(all) => figures(all, area, scene),
            Chart::Tiles { style, exponents, largest, .. } => tiles(style, exponents.clone(), *largest, area, scene),
            Chart::Bars { style, counts, .. } => bars(style, counts, area, scene),
            Chart::Columns { columns: all, .. } => columns(all, area, scene),
        }
    }
}

fn figures_in_a_row(width: f32) -> usize {
    if width < NARROW { 1 } else { 3 }
}

fn figures(all: &[(Text, Text)], mut area: Rect, scene: &mut Scene) {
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
            scene.panel(place, RADIUS);
            let mut inner = place.inset(FIGURE_PADDING.x, FIGURE_PADDING.y);
            scene.fitted(&scene.words(name), inner.cut_bottom(name_height), Align::Center, NOTE, theme.muted);
            scene.fitted(&scene.words(value), inner.inset(2.0, 0.0), Align::Center, TITLE, theme.ink);
            let spoken = text!(statistic_spoken, name = name.clone(), value = value.clone());
            scene.control(Role::Text, &scene.words(&spoken), place, None);
        }
    }
}

fn tiles(style: &'static TileStyle, exponents: RangeInclusive<u8>, largest: u8, area: Rect, scene: &mut Scene) {
    let in_a_row = usize::from(TILES_IN_A_ROW);
    let size = (area.width / f32::from(TILES_IN_A_ROW)).min(TILE_PITCH) - 7.0;
    for (index, exponent) in exponents.enumerate() {
        let row = rect(area.x, area.y + (index / in_a_row) as f32 * TILE_PITCH, area.width, TILE_PITCH);
        let center = row.column(index % in_a_row, in_a_row, 0.0).center();
        let draw = if exponent <= largest { style.draw } else { style.draw_hollow };
        draw(scene, center, size, exponent);
    }
    let spoken =
        if largest == 0 { text!(chart_tiles_none) } else { text!(chart_tiles_spoken, tile = (style.label)(largest)) };
    scene.control(Role::Text, &scene.words(&spoken), area, None);
}

fn bars(style: &'static TileStyle, counts: &[(u8, u32)], mut area: Rect, scene: &mut Scene) {
    let theme = scene.theme;
    let most = counts.iter().map(|&(_, count)| count).fold(1, u32::max);
    for &(exponent, games) in counts {
        let mut line = area.cut_top(BAR_PITCH);
        let spoken = text!(chart_ends_spoken, tile = (style.label)(exponent), count = games);
        scene.control(Role::Text, &scene.words(&spoken), line, None);
        scene.fitted(&(style.label)(exponent), line.cut_left(52.0), Align::Right, SMALL, theme.muted);
        line.cut_left(GAP);
        let bar = line.cut_left((line.width - 44.0) * games as f32 / most as f32).inset(0.0, 4.0);
        scene.fill(bar, 6.0, (style.color)(&theme, exponent));
        scene.lettering(
            &scene.words(&number(games)),
            point(line.x + 6.0, line.center().y),
            Align::Left,
            SMALL_LABEL,
            theme.ink,
        );
    }
}

fn columns(all: &[Column], area: Rect, scene: &mut Scene) {
    const LABEL_HEIGHT: f32 = 18.0;
    let theme = scene.theme;
    // A narrow chart has only the latest, rather than smaller ones.
    let (least, count) =
        if area.width < NARROW { (NARROW_COLUMNS, NARROW_COLUMNS) } else { (LEAST_COLUMNS, all.len()) };
    let shown = &all[all.len().saturating_sub(count)..];
    let most = shown.iter().map(|column| column.value).fold(1.0, f32::max);
    for (index, column) in shown.iter().enumerate() {
        let mut place = area.column(index, shown.len().max(least), 0.0);
        let bar = place.cut_bottom(((area.height - LABEL_HEIGHT) * column.value / most).max(4.0));
        scene.fill(
            bar.inset(3.0, 0.0),
            6.0,
            column.tile.map_or(theme.accent, |(style, tile)| (style.color)(&theme, tile)),
        );
        scene.fitted(&scene.words(&column.shown), place.cut_bottom(LABEL_HEIGHT), Align::Center, NOTE, theme.ink);
    }
    let results = groups(all.iter().map(|column| column.spoken.clone()));
    scene.control(Role::Text, &scene.words(&text!(chart_recent_spoken, results)), area, None);
}
