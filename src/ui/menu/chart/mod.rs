//! Statistics as pictures. Each gives its facts to the accessibility tree in words.

mod axis;
mod bars;
mod columns;

use crate::basics::geometry::{Rect, rect};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{LABEL, SMALL};
use crate::ui::scene::Scene;
use crate::ui::tile::TileStyle;
use crate::ui::widgets::{paragraph_height, side_padding};
use crate::words::{Language, Text, text};
pub use bars::Bars;
pub use columns::{Column, Columns};
use std::ops::RangeInclusive;

const PADDING: f32 = 10.0;
pub const TILES_IN_A_ROW: u8 = 5;
const TILE_PITCH: f32 = 54.0;
const GHOST_HEIGHT: f32 = 48.0;

pub enum Plot {
    /// Those up to `largest` are filled.
    Tiles {
        style: &'static TileStyle,
        exponents: RangeInclusive<u8>,
        largest: u8,
    },
    Bars(Bars),
    Columns(Columns),
    /// Pale columns, where there is nothing to show yet.
    Empty,
}

pub struct Chart {
    pub title: Text,
    pub plot: Plot,
    /// While it is empty: how to fill it.
    pub advice: Option<Text>,
}

impl Chart {
    /// Those of the title, the plot and the advice.
    fn heights(&self, width: f32, language: Language) -> [f32; 3] {
        let plot = match &self.plot {
            Plot::Tiles { exponents, .. } => exponents.len().div_ceil(TILES_IN_A_ROW.into()) as f32 * tile_pitch(width),
            Plot::Bars(bars) => bars.height(width, language),
            Plot::Columns(columns) => columns.height(width, language),
            Plot::Empty => GHOST_HEIGHT,
        };
        let height = |text: &Text, font| paragraph_height(&language.words(text), font, width) + 6.0;
        [height(&self.title, LABEL), plot, self.advice.as_ref().map_or(0.0, |advice| height(advice, SMALL))]
    }

    pub(super) fn height(&self, width: f32, language: Language) -> f32 {
        self.heights(width - 2.0 * side_padding(width), language).iter().sum::<f32>() + 2.0 * PADDING
    }

    pub(super) fn draw(&self, area: Rect, scene: &mut Scene) {
        scene.card(area);
        let mut rest = area.inset(side_padding(area.width), PADDING);
        let [heading, plot, below] = self.heights(rest.width, scene.language).map(|height| rest.cut_top(height));
        let title = scene.words(&self.title);
        scene.wrapped(&title, heading, Align::Left, LABEL, scene.theme.ink);
        scene.control(Role::Heading, &title, heading, None);
        match &self.plot {
            Plot::Tiles { style, exponents, largest } => tiles(style, exponents.clone(), *largest, plot, scene),
            Plot::Bars(bars) => bars.draw(plot, scene),
            Plot::Columns(columns) => columns.draw(plot, scene),
            Plot::Empty => ghost(plot, scene),
        }
        if let Some(advice) = &self.advice {
            scene.paragraph(&scene.words(advice), below, Align::Center, SMALL, scene.theme.muted);
        }
    }
}

fn ghost(area: Rect, scene: &mut Scene) {
    const SHARES: [f32; 5] = [0.3, 0.55, 0.4, 0.75, 0.9];
    let plot = area.inset(0.0, 3.0).narrowed(140.0);
    for (index, share) in SHARES.into_iter().enumerate() {
        let column = plot.column(index, SHARES.len(), 6.0).cut_bottom(plot.height * share);
        scene.fill(column, 4.0, scene.theme.slot.mix(scene.theme.card, 0.45));
    }
}

fn tile_pitch(width: f32) -> f32 {
    (width / f32::from(TILES_IN_A_ROW)).min(TILE_PITCH)
}

fn tiles(style: &'static TileStyle, exponents: RangeInclusive<u8>, largest: u8, area: Rect, scene: &mut Scene) {
    let in_a_row = usize::from(TILES_IN_A_ROW);
    let pitch = tile_pitch(area.width);
    for (index, exponent) in exponents.enumerate() {
        let row = rect(area.x, area.y + (index / in_a_row) as f32 * pitch, area.width, pitch);
        let center = row.column(index % in_a_row, in_a_row, 0.0).center();
        let draw = if exponent <= largest { style.draw } else { style.draw_hollow };
        draw(scene, center, pitch * 0.87, exponent);
    }
    let spoken =
        if largest == 0 { text!(chart_tiles_none) } else { text!(chart_tiles_spoken, tile = (style.label)(largest)) };
    scene.control(Role::Text, &scene.words(&spoken), area, None);
}
