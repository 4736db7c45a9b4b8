//! A one-line text field.

use super::gesture::Input;
use crate::event::Key;
use crate::font;

#[derive(Clone)]
pub struct Field {
    pub text: String,
    /// An offered text is selected, so that typing replaces it.
    pub selected: bool,
    /// In characters.
    pub limit: usize,
}

impl Field {
    pub fn offering(text: &str, limit: usize) -> Field {
        Field { text: font::composed(text), selected: !text.is_empty(), limit }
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
        self.text = text.chars().take(self.limit).collect();
        self.selected = false;
        true
    }
}
