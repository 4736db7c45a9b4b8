//! What the Daily remembers of the days played.

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Days {
    #[serde(with = "crate::save::text")]
    pub best: u128,
    pub finished: u32,
    /// The latest day finished.
    last_day: Option<i32>,
    /// Days in a row up to that one.
    streak: u32,
    pub longest_streak: u32,
}

impl Days {
    pub fn is_empty(&self) -> bool {
        self.finished == 0
    }

    /// A streak stands until a whole day has been missed.
    pub fn streak_on(&self, day: i32) -> u32 {
        if self.last_day.is_some_and(|last| last.saturating_add(1) >= day) { self.streak } else { 0 }
    }

    pub fn finish(&mut self, day: i32, score: u128) {
        if self.last_day < Some(day) {
            self.streak = self.streak_on(day).saturating_add(1);
            self.longest_streak = self.longest_streak.max(self.streak);
            self.best = self.best.max(score);
            self.last_day = Some(day);
            self.finished = self.finished.saturating_add(1);
        }
    }

    pub fn check(&self) -> Result<(), String> {
        let ordered = self.streak <= self.longest_streak && self.longest_streak <= self.finished;
        if ordered { Ok(()) } else { Err("a streak is out of range".into()) }
    }
}
