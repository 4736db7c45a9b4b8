//! A list of moves as it is saved: a word of letters each, of which only the first is a capital. Kept as text, it costs a
//! save only a copy.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Moves(String);

impl Moves {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Where each word begins.
    fn starts(&self) -> impl Iterator<Item = usize> {
        self.0.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_uppercase()).map(|(at, _)| at)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let ends = self.starts().skip(1).chain([self.0.len()]);
        self.starts().zip(ends).map(|(start, end)| &self.0[start..end])
    }

    pub fn count(&self) -> usize {
        self.0.bytes().filter(u8::is_ascii_uppercase).count()
    }

    pub fn push(&mut self, word: &str) {
        let mut letters = word.chars();
        self.0.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        self.0.extend(letters.map(|letter| letter.to_ascii_lowercase()));
    }

    pub fn truncate(&mut self, count: usize) {
        if count < self.count() {
            let end = self.starts().nth(count).unwrap_or_default();
            self.0.truncate(end);
        }
    }

    pub fn remove_first(&mut self) {
        let second = self.starts().nth(1).unwrap_or(self.0.len());
        self.0.drain(..second);
    }
}
