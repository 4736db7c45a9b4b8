//! The player's score beside a friend's, as two bars.

use super::fonts::{NOTE, SMALL_LABEL};
use super::layout::NARROW;
use super::scene::Scene;
use crate::basics::geometry::Rect;
use crate::drawing::font::Font;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::words::format::{compact, number};
use crate::words::{Text, text};

const BAR_ROW: f32 = 17.0;
const BARS_HEIGHT: f32 = 2.0 * BAR_ROW;
const BAR: f32 = 8.0;
const GAP: f32 = 8.0;
const MOST_WIDTH: f32 = 360.0;

#[derive(Clone, PartialEq)]
pub struct Race {
    /// Above the bars, unless it is empty.
    pub title: Text,
    pub own: u128,
    pub theirs: u128,
    /// The score that fills a bar.
    pub full: u128,
    /// What the bars show.
    pub spoken: Text,
}

impl Race {
    pub fn height(&self, width: f32) -> f32 {
        match self.title.is_empty() {
            true => BARS_HEIGHT,
            false => BARS_HEIGHT + if width < NARROW { 32.0 } else { 24.0 },
        }
    }

    pub fn draw(&self, area: Rect, scene: &mut Scene) {
        let (theme, bold) = (scene.theme, Font::bold(NOTE.size));
        let mut title = area.narrowed(MOST_WIDTH).inset(4.0, 0.0);
        let bars = title.cut_bottom(BARS_HEIGHT);
        if !self.title.is_empty() {
            scene.label(Role::Text, &scene.words(&self.title), title, Align::Center, SMALL_LABEL, theme.ink);
        }

        let names = [text!(race_you), text!(race_friend)].map(|name| scene.words(&name));
        let is_long = bold.width(&scene.words(&number(self.full))) > bars.width / 3.0;
        let written = |score: u128| scene.words(&if is_long { compact(score) } else { number(score) });
        let (scores, widest) = ([self.own, self.theirs].map(written), written(self.full));
        let name_width = names.iter().map(|name| bold.width(name)).fold(0.0, f32::max);
        let score_width = scores.iter().chain([&widest]).map(|score| bold.width(score)).fold(0.0, f32::max);
        let rows = [(self.own, bold, theme.ink, theme.accent), (self.theirs, NOTE, theme.muted, theme.muted)];
        for (index, (score, font, ink, color)) in rows.into_iter().enumerate() {
            let mut row = bars.row(index, 2, 0.0);
            scene.fitted(&names[index], row.cut_left(name_width + GAP), Align::Left, font, ink);
            scene.fitted(&scores[index], row.cut_right(score_width + GAP), Align::Right, font, ink);
            let rail = row.inset(0.0, (BAR_ROW - BAR) / 2.0);
            scene.fill(rail, BAR, theme.slot);
            if score > 0 {
                let width = (rail.width * score as f32 / self.full as f32).max(BAR);
                scene.fill(Rect { width, ..rail }, BAR, color);
            }
        }
        scene.control(Role::Text, &scene.words(&self.spoken), bars, None);
    }
}
