//! The days on which the Daily was finished. Streaks follow from these, so no order of dates can spoil one.

use super::day_result::{DayResult, Results};
use crate::basics::sorting::sort_by;
use crate::save::damage::Damage;
use crate::save::gains::Gains;
use crate::session::progress::{Diary, Progress};
use crate::words::text;
use serde::{Deserialize, Serialize};

/// Days in a row: the first and the last.
type Run = (i32, i32);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Days {
    results: Results,
    /// Days that were finished on time, where their scores may be unknown. In order, and apart from each other.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<Run>,
    /// In order: a day, and how many had been finished on time by then. Version 1 knew no more of most days.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counts: Vec<(i32, u32)>,
    /// Also of results that are unknown, or have given way to one on time.
    #[serde(with = "crate::save::digits")]
    best: u128,
    /// One whose days are unknown.
    longest_streak: u32,
}

fn length((first, last): Run) -> u32 {
    last.abs_diff(first).saturating_add(1)
}

/// Those that overlap or touch become one.
fn joined(mut runs: Vec<Run>) -> Vec<Run> {
    sort_by(&mut runs, |&(first, _)| first.into());
    runs.dedup_by(|next, run| {
        let touches = next.0 <= run.1.saturating_add(1);
        if touches {
            run.1 = run.1.max(next.1);
        }
        touches
    });
    runs
}

fn run_with(day: i32, runs: &[Run]) -> Option<Run> {
    runs.get(runs.partition_point(|run| run.1 < day)).copied().filter(|run| run.0 <= day)
}

/// Of the run with `day`, up to that day.
fn length_to(day: i32, runs: &[Run]) -> u32 {
    run_with(day, runs).map_or(0, |(first, _)| length((first, day)))
}

impl Days {
    fn is_in_a_run(&self, day: i32) -> bool {
        run_with(day, &self.runs).is_some()
    }

    /// A late one does not count for a day that was also finished on time.
    pub fn result(&self, day: i32) -> Option<&DayResult> {
        self.results.of(day).filter(|result| !result.late || !self.is_in_a_run(day))
    }

    pub fn latest(&self, count: usize) -> &[DayResult] {
        &self.results.0[self.results.0.len().saturating_sub(count)..]
    }

    pub fn is_finished(&self, day: i32) -> bool {
        self.results.of(day).is_some() || self.is_in_a_run(day)
    }

    /// Unless its day has a better one.
    pub fn finish(&mut self, result: DayResult) {
        self.best = self.best.max(result.score);
        self.results.enter(result);
    }

    pub fn best(&self) -> u128 {
        self.best
    }

    /// All days that are known to be on time.
    fn streaks(&self) -> Vec<Run> {
        let scored = self.results.0.iter().filter(|result| !result.late).map(|result| (result.day, result.day));
        joined(scored.chain(self.runs.iter().copied()).collect())
    }

    pub fn finished(&self) -> u32 {
        let streaks = self.streaks();
        let days_in = |runs: &mut dyn Iterator<Item = Run>| runs.map(length).fold(0, u32::saturating_add);
        let after = |day: i32| {
            days_in(&mut streaks.iter().filter(|run| run.1 > day).map(|&(first, last)| (first.max(day + 1), last)))
        };
        let counted = self.counts.iter().map(|&(day, count)| count.saturating_add(after(day)));
        let late = self.results.0.iter().filter(|result| result.late && !self.is_in_a_run(result.day));
        counted.fold(days_in(&mut streaks.iter().copied()), u32::max).saturating_add(late.count() as u32)
    }

    /// The days in a row that end with `day`.
    pub fn streak_to(&self, day: i32) -> u32 {
        length_to(day, &self.streaks())
    }

    /// A streak stands until a whole day has been missed. Tomorrow counts, for a player who has flown west.
    pub fn streak_on(&self, today: i32) -> u32 {
        let streaks = self.streaks();
        (-1..=1).map(|days| length_to(today.saturating_add(days), &streaks)).fold(0, u32::max)
    }

    pub fn longest_streak(&self) -> u32 {
        self.streaks().into_iter().map(length).fold(self.longest_streak, u32::max)
    }
}

impl Progress for Days {
    fn unite(&mut self, other: &Days) {
        other.results.0.iter().for_each(|&result| self.finish(result));
        self.runs = joined([&self.runs[..], &other.runs].concat());
        self.counts.extend(&other.counts);
        sort_by(&mut self.counts, |&(_, count)| count.into());
        sort_by(&mut self.counts, |&(day, _)| day.into());
        self.counts.dedup();
        self.best = self.best.max(other.best);
        self.longest_streak = self.longest_streak.max(other.longest_streak);
    }

    fn since(&self, earlier: &Days) -> Days {
        let is_known = |result: &DayResult| earlier.results.of(result.day).is_some_and(|it| it.score == result.score);
        let mut days = Days::default();
        self.results.0.iter().filter(|result| !is_known(result)).for_each(|&result| days.finish(result));
        days
    }

    fn check(&self) -> Result<(), Damage> {
        let are_in_order = self.runs.iter().all(|run| run.0 <= run.1) && self.runs.is_sorted_by(|a, b| a.1 < b.0);
        Damage::unless(are_in_order, text!(damage_streak))
    }

    fn gains_in(&self, other: &Days) -> Gains {
        let mut united = self.clone();
        united.unite(other);
        let standing = |days: &Days, day: i32| days.result(day).map(|result| (result.late, result.score));
        let is_better = |&day: &i32| self.is_finished(day) && standing(self, day) != standing(&united, day);
        Gains {
            days: united.finished().saturating_sub(self.finished()) as usize,
            better_days: united.results.0.iter().map(|result| result.day).filter(is_better).count(),
            bests: united.best > self.best || other.longest_streak > self.longest_streak(),
            ..Gains::default()
        }
    }
}

impl Diary for Days {
    fn scored_days(&self) -> usize {
        self.results.0.len()
    }

    fn abridged(&self, days: usize) -> Days {
        /// More than one, since days finished under a wrong clock can lie after the present streak.
        const STREAKS: usize = 5;
        if days >= self.scored_days() {
            return self.clone();
        }
        let results = self.latest(days).to_vec();
        let mut runs = self.streaks();
        runs.retain(|run| results.first().is_none_or(|first| run.0 < first.day));
        runs.drain(..runs.len().saturating_sub(STREAKS));
        Days {
            results: Results(results),
            runs,
            counts: Vec::new(),
            best: self.best,
            longest_streak: self.longest_streak(),
        }
    }
}
