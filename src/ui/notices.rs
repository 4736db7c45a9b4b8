//! Things to tell the player: shown for a while at the top of the screen, or only spoken.

use super::geometry::{Rect, rect};
use super::layout::margin;
use super::motion::{ease_out, phase};
use super::scene::Scene;
use super::shape::Align;
use super::widgets::{LINE_HEIGHT, RADIUS};
use crate::font;

const SLIDE_MILLISECONDS: f32 = 160.0;
const TEXT_SIZE: f32 = 15.0;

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
        if self.queue.len() == 1 && self.age > SLIDE_MILLISECONDS {
            (self.queue[0], self.age) = (text.clone(), SLIDE_MILLISECONDS);
        }
        self.show(text);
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
                self.queue.remove(0);
                self.age = 0.0;
            }
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let Some(text) = self.queue.first() else { return };
        let (area, theme, end) = (scene.area, scene.theme, lifetime(text));
        let room = area.inset(margin(area), 0.0).narrowed(460.0);
        let lines = font::wrap(text, TEXT_SIZE, room.width - 32.0);
        let width = lines.iter().map(|line| font::width(line) * TEXT_SIZE).fold(0.0, f32::max) + 33.0;
        let height = lines.len() as f32 * TEXT_SIZE * LINE_HEIGHT + 24.0;

        let shown = phase(self.age.min(end - self.age), 0.0, SLIDE_MILLISECONDS);
        scene.wake_in(if shown < 1.0 { 0.0 } else { end - SLIDE_MILLISECONDS - self.age });
        let y = (area.y + margin(area) + height) * ease_out(shown) - height;
        let card: Rect = rect(room.x, y, room.width, height).narrowed(width);
        scene.fill(card, RADIUS, theme.ink);
        let mut rest = card.inset(16.0, 12.0);
        for line in lines {
            scene.fitted(line, rest.cut_top(TEXT_SIZE * LINE_HEIGHT), Align::Center, TEXT_SIZE, theme.background);
        }
    }
}
