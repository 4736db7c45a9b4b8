//! The stars of the levels.

use super::levels;
use crate::basics::medal::MOST_STARS;
use crate::save::damage::Damage;
use crate::save::gains::Gains;
use crate::session::progress::Progress;
use crate::words::text;
use serde::{Deserialize, Serialize};

/// So many levels after a solved one are open, and so many at the start.
const OPEN_AHEAD: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecords {
    /// A digit for each level, up to the last one solved.
    stars: String,
}

/// For a solve in so many `moves`.
pub fn stars_for(moves: u32, fewest_moves: u32, had_a_hint: bool) -> u8 {
    match had_a_hint {
        true => 1,
        false if moves > fewest_moves => 2,
        false => MOST_STARS,
    }
}

impl PuzzleRecords {
    /// Zero for a level that is not solved.
    pub fn stars(&self, level: usize) -> u8 {
        self.stars.as_bytes().get(level - 1).map_or(0, |digit| digit.wrapping_sub(b'0'))
    }

    pub fn stars_in(&self, levels: impl Iterator<Item = usize>) -> u32 {
        levels.map(|level| u32::from(self.stars(level))).sum()
    }

    pub fn solved(&self) -> usize {
        (1..=levels::COUNT).filter(|&level| self.stars(level) > 0).count()
    }

    pub fn is_open(&self, level: usize) -> bool {
        level <= OPEN_AHEAD || (level - OPEN_AHEAD..=level).any(|near| self.stars(near) > 0)
    }

    /// The first from this `level` on, going round.
    pub fn unsolved_from(&self, level: usize) -> Option<usize> {
        (level..=levels::COUNT).chain(1..level).find(|&level| self.stars(level) == 0)
    }

    /// A level keeps its best.
    pub fn enter(&mut self, level: usize, stars: u8) {
        if stars > self.stars(level) {
            self.stars.extend(std::iter::repeat_n('0', level.saturating_sub(self.stars.len())));
            self.stars.replace_range(level - 1..level, &stars.to_string());
        }
    }

    fn levels(&self) -> impl Iterator<Item = usize> + use<> {
        1..=self.stars.len()
    }
}

impl Progress for PuzzleRecords {
    fn unite(&mut self, other: &Self) {
        other.levels().for_each(|level| self.enter(level, other.stars(level)));
    }

    fn since(&self, earlier: &Self) -> Self {
        let mut since = PuzzleRecords::default();
        for level in self.levels().filter(|&level| self.stars(level) > earlier.stars(level)) {
            since.enter(level, self.stars(level));
        }
        since
    }

    fn check(&self) -> Result<(), Damage> {
        let are_stars = self.levels().all(|level| self.stars(level) <= MOST_STARS);
        Damage::unless(are_stars && self.stars.len() <= levels::COUNT, text!(damage_stars))
    }

    fn essentials(&self) -> Self {
        self.clone()
    }

    fn lasting(&self) -> Self {
        self.clone()
    }

    fn gains_in(&self, other: &Self) -> Gains {
        let gained = |level| usize::from(other.stars(level).saturating_sub(self.stars(level)));
        Gains { stars: other.levels().map(gained).sum(), ..Gains::default() }
    }
}
