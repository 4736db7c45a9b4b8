//! Breaks text into lines, by Unicode's rules.

use super::Font;
use super::glyph::em;
use unicode_linebreak::linebreaks;

/// Unicode allows a break after these, but Connect-it!, 2027-01-10 and 3/30 are best read in one piece.
const JOINERS: [char; 3] = ['-', '/', '!'];

/// In Chinese and Japanese, where Unicode allows a break inside any word, these end a clause.
const CLAUSE_ENDS: [char; 6] = ['。', '、', '，', '！', '？', '：'];

/// Each way to break `text` in two.
fn all_breaks(text: &str) -> impl Iterator<Item = [&str; 2]> {
    let within = linebreaks(text).map(|(at, _)| at).filter(|&at| at < text.len());
    within.map(|at| [&text[..at], &text[at..]])
}

fn without_spaces([line, rest]: [&str; 2]) -> [&str; 2] {
    [line.trim_end_matches(' '), rest]
}

/// Those that cut no word apart, nor a number from the counter that follows it, as in 25手.
pub fn breaks(text: &str) -> impl Iterator<Item = [&str; 2]> {
    let is_within_a_word = |line: &str| line.ends_with(JOINERS) || line.ends_with(|last: char| last.is_ascii_digit());
    all_breaks(text).filter(move |[line, _]| !is_within_a_word(line)).map(without_spaces)
}

impl Font {
    /// The first line of a text without line feeds, and the rest.
    fn first_line(self, text: &str, room: f32) -> [&str; 2] {
        let mut placed = text.char_indices().zip(self.layout(text)).skip(1);
        let Some(((overflow, _), _)) = placed.find(|(_, (glyph, x))| (x + em(glyph.advance)) * self.size > room) else {
            return [text, ""];
        };
        let fits = |[line, _]: &[&str; 2]| line.len() <= overflow;
        let best = breaks(text).take_while(fits).last().filter(|[line, _]| !line.is_empty());
        best.or_else(|| all_breaks(text).take_while(fits).last().filter(|[line, _]| line.ends_with(JOINERS)))
            .unwrap_or([&text[..overflow], text[overflow..].trim_start_matches(' ')])
    }

    /// Breaks `text` into lines that fit into `room`. A word too long for a line is broken at a hyphen, or anywhere.
    pub fn wrap(self, text: &str, room: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !rest.is_empty() {
                let [line, after] = self.first_line(rest, room);
                lines.push(line);
                rest = after;
            }
        }
        lines
    }

    /// Lines that hold only whole clauses of Chinese or Japanese, if each of those fits.
    pub fn wrap_by_clauses(self, mut text: &str, room: f32) -> Option<Vec<&str>> {
        if !text.contains(CLAUSE_ENDS) {
            return None;
        }
        let mut lines = Vec::new();
        while self.width(text) > room {
            let fitting = breaks(text).take_while(|[line, _]| self.width(line) <= room);
            let [line, rest] = fitting.filter(|[line, _]| line.ends_with(CLAUSE_ENDS)).last()?;
            lines.push(line);
            text = rest;
        }
        lines.push(text);
        Some(lines)
    }

    /// The width of the longest part of `text` that should not be broken.
    pub fn longest_word(self, text: &str) -> f32 {
        let (mut start, mut longest) = (0, 0.0f32);
        for [line, rest] in breaks(text).chain([[text, ""]]) {
            longest = longest.max(self.width(line.get(start..).unwrap_or_default()));
            start = text.len() - rest.len();
        }
        longest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Font = Font::bold(10.0);

    #[test]
    fn wraps_at_spaces_and_inside_long_words() {
        assert_eq!(FONT.wrap("11 22 33\n4", 30.0), ["11 22", "33", "4"]);
        assert_eq!(FONT.wrap("1234567", 19.0), ["123", "456", "7"]);
        assert_eq!(FONT.wrap("12", 0.0), ["1", "2"]);
    }

    #[test]
    fn a_hyphen_is_the_last_resort_and_a_no_break_space_none() {
        assert_eq!(FONT.wrap("Play Connect-it!", 70.0), ["Play", "Connect-it!"]);
        assert_eq!(FONT.wrap("Play Connect-it!", 50.0), ["Play", "Connect-", "it!"]);
        assert_eq!(FONT.wrap("1 12\u{a0}480", 40.0), ["1", "12\u{a0}480"]);
    }

    #[test]
    fn chinese_and_japanese_break_between_characters_but_keep_their_punctuation() {
        assert_eq!(FONT.wrap("数字数字。数字", 40.0), ["数字数", "字。数字"]);
        assert_eq!(FONT.wrap("あの「ゲーム」", 30.0), ["あの", "「ゲー", "ム」"]);
        assert_eq!([FONT.longest_word("数字。"), FONT.longest_word("1 123 12")], [20.0, FONT.width("123")]);
        assert_eq!(FONT.wrap("あと25手", 35.0), ["あと", "25手"]);
    }

    #[test]
    fn clauses_stay_whole_if_they_can() {
        assert_eq!(FONT.wrap_by_clauses("はい。もっと", 40.0), Some(vec!["はい。", "もっと"]));
        assert_eq!([FONT.wrap_by_clauses("はい。もっと", 25.0), FONT.wrap_by_clauses("Yes. More", 30.0)], [None, None]);
    }
}
