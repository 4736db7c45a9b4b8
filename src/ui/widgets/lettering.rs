//! Words in the room that they are given.

use crate::basics::geometry::{Rect, point};
use crate::drawing::font::{Font, breaks};
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::fonts::NOTE;
use crate::ui::paragraphs::{LEAST_TEXT, LINE_HEIGHT, Lines, Style, TIGHT_LINE};
use crate::ui::scene::Scene;

impl Scene {
    /// One line in `area`, made smaller if it would not fit. In a compact scene, or if it would be too small, it is
    /// two where that keeps it larger.
    pub fn fitted(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        let in_one_line = font.fit(text, area.width);
        if (self.is_compact || in_one_line.size < font.size.min(LEAST_TEXT))
            && let Some((lines, font)) = in_two_lines(text, area, font)
        {
            let both = area.inset(0.0, area.height / 2.0 - font.size * TIGHT_LINE);
            for (index, line) in lines.into_iter().enumerate() {
                self.fitted(line, both.row(index, 2, 0.0), align, font, color);
            }
            return;
        }
        let x = match align {
            Align::Left => area.x,
            Align::Right => area.right(),
            Align::Center | Align::Optical => area.center().x,
        };
        self.lettering(text, point(x, area.center().y), align, in_one_line, color);
    }

    pub fn label(&mut self, role: Role, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        self.fitted(text, area, align, font, color);
        self.control(role, text, area, None);
    }

    /// Wrapped text in the middle of `area`.
    pub fn wrapped(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        let lines = self.paragraphs.lines_of(text, Style { width: area.width, height: area.height, align, font });
        let Lines { font, spacing, .. } = *lines;
        let mut rest = area.inset(0.0, (area.height - lines.all.len() as f32 * font.size * spacing) / 2.0);
        for line in &lines.all {
            self.fitted(line, rest.cut_top(font.size * spacing), align, font, color);
        }
    }

    pub fn paragraph(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        self.wrapped(text, area, align, font, color);
        self.control(Role::Text, text, area, None);
    }
}

/// For `fitted` to show a small label well: the `usual` height, or that of two lines.
pub fn label_height(text: &str, width: f32, usual: f32) -> f32 {
    if NOTE.sized(LEAST_TEXT).width(text) > width { 2.0 * TIGHT_LINE * (LEAST_TEXT + 1.0) } else { usual }
}

/// The two lines and their font, if that is larger than one line's.
fn in_two_lines(text: &str, area: Rect, font: Font) -> Option<([&str; 2], Font)> {
    let most = font.sized(font.size.min(area.height / 2.0 / TIGHT_LINE));
    let broken = breaks(text).map(|lines| (lines, lines.iter().fold(most, |font, line| font.fit(line, area.width))));
    let largest = broken.max_by(|a, b| a.1.size.total_cmp(&b.1.size));
    largest.filter(|&(_, two)| two.size > font.fit(text, area.width).size + 0.1)
}

pub fn paragraph_height(text: &str, font: Font, width: f32) -> f32 {
    font.wrap(text, width).len() as f32 * font.size * LINE_HEIGHT
}
