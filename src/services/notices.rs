//! Things to tell the player: shown for a while on the screen, or only spoken.

use crate::words::{Language, Text};

/// How long one takes to come and to go.
pub const FADE_MILLISECONDS: f32 = 160.0;

#[derive(Default)]
pub struct Notices {
    /// Shown one after another.
    queue: Vec<Text>,
    /// For how long the first has been shown.
    age: f32,
    announcements: Vec<Text>,
}

/// Long enough to read it.
fn lifetime(text: &str) -> f32 {
    // A Chinese or Japanese character says as much as several letters.
    let letters = |character| if character >= '\u{2e80}' { 3.0 } else { 1.0 };
    2200.0 + 55.0 * text.chars().map(letters).sum::<f32>()
}

impl Notices {
    pub fn show(&mut self, text: Text) {
        if !self.queue.contains(&text) {
            self.queue.push(text.clone());
        }
        self.announce(text);
    }

    /// An answer to what the player has just done, which should not wait behind older news.
    pub fn reply(&mut self, text: Text) {
        if self.queue.len() == 1 && self.age > FADE_MILLISECONDS {
            self.queue[0] = text.clone();
            self.age = FADE_MILLISECONDS;
        }
        self.show(text);
    }

    /// A reply that outdates those of the same message, however quickly it follows them.
    pub fn report(&mut self, text: Text) {
        if let Some(earlier) = self.queue.iter_mut().find(|earlier| earlier.is_same_message(&text)) {
            earlier.clone_from(&text);
        }
        self.reply(text);
    }

    pub fn dismiss(&mut self) {
        if !self.queue.is_empty() {
            self.queue.remove(0);
        }
        self.age = 0.0;
    }

    pub fn announce(&mut self, text: Text) {
        self.announcements.push(text);
    }

    pub fn take_announcements(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.announcements)
    }

    pub fn advance(&mut self, milliseconds: f32, language: Language) {
        if let Some(text) = self.queue.first() {
            self.age += milliseconds;
            if self.age >= lifetime(&language.words(text)) {
                self.dismiss();
            }
        }
    }

    /// The one on screen, how long it has been there, and how long it stays.
    pub fn shown(&self, language: Language) -> Option<(String, f32, f32)> {
        let text = language.words(self.queue.first()?);
        let left = lifetime(&text) - self.age;
        Some((text, self.age, left))
    }
}
