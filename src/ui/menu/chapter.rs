//! A chapter of levels on a card: its name, its idea, and a button for each level with the stars that it has won.

use crate::basics::geometry::{Rect, point};
use crate::basics::medal::MOST_STARS;
use crate::drawing::shape::Align;
use crate::drawing::symbols::STAR;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::contrast::legible;
use crate::ui::fonts::{HEADING, LABEL, SMALL, SMALL_LABEL};
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::ui::widgets::{TARGET, paragraph_height, side_padding};
use crate::words::format::sentences;
use crate::words::{Language, Text, text};

const MOST_COLUMNS: usize = 5;
const PADDING: f32 = 10.0;
const TITLE_HEIGHT: f32 = 26.0;
const ROW_HEIGHT: f32 = 66.0;
const DIAMETER: f32 = 42.0;
const STAR_SIZE: f32 = 12.0;
/// The exponent of the tile whose colour a solved level has.
const SOLVED: u8 = 9;

pub struct LevelButton {
    pub number: usize,
    /// Zero until it is solved.
    pub stars: u8,
    /// `None` while it is locked.
    pub action: Option<Action>,
    pub is_next: bool,
}

pub struct Chapter {
    pub name: Text,
    pub idea: Text,
    pub levels: Vec<LevelButton>,
}

fn columns(width: f32) -> usize {
    (((width - PADDING) / TARGET) as usize).clamp(1, MOST_COLUMNS)
}

impl Chapter {
    fn idea_height(&self, width: f32, language: Language) -> f32 {
        paragraph_height(&language.words(&self.idea), SMALL, width - 2.0 * side_padding(width))
    }

    /// On a narrow card the stars have a line of their own.
    fn header_height(width: f32) -> f32 {
        if width < NARROW { 2.0 * TITLE_HEIGHT } else { TITLE_HEIGHT }
    }

    pub(super) fn height(&self, width: f32, language: Language) -> f32 {
        let rows = self.levels.len().div_ceil(columns(width)) as f32;
        2.0 * PADDING + Self::header_height(width) + self.idea_height(width, language) + rows * ROW_HEIGHT
    }

    pub(super) fn draw(&self, area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        scene.card(area);
        let mut rest = area.inset(0.0, PADDING);
        let mut words = |height: f32| rest.cut_top(height).inset(side_padding(area.width), 0.0);
        self.draw_header(words(Self::header_height(area.width)), scene);
        let idea = words(self.idea_height(area.width, scene.language));
        scene.paragraph(&scene.words(&self.idea), idea, Align::Left, SMALL, legible(theme.muted, theme.card));

        rest = rest.inset(PADDING / 2.0, 0.0).moved(point(0.0, PADDING / 2.0));
        for row in self.levels.chunks(columns(area.width)) {
            let line = rest.cut_top(ROW_HEIGHT);
            for (index, level) in row.iter().enumerate() {
                level.draw(line.column(index, columns(area.width), 0.0), scene);
            }
        }
    }

    fn draw_header(&self, mut area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        let count: u32 = self.levels.iter().map(|level| u32::from(level.stars)).sum();
        let most = self.levels.len() * usize::from(MOST_STARS);
        let shown = scene.words(&text!(count_of_all, count, most));
        let width = SMALL_LABEL.width(&shown) + 24.0;
        let mut stars = match area.height > TITLE_HEIGHT {
            true => area.cut_bottom(TITLE_HEIGHT).cut_left(width),
            false => area.cut_right(width + 8.0).cut_right(width),
        };
        scene.label(
            Role::Heading,
            &scene.words(&self.name),
            area,
            Align::Left,
            HEADING,
            legible(theme.ink, theme.card),
        );
        scene.control(Role::Text, &scene.words(&text!(stars_of_all, count, most)), stars, None);
        scene.sign(STAR, stars.cut_left(16.0).center(), 15.0, theme.gold);
        scene.fitted(&shown, stars, Align::Right, SMALL_LABEL, legible(theme.muted, theme.card));
    }
}

impl LevelButton {
    fn standing(&self) -> Text {
        let standing = match self.stars {
            0 if self.action.is_none() => text!(level_locked),
            0 => text!(level_unsolved),
            count => text!(level_stars, count),
        };
        sentences([standing].into_iter().chain(self.is_next.then(|| text!(level_is_next))))
    }

    fn draw(&self, cell: Rect, scene: &mut Scene) {
        // A hundred of them are many shapes.
        if cell.overlaps(scene.area) {
            self.draw_face(cell, scene);
        }
        if self.is_next {
            scene.spotlight = Some(cell);
        }
        let (label, standing) = (scene.words(&text!(level, number = self.number)), scene.words(&self.standing()));
        scene.pressable(Role::Button, &label, cell, self.action.clone()).value = standing;
    }

    fn draw_face(&self, cell: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        let center = point(cell.center().x, cell.y + DIAMETER / 2.0 + 3.0);
        let (ground, ink) = match (self.stars, &self.action) {
            _ if self.is_next => (theme.accent, legible(theme.background, theme.accent)),
            (1.., _) => (theme.tile(SOLVED), theme.numbers),
            (0, Some(_)) => (theme.panel, legible(theme.ink, theme.panel)),
            (0, None) => (theme.panel.mix(theme.card, 0.6), theme.muted.mix(theme.card, 0.5)),
        };
        if self.is_next {
            scene.disc(center, DIAMETER + 6.0, theme.accent.mix(theme.card, 0.75));
        }
        scene.disc(center, DIAMETER, ground);
        if theme.outlined && self.action.is_some() {
            scene.ring(center, DIAMETER, 2.0, theme.ink);
        }
        scene.lettering(&self.number.to_string(), center, Align::Optical, LABEL, ink);
        for star in (0..MOST_STARS).filter(|_| self.stars > 0) {
            let offset = point((f32::from(star) - 1.0) * (STAR_SIZE + 1.0), DIAMETER / 2.0 + STAR_SIZE * 0.75);
            scene.star(center + offset, STAR_SIZE, star < self.stars);
        }
    }
}
