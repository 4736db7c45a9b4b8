//! Things to tell the player: shown for a while on the screen, or only spoken.

/// How long one takes to come and to go.
pub const FADE_MILLISECONDS: f32 = 160.0;

#[derive(Default)]
pub struct Notices {
    /// Shown one after another.
    queue: Vec<String>,
    /// For how long the first has been shown.
    age: f32,
    announcements: Vec<String>,
}

/// Long enough to read it.
fn lifetime(text: &str) -> f32 {
    2200.0 + 55.0 * text.len() as f32
}

impl Notices {
    pub fn show(&mut self, text: String) {
        if !self.queue.contains(&text) {
            self.queue.push(text.clone());
        }
        self.announce(text);
    }

    /// An answer to what the player has just done, which should not wait behind older news.
    pub fn reply(&mut self, text: String) {
        if self.queue.len() == 1 && self.age > FADE_MILLISECONDS {
            self.queue[0] = text.clone();
            self.age = FADE_MILLISECONDS;
        }
        self.show(text);
    }

    /// A reply that outdates those on the same topic, however quickly it follows them.
    pub fn report(&mut self, topic: &str, state: &str) {
        let text = format!("{topic} {state}");
        if let Some(earlier) = self.queue.iter_mut().find(|earlier| earlier.starts_with(topic)) {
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

    pub fn announce(&mut self, text: String) {
        self.announcements.push(text);
    }

    pub fn take_announcements(&mut self) -> Vec<String> {
        std::mem::take(&mut self.announcements)
    }

    pub fn advance(&mut self, milliseconds: f32) {
        if let Some(text) = self.queue.first() {
            self.age += milliseconds;
            if self.age >= lifetime(text) {
                self.dismiss();
            }
        }
    }

    /// The one on screen, how long it has been there, and how long it stays.
    pub fn shown(&self) -> Option<(&str, f32, f32)> {
        self.queue.first().map(|text| (text.as_str(), self.age, lifetime(text) - self.age))
    }
}
