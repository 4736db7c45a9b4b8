//! The pause before an automatic move.

use crate::services::Tick;

#[derive(Default)]
pub struct Countdown {
    /// The random state after the last move made here. The automatic move follows only that, so it waits after a resume,
    /// an undo, a new game and another window's move.
    armed_at: Option<u64>,
    /// Milliseconds without input, or `None` while it is held.
    idle: Option<f32>,
}

impl Countdown {
    pub fn arm(&mut self, seed: u64) {
        self.armed_at = Some(seed);
        self.idle = Some(0.0);
    }

    pub fn disarm(&mut self) {
        self.armed_at = None;
    }

    pub fn is_armed(&self, seed: u64) -> bool {
        self.armed_at == Some(seed)
    }

    pub fn restart(&mut self) {
        self.idle = self.idle.map(|_| 0.0);
    }

    /// Time from before it could be seen does not count.
    pub fn advance(&mut self, tick: Tick) {
        self.idle = (tick.playing && tick.focused).then(|| self.idle.map_or(0.0, |idle| idle + tick.elapsed));
    }

    /// Milliseconds left of a wait of `seconds`, if it runs for the turn with this random state.
    pub fn left(&self, seconds: u8, seed: u64) -> Option<f32> {
        self.idle.filter(|_| self.is_armed(seed)).map(|idle| f32::from(seconds) * 1000.0 - idle)
    }
}
