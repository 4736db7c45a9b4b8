//! A one-line text field.

use super::gesture::Input;
use crate::drawing::font;
use crate::protocol::event::Key;

#[derive(Clone)]
pub struct TextField {
    pub text: String,
    /// An offered text is selected, so that typing replaces it.
    pub selected: bool,
    /// In characters.
    pub limit: usize,
}

impl TextField {
    pub fn offering(text: &str, limit: usize) -> TextField {
        TextField { text: font::composed(text), selected: !text.is_empty(), limit }
    }

    /// Returns whether the input was an edit.
    pub fn edit(&mut self, input: &Input) -> bool {
        let kept = if self.selected { "" } else { &self.text };
        let text = match input {
            Input::Text(text) => text.clone(),
            // The space that opened the field must not replace what it offers.
            Input::Key(Key::Char(' ')) if kept.is_empty() => return true,
            Input::Key(Key::Char(typed)) => format!("{kept}{typed}"),
            Input::Key(Key::Backspace) => kept.chars().take(kept.chars().count().saturating_sub(1)).collect(),
            _ => return false,
        };
        // The limit is for characters as they are seen, so accents are joined first.
        let text = font::composed(&text.replace(char::is_control, ""));
        self.text = self.within_limit(&text);
        self.selected = false;
        true
    }

    /// What is too much comes off the part that was put in, so that typing in the middle cuts nothing off the end.
    fn within_limit(&self, text: &str) -> String {
        let old: Vec<char> = self.text.chars().collect();
        let new: Vec<char> = text.chars().collect();
        let same_start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let same_end = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
        let same_end = same_end.take_while(|(old, new)| old == new).count();
        // Anything less is a new text that happens to end alike.
        let after = if same_start + same_end == old.len() { same_end.min(self.limit) } else { 0 };
        let (front, back) = new.split_at(new.len() - after);
        front.iter().take(self.limit - after).chain(back).collect()
    }
}
