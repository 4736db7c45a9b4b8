//! A list of moves as it is saved: a word each, with spaces between. Kept as text, it costs a save only a copy.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Moves(String);

impl Moves {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator(' ')
    }

    pub fn count(&self) -> usize {
        self.0.bytes().filter(|&byte| byte == b' ').count() + usize::from(!self.0.is_empty())
    }

    pub fn push(&mut self, word: &str) {
        if !self.0.is_empty() {
            self.0.push(' ');
        }
        self.0.push_str(word);
    }

    pub fn truncate(&mut self, count: usize) {
        if count < self.count() {
            self.0 = self.words().take(count).collect::<Vec<_>>().join(" ");
        }
    }

    pub fn remove_first(&mut self) {
        self.0.drain(..self.0.find(' ').map_or(self.0.len(), |space| space + 1));
    }
}
