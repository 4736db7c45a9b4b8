//! Words in the room that they are given.

use crate::basics::geometry::{Rect, point};
use crate::drawing::font::{Font, breaks};
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::fonts::NOTE;
use crate::ui::scene::Scene;

pub const LINE_HEIGHT: f32 = 1.35;
const TIGHT_LINE: f32 = 1.1;
/// Words take more lines rather than become smaller than this.
pub const LEAST_TEXT: f32 = 11.0;
/// How far tight lines may reach beyond their area, into the gaps around it.
const OVERHANG: f32 = 3.0;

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

    /// Wrapped text in the middle of `area`. If it would not fit it is made smaller, then tighter, then smaller again.
    pub fn wrapped(&mut self, text: &str, area: Rect, align: Align, mut font: Font, color: Color) {
        let mut lines = font.wrap(text, area.width);
        let is_too_tall = |lines: &[&str], font: Font| lines.len() as f32 * font.size * LINE_HEIGHT > area.height + 1.0;
        while font.size > LEAST_TEXT && is_too_tall(&lines, font) {
            font.size -= 0.5;
            lines = font.wrap(text, area.width);
        }
        let spacing = if is_too_tall(&lines, font) { TIGHT_LINE } else { LINE_HEIGHT };
        while font.size > 9.0 && lines.len() as f32 * font.size * spacing > area.height + OVERHANG {
            font.size -= 0.5;
            lines = font.wrap(text, area.width);
        }
        if align == Align::Center && lines.len() > 1 {
            lines = balanced(text, font, area.width);
        }
        let mut rest = area.inset(0.0, (area.height - lines.len() as f32 * font.size * spacing) / 2.0);
        for line in lines {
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

/// As many lines as `width` gives, but more alike in length, so that no word is left alone on the last.
fn balanced(text: &str, font: Font, width: f32) -> Vec<&str> {
    const STEP: f32 = 0.92;
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut best = font.wrap(paragraph, width);
        if best.len() < 2 {
            lines.extend(best);
            continue;
        }
        if let Some(clauses) = font.wrap_by_clauses(paragraph, width).filter(|lines| lines.len() == best.len()) {
            lines.extend(clauses);
            continue;
        }
        let longest_word = font.longest_word(paragraph);
        let mut narrower = width * STEP;
        while narrower > longest_word {
            let tried = font.wrap(paragraph, narrower);
            if tried.len() > best.len() {
                break;
            }
            best = tried;
            narrower *= STEP;
        }
        lines.extend(best);
    }
    lines
}
