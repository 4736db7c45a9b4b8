//! What is counted over all games of a ledger. Each device counts for itself, so that a merge counts nothing twice.

use super::id::LogId;
use super::progress::Progress;
use crate::save::damage::Damage;
use crate::words::format::MAX_EXPONENT;
use crate::words::text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Counters stop here, where every JSON tool still reads them exactly.
pub const MAX_COUNT: u64 = (1 << 53) - 1;
const RECENT: usize = 10;
/// The key of what was counted before totals were kept by device, on whichever device that was.
pub const EARLIER: &str = "earlier";

/// Of two states of one device's tally, the greater is the later. A count of games can be below zero, since a device can
/// undo what another has counted.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tally {
    pub moves: u32,
    pub milliseconds: u64,
    pub hints: u32,
    /// Those that have had a move.
    pub games: u32,
    pub wins: i32,
    /// For each exponent, the games that ended with it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ended: Vec<i32>,
}

impl Tally {
    /// Each count by itself.
    fn raise_to(&mut self, other: &Tally) {
        self.moves = self.moves.max(other.moves);
        self.milliseconds = self.milliseconds.max(other.milliseconds);
        self.hints = self.hints.max(other.hints);
        self.games = self.games.max(other.games);
        self.wins = self.wins.max(other.wins);
        self.ended.resize(self.ended.len().max(other.ended.len()), 0);
        self.ended.iter_mut().zip(&other.ended).for_each(|(own, &theirs)| *own = theirs.max(*own));
    }

    fn count_ends(&mut self, tile: usize, games: i32) {
        self.ended.resize(self.ended.len().max(tile + 1), 0);
        self.ended[tile] = self.ended[tile].saturating_add(games);
    }
}

/// How a game ended. Of two, the greater is the later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Outcome {
    /// As a log has it.
    pub order: u64,
    pub game: LogId,
    /// The exponent of its largest tile, or zero in a game without tiles.
    pub tile: u8,
    /// Its score, or its moves.
    #[serde(rename = "figure", with = "crate::save::digits")]
    pub result: u128,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    /// This device's key among `devices`. No export has it, and a ledger without one takes a new one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    devices: BTreeMap<String, Tally>,
    /// The latest is last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recent: Vec<Outcome>,
}

impl Totals {
    /// This device's. The `salt` names it if it is new.
    pub fn own(&mut self, salt: u64) -> &mut Tally {
        let key = self.device.get_or_insert_with(|| format!("{salt:x}"));
        self.devices.entry(key.clone()).or_default()
    }

    /// Whether all was counted here, so that no other device can have these games.
    pub fn are_all_own(&self) -> bool {
        self.devices.keys().all(|key| Some(key) == self.device.as_ref())
    }

    /// Of all devices.
    pub fn sum(&self) -> Tally {
        let mut sum = Tally::default();
        for tally in self.devices.values() {
            sum.moves = sum.moves.saturating_add(tally.moves);
            sum.milliseconds = sum.milliseconds.saturating_add(tally.milliseconds);
            sum.hints = sum.hints.saturating_add(tally.hints);
            sum.games = sum.games.saturating_add(tally.games);
            sum.wins = sum.wins.saturating_add(tally.wins);
            tally.ended.iter().enumerate().for_each(|(tile, &games)| sum.count_ends(tile, games));
        }
        sum
    }

    /// A game that ends again after an undo replaces its earlier end.
    pub fn enter(&mut self, outcome: Outcome, salt: u64) {
        if let Some(index) = self.recent.iter().position(|earlier| earlier.game == outcome.game) {
            let earlier = self.recent.remove(index);
            self.own(salt).count_ends(earlier.tile.into(), -1);
        }
        self.own(salt).count_ends(outcome.tile.into(), 1);
        self.add_recent(outcome);
    }

    fn add_recent(&mut self, outcome: Outcome) {
        if self.recent.iter().all(|other| other.game != outcome.game || *other < outcome) {
            self.recent.retain(|other| other.game != outcome.game);
            self.recent.insert(self.recent.partition_point(|other| *other < outcome), outcome);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        }
    }
}

impl Progress for Totals {
    fn unite(&mut self, other: &Totals) {
        for (key, theirs) in &other.devices {
            let own = self.devices.entry(key.clone()).or_default();
            if key == EARLIER {
                own.raise_to(theirs);
            } else if *own < *theirs {
                own.clone_from(theirs);
            }
        }
        other.recent.iter().for_each(|&outcome| self.add_recent(outcome));
    }

    fn since(&self, earlier: &Totals) -> Totals {
        let mut since = self.clone();
        since.devices.retain(|key, tally| earlier.devices.get(key) != Some(tally));
        since.recent.retain(|outcome| !earlier.recent.contains(outcome));
        since
    }

    fn check(&self) -> Result<(), Damage> {
        Damage::unless(self.devices.values().all(|tally| tally.milliseconds <= MAX_COUNT), text!(damage_play_time))?;
        Damage::unless(self.recent.len() <= RECENT, text!(damage_results))?;
        let has_real_tiles = self.devices.values().all(|tally| tally.ended.len() <= usize::from(MAX_EXPONENT) + 1)
            && self.recent.iter().all(|outcome| outcome.tile <= MAX_EXPONENT);
        Damage::unless(has_real_tiles, text!(damage_largest_tile))
    }
}
