//! A result for each Daily that was finished. Streaks follow from these, so no order of dates can spoil one.

use crate::save::damage::Damage;
use crate::words::text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DayResult {
    pub day: i32,
    #[serde(with = "crate::save::digits")]
    pub score: u128,
    /// Missing until it has been worked out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// A late one is no part of a streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

/// All that version 1 knew of its days. It never changes.
#[derive(Default, Serialize, Deserialize)]
struct Summary {
    #[serde(with = "crate::save::digits")]
    best: u128,
    finished: u32,
    last_day: Option<i32>,
    /// Days in a row up to that one.
    streak: u32,
    longest_streak: u32,
}

impl Summary {
    /// If `day` is in its last streak: the days of that up to `day`.
    fn run_to(&self, day: i32) -> Option<u32> {
        let later = u32::try_from(i64::from(self.last_day?) - i64::from(day)).ok()?;
        self.streak.checked_sub(later).filter(|&run| run > 0)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Days {
    earlier: Summary,
    /// In the order of their days.
    results: Vec<DayResult>,
}

impl Days {
    pub fn is_empty(&self) -> bool {
        self.finished() == 0
    }

    pub fn result(&self, day: i32) -> Option<&DayResult> {
        self.results.binary_search_by_key(&day, |result| result.day).ok().map(|index| &self.results[index])
    }

    pub fn latest(&self, count: usize) -> &[DayResult] {
        &self.results[self.results.len().saturating_sub(count)..]
    }

    pub fn is_finished(&self, day: i32) -> bool {
        self.result(day).is_some() || self.earlier.run_to(day).is_some()
    }

    /// Only a day's first result counts.
    pub fn finish(&mut self, result: DayResult) {
        if let Err(index) = self.results.binary_search_by_key(&result.day, |other| other.day) {
            self.results.insert(index, result);
        }
    }

    pub fn set_par(&mut self, day: i32, par: u32) {
        if let Some(result) = self.results.iter_mut().rfind(|result| result.day == day) {
            result.par = Some(par);
        }
    }

    pub fn best(&self) -> u128 {
        self.results.iter().map(|result| result.score).fold(self.earlier.best, u128::max)
    }

    pub fn finished(&self) -> u32 {
        let since = self.results.iter().filter(|result| self.earlier.run_to(result.day).is_none()).count();
        self.earlier.finished.saturating_add(since as u32)
    }

    fn is_on_time(&self, day: i32) -> bool {
        self.result(day).is_some_and(|result| !result.late)
    }

    /// The days in a row that end with `day`.
    fn run_to(&self, day: i32) -> u32 {
        let mut run: u32 = 0;
        while let Some(day) = day.checked_sub_unsigned(run).filter(|_| run < u32::MAX) {
            match self.earlier.run_to(day) {
                Some(days) => run = run.saturating_add(days),
                None if self.is_on_time(day) => run += 1,
                None => break,
            }
        }
        run
    }

    /// A streak stands until a whole day has been missed. Tomorrow counts, for a player who has flown west.
    pub fn streak_on(&self, today: i32) -> u32 {
        (-1..=1).map(|days| self.run_to(today.saturating_add(days))).fold(0, u32::max)
    }

    pub fn longest_streak(&self) -> u32 {
        let ends =
            self.results.iter().map(|result| result.day).filter(|&day| day == i32::MAX || !self.is_on_time(day + 1));
        ends.chain(self.earlier.last_day).map(|day| self.run_to(day)).fold(self.earlier.longest_streak, u32::max)
    }

    pub fn check(&self) -> Result<(), Damage> {
        let Summary { streak, longest_streak, finished, .. } = self.earlier;
        Damage::unless(streak <= longest_streak && longest_streak <= finished, text!(damage_streak))?;
        Damage::unless(self.results.is_sorted_by(|a, b| a.day < b.day), text!(damage_days))
    }
}
