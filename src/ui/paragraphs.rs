//! Breaks paragraphs into the lines that fit their room. That takes several tries, so a frame takes over the last one's.

use crate::drawing::font::Font;
use crate::drawing::shape::Align;
use std::rc::Rc;

pub const LINE_HEIGHT: f32 = 1.35;
pub const TIGHT_LINE: f32 = 1.1;
/// Words take more lines rather than become smaller than this.
pub const LEAST_TEXT: f32 = 11.0;
/// How far tight lines may reach beyond their area, into the gaps around it.
const OVERHANG: f32 = 3.0;

/// All that decides a paragraph's lines, besides its text.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub width: f32,
    pub height: f32,
    pub align: Align,
    pub font: Font,
}

pub struct Lines {
    text: String,
    style: Style,
    pub all: Vec<String>,
    pub font: Font,
    /// In ems.
    pub spacing: f32,
}

impl Lines {
    /// Text that would not fit is made smaller, then tighter, then smaller again.
    fn new(text: &str, style: Style) -> Lines {
        let Style { width, height, align, mut font } = style;
        let mut lines = font.wrap(text, width);
        let is_too_tall = |lines: &[&str], font: Font| lines.len() as f32 * font.size * LINE_HEIGHT > height + 1.0;
        while font.size > LEAST_TEXT && is_too_tall(&lines, font) {
            font.size -= 0.5;
            lines = font.wrap(text, width);
        }
        let spacing = if is_too_tall(&lines, font) { TIGHT_LINE } else { LINE_HEIGHT };
        while font.size > 9.0 && lines.len() as f32 * font.size * spacing > height + OVERHANG {
            font.size -= 0.5;
            lines = font.wrap(text, width);
        }
        if align == Align::Center && lines.len() > 1 {
            lines = balanced(text, font, width);
        }
        Lines { text: text.to_owned(), style, all: lines.into_iter().map(str::to_owned).collect(), font, spacing }
    }
}

#[derive(Default)]
pub struct Paragraphs {
    last_frame: Vec<Rc<Lines>>,
    this_frame: Vec<Rc<Lines>>,
}

impl Paragraphs {
    pub fn for_next_frame(&self) -> Paragraphs {
        Paragraphs { last_frame: self.this_frame.clone(), this_frame: Vec::new() }
    }

    pub fn lines_of(&mut self, text: &str, style: Style) -> Rc<Lines> {
        let known = self.last_frame.iter().find(|lines| lines.style == style && lines.text == text);
        let lines = known.cloned().unwrap_or_else(|| Rc::new(Lines::new(text, style)));
        self.this_frame.push(lines.clone());
        lines
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_taken_over_from_the_last_frame_only_for_the_same_text_and_room() {
        let style = Style { width: 40.0, height: 99.0, align: Align::Left, font: Font::bold(12.0) };
        let mut first = Paragraphs::default();
        let lines = first.lines_of("11 22 33", style);
        let mut second = first.for_next_frame();
        assert!(Rc::ptr_eq(&lines, &second.lines_of("11 22 33", style)));
        assert_eq!(second.lines_of("11 22 44", style).all, ["11 22", "44"]);
        assert_eq!(second.lines_of("11 22 33", Style { width: 99.0, ..style }).all, ["11 22 33"]);
    }
}
