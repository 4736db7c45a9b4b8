//! A named value beside the board, such as the score.

use crate::basics::geometry::Rect;
use crate::drawing::font::Font;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::NOTE;
use crate::ui::scene::Scene;
use crate::ui::widgets::label_height;
use crate::words::format::number;
use crate::words::{Text, text};

const NAME_HEIGHT: f32 = 16.0;

#[derive(Clone, PartialEq)]
pub struct Figure {
    pub name: Text,
    pub value: Text,
    /// Drawn in the value's place while that counts up.
    pub passing: Option<Text>,
    pub is_urgent: bool,
}

impl Figure {
    pub fn new(name: Text, value: Text) -> Figure {
        Figure { name, value, passing: None, is_urgent: false }
    }

    pub fn counting(name: Text, value: u128, counted: Option<u128>) -> Figure {
        Figure { passing: counted.map(number), ..Figure::new(name, number(value)) }
    }

    /// From the bottom up, so that figures of different sizes share their lines.
    pub(super) fn draw(&self, scene: &mut Scene, area: Rect, align: Align, font: Font) {
        let (name, mut rest) = (scene.words(&self.name), area);
        let line = rest.cut_bottom(label_height(&name, area.width, NAME_HEIGHT));
        scene.fitted(&name, line, align, NOTE, scene.theme.muted);
        let height = (font.size + 2.0).min(rest.height);
        self.draw_value(scene, rest.cut_bottom(height), align, font.sized(font.size.min(height)));
        self.add_control(scene, area);
    }

    pub(super) fn draw_value(&self, scene: &mut Scene, area: Rect, align: Align, font: Font) {
        let color = if self.is_urgent { scene.theme.accent } else { scene.theme.ink };
        scene.fitted(&scene.words(self.passing.as_ref().unwrap_or(&self.value)), area, align, font, color);
    }

    pub(super) fn add_control(&self, scene: &mut Scene, area: Rect) {
        let spoken = text!(figure_spoken, name = self.name.clone(), value = self.value.clone());
        scene.control(Role::Text, &scene.words(&spoken), area, None);
    }
}
