//! What the shell has said of the window and the time.

use crate::protocol::event::Event;

/// A longer silence means the machine slept or the player left; it counts as no more play time than this.
const LONGEST_GAP_MILLISECONDS: f64 = 60_000.0;

pub struct Conditions {
    pub visible: bool,
    pub focused: bool,
    pub has_had_input: bool,
    now: Option<f64>,
}

impl Default for Conditions {
    fn default() -> Self {
        Conditions { visible: true, focused: true, has_had_input: false, now: None }
    }
}

impl Conditions {
    pub fn note(&mut self, event: &Event) {
        self.has_had_input |=
            matches!(event, Event::Pointer { .. } | Event::Key(_) | Event::Keystroke(_) | Event::Activate(_));
    }

    /// Gives the milliseconds since the last call.
    pub fn advance_to(&mut self, monotonic: f64) -> f32 {
        let before = self.now.unwrap_or(monotonic);
        let now = before.max(monotonic);
        self.now = Some(now);
        (now - before).min(LONGEST_GAP_MILLISECONDS) as f32
    }
}
