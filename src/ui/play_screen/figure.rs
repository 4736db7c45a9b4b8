//! A named value beside the board, such as the score.

use crate::basics::geometry::Rect;
use crate::drawing::font;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::scene::Scene;
use crate::words::format::number;

const NAME_SIZE: f32 = 12.0;
/// Shares of its height: its name's line, and the size of its value.
const NAME_SHARE: f32 = 0.36;
const VALUE_SHARE: f32 = 0.58;

pub struct Figure {
    pub name: String,
    /// Drawn where the name has no room.
    pub short_name: Option<String>,
    pub value: String,
    /// Drawn in the value's place while that counts up.
    pub passing: Option<String>,
    pub is_urgent: bool,
}

/// A mark in brackets stays small.
fn in_capitals(name: &str) -> String {
    let (words, mark) = name.split_at(name.find('(').unwrap_or(name.len()));
    words.to_ascii_uppercase() + mark
}

impl Figure {
    pub fn new(name: &str, value: String) -> Figure {
        Figure { name: name.into(), short_name: None, value, passing: None, is_urgent: false }
    }

    pub fn counting(name: &str, value: u128, counted: Option<u128>) -> Figure {
        Figure { passing: counted.map(number), ..Figure::new(name, number(value)) }
    }

    pub(super) fn draw(&self, scene: &mut Scene, area: Rect, align: Align) {
        let theme = scene.theme;
        let is_cramped = font::width(&in_capitals(&self.name)) * NAME_SIZE > area.width;
        let name = in_capitals(self.short_name.as_ref().filter(|_| is_cramped).unwrap_or(&self.name));
        let mut rest = area;
        let line = rest.cut_top(area.height * NAME_SHARE);
        scene.fitted(&name, line, align, NAME_SIZE.max(line.height * 0.6), theme.muted);
        let color = if self.is_urgent { theme.accent } else { theme.ink };
        scene.fitted(self.passing.as_ref().unwrap_or(&self.value), rest, align, area.height * VALUE_SHARE, color);
        scene.control(Role::Text, &format!("{} {}", self.name, self.value), area, None);
    }
}
