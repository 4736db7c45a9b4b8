//! How many games ended on each tile, as bars.

use super::axis;
use crate::basics::geometry::{Rect, point};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{NOTE, SMALL};
use crate::ui::scene::Scene;
use crate::ui::tile::TileStyle;
use crate::words::format::compact;
use crate::words::{Language, text};

const PITCH: f32 = 24.0;
const TICK_HEIGHT: f32 = 18.0;
/// Right of the scale, for the last tick's label and the longest bar's.
const MARGIN: f32 = 30.0;

pub struct Bars {
    pub style: &'static TileStyle,
    /// Exponents, each with a count.
    pub counts: Vec<(u8, u32)>,
}

impl Bars {
    pub(super) fn height(&self, width: f32, language: Language) -> f32 {
        let names = [text!(largest_tile), text!(axis_games)].map(|name| axis::name_height(&name, width, language));
        names[0] + self.counts.len() as f32 * PITCH + TICK_HEIGHT + names[1]
    }

    pub(super) fn draw(&self, mut plot: Rect, scene: &mut Scene) {
        let (theme, label) = (scene.theme, self.style.label);
        axis::name_above(&text!(largest_tile), &mut plot, scene);
        axis::name_below(&text!(axis_games), &mut plot, scene);
        let (below, mut lines) = (plot.cut_bottom(TICK_HEIGHT), plot);
        plot.cut_left(self.counts.iter().map(|&(tile, _)| SMALL.width(&label(tile))).fold(0.0, f32::max) + 8.0);
        plot.cut_right(MARGIN);
        let ticks = axis::ticks(self.counts.iter().map(|&(_, count)| count.into()).fold(0, u128::max));
        for (tick, share) in ticks.into_iter().zip([0.0, 0.5, 1.0]) {
            let x = plot.x + plot.width * share;
            scene.fill(Rect { x, width: 1.0, ..plot }, 0.0, scene.hairline());
            scene.lettering(&scene.words(&compact(tick)), point(x, below.center().y), Align::Center, NOTE, theme.muted);
        }
        for &(exponent, games) in &self.counts {
            let line = lines.cut_top(PITCH);
            let spoken = text!(chart_ends_spoken, tile = label(exponent), count = games);
            scene.control(Role::Text, &scene.words(&spoken), line, None);
            scene.lettering(&label(exponent), point(plot.x - 8.0, line.center().y), Align::Right, SMALL, theme.ink);
            let bar = Rect { x: plot.x, width: plot.width * games as f32 / ticks[2] as f32, ..line }.inset(0.0, 4.0);
            scene.fill(bar, 4.0, (self.style.color)(&theme, exponent));
            if games > 0 {
                let count = scene.words(&compact(games.into()));
                scene.lettering(&count, point(bar.right() + 5.0, line.center().y), Align::Left, NOTE, theme.ink);
            }
        }
    }
}
