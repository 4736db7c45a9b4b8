//! The results of the Daily, and the text that they are saved as: `20526=2336/2888 2100/2750 20530=1900L`.
//!
//! A word is a score, with its par if that is known and `L` if it was late. Its day comes first unless it is the next one.

use crate::save::damage::Rejection;
use crate::words::text;
use serde::{Deserialize, Serialize};

/// Over a hundred years. Each takes twenty times the memory of its text.
const MOST_DAYS: usize = 40_000;

#[derive(Clone, Copy, PartialEq)]
pub struct DayResult {
    pub day: i32,
    pub score: u128,
    /// Missing until it has been worked out.
    pub par: Option<u32>,
    /// A late one is no part of a streak.
    pub late: bool,
}

impl DayResult {
    /// Of two for one day, the one with the greater counts.
    pub fn worth(&self) -> (bool, u128, Option<u32>) {
        (!self.late, self.score, self.par)
    }

    fn read(word: &str, next_day: Option<i32>) -> Option<DayResult> {
        let (day, word) = word.split_once('=').map_or((next_day, word), |(day, rest)| (day.parse().ok(), rest));
        let (late, word) = word.strip_suffix('L').map_or((false, word), |rest| (true, rest));
        let (score, par) = match word.split_once('/') {
            Some((score, par)) => (score, Some(par.parse().ok()?)),
            None => (word, None),
        };
        Some(DayResult { day: day?, score: score.parse().ok()?, par, late })
    }
}

/// In the order of their days.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Results(pub Vec<DayResult>);

impl Results {
    pub fn of(&self, day: i32) -> Option<&DayResult> {
        self.0.binary_search_by_key(&day, |result| result.day).ok().map(|index| &self.0[index])
    }

    /// Unless its day has a better one.
    pub fn enter(&mut self, result: DayResult) {
        match self.0.binary_search_by_key(&result.day, |other| other.day) {
            Ok(index) if self.0[index].worth() < result.worth() => self.0[index] = result,
            Ok(_) => {}
            Err(index) => self.0.insert(index, result),
        }
    }
}

impl From<Results> for String {
    fn from(results: Results) -> String {
        let mut next_day = None;
        let word = |DayResult { day, score, par, late }| {
            let is_next = std::mem::replace(&mut next_day, i32::checked_add(day, 1)) == Some(day);
            let day = if is_next { String::new() } else { format!("{day}=") };
            let par = par.map(|par| format!("/{par}")).unwrap_or_default();
            format!("{day}{score}{par}{}", if late { "L" } else { "" })
        };
        results.0.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Results {
    type Error = Rejection;

    fn try_from(text: String) -> Result<Results, Rejection> {
        if text.split(' ').nth(MOST_DAYS).is_some() {
            return Err(Rejection::new(text!(damage_results)));
        }
        let mut results: Vec<DayResult> = Vec::new();
        for word in text.split_terminator(' ') {
            let last_day = results.last().map(|last| last.day);
            let result = DayResult::read(word, last_day.and_then(|day| day.checked_add(1)))
                .ok_or_else(|| Rejection::new(text!(damage_number)))?;
            if last_day >= Some(result.day) {
                return Err(Rejection::new(text!(damage_days)));
            }
            results.push(result);
        }
        Ok(Results(results))
    }
}
