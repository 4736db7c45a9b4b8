//! A picture with a name and a line about it, to be pressed: a game on Home, or a size in a game's menu.

use super::contrast::legible;
use super::fonts::{HEADING, LABEL, SMALL, SMALL_LABEL};
use super::scene::Scene;
use super::widgets::{RADIUS, label_height};
use crate::basics::geometry::{Rect, point, rect};
use crate::drawing::shape::{Align, Shape};
use crate::words::Text;

/// The box in which a picture is given.
pub const PICTURE: Rect = rect(0.0, 0.0, 100.0, 100.0);
/// A card that is this many times as wide as high has its words beside the picture.
const WIDE: f32 = 1.7;
/// From this many times on, it has room for a bar below them.
const LONG: f32 = 3.0;
const DETAIL_HEIGHT: f32 = 19.0;

pub struct PictureCard {
    pub picture: Vec<Shape>,
    pub title: Text,
    pub detail: Text,
}

impl Scene {
    /// The shapes that `draw` puts into the box of a picture.
    pub fn shapes_of(&self, draw: impl FnOnce(&mut Scene)) -> Vec<Shape> {
        let mut picture = self.picture(&self.theme, PICTURE);
        draw(&mut picture);
        picture.shapes
    }

    /// Those of a picture, as large as `area` allows and in its middle.
    pub fn place_picture(&mut self, shapes: &[Shape], area: Rect) {
        let place = Rect::square(area.center(), area.width.min(area.height));
        let placed = |shape: &Shape| shape.clone().placed(place.width / PICTURE.width, point(place.x, place.y));
        self.shapes.extend(shapes.iter().map(placed));
    }
}

impl PictureCard {
    /// The bar is filled to this `share`. On a long card the `count` stands beside the title.
    pub fn draw_with_bar(&self, area: Rect, share: f32, count: &Text, scene: &mut Scene) {
        let theme = scene.theme;
        if area.width < LONG * area.height {
            self.draw(area, false, scene);
            return scene.progress(area, share);
        }
        scene.panel(area, RADIUS);
        let padding = area.height * 0.12;
        let mut rest = area.inset(padding + 4.0, padding);
        scene.place_picture(&self.picture, rest.cut_left(rest.height + padding + 6.0).cut_left(rest.height));
        let font = if area.height >= 90.0 { HEADING } else { LABEL };
        let bar_height = (rest.height - font.size - 4.0 - DETAIL_HEIGHT).clamp(6.0, 16.0);
        rest = rest.inset(0.0, (rest.height - font.size - 4.0 - DETAIL_HEIGHT - bar_height) / 2.0);
        let (count, muted) = (scene.words(count), legible(theme.muted, theme.panel));
        let mut title = rest.cut_top(font.size + 4.0);
        scene.fitted(&count, title.cut_right(SMALL_LABEL.width(&count) + 8.0), Align::Right, SMALL_LABEL, muted);
        scene.fitted(&scene.words(&self.title), title, Align::Left, font, legible(theme.ink, theme.panel));
        scene.fitted(&scene.words(&self.detail), rest.cut_top(DETAIL_HEIGHT), Align::Left, SMALL, muted);
        let bar = rest.cut_bottom(3.0 + bar_height / 4.0);
        scene.fill(bar, bar.height / 2.0, theme.slot);
        if share > 0.0 {
            scene.fill(Rect { width: (bar.width * share).max(bar.height), ..bar }, bar.height / 2.0, theme.accent);
        }
    }

    /// Its control is the caller's to add. A chosen one is a card in a ring of the accent.
    pub fn draw(&self, area: Rect, is_chosen: bool, scene: &mut Scene) {
        let theme = scene.theme;
        let ground = if is_chosen { theme.card } else { theme.panel };
        if is_chosen {
            scene.fill(area, RADIUS, ground);
            scene.outline(area, RADIUS, 2.5, theme.accent);
        } else {
            scene.panel(area, RADIUS);
        }
        let padding = area.width.min(area.height) * 0.085;
        let mut rest = area.inset(padding, padding);
        let (title, detail) = (scene.words(&self.title), scene.words(&self.detail));
        let font = if area.width.min(area.height) >= 150.0 { HEADING } else { LABEL };
        let is_wide = area.width > WIDE * area.height;
        let beside = is_wide.then(|| rest.cut_left(rest.height + padding).cut_left(rest.height));
        let width = if is_wide { rest.width } else { area.width - 8.0 };
        let title_height = label_height(&title, width, font.size + 6.0);
        let height = title_height + label_height(&detail, width, DETAIL_HEIGHT);
        let (mut words, align) = match is_wide {
            true => (rest.inset(0.0, (rest.height - height) / 2.0), Align::Left),
            false => (rest.cut_bottom(height).inset(4.0 - padding, 0.0), Align::Center),
        };
        rest.cut_bottom(padding / 2.0);
        scene.place_picture(&self.picture, beside.unwrap_or(rest));
        scene.fitted(&title, words.cut_top(title_height), align, font, legible(theme.ink, ground));
        scene.fitted(&detail, words, align, SMALL, legible(theme.muted, ground));
    }
}
