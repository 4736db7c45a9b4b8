//! The games that have been left, and the diary: all of a ledger that a move does not change.

use super::id::Fingerprint;
use super::log::Log;
use super::progress::Progress;
use super::rules::Saveable;
use super::statistics::Statistics;
use crate::save::damage::Damage;
use crate::save::record::Contents;
use serde::{Deserialize, Serialize};

/// A merge pushes nothing out until a kind has this many times its places.
const MERGED_ROOM: usize = 3;
/// A game that is left pushes out at most so many, so a shelf that a merge has overfilled shrinks gently.
const MOST_PUSHED_OUT: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Shelf<R: Saveable> {
    /// None covers another. Their moves are verified only when they are taken down, which keeps the start quick.
    pub games: Vec<Log<R>>,
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    pub diary: R::Diary,
    /// All that has ever been reset.
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    pub reset: Statistics<R::Records, R::Diary>,
}

/// Games compete for places only within their kind.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    is_guest: bool,
    is_under_way: bool,
}

impl Kind {
    fn of<R: Saveable>(game: &Log<R>) -> Kind {
        Kind { is_guest: R::is_guest(&game.now), is_under_way: game.is_under_way() }
    }

    fn places<R: Saveable>(self) -> usize {
        let places = R::MODE.places;
        match (self.is_guest, self.is_under_way) {
            (false, true) => places.under_way,
            (false, false) => places.ended,
            (true, true) => places.guests_under_way,
            (true, false) => places.guests_ended,
        }
    }
}

impl<R: Saveable> Default for Shelf<R> {
    fn default() -> Self {
        Shelf { games: Vec::new(), diary: R::Diary::default(), reset: Statistics::default() }
    }
}

impl<R: Saveable> Contents for Shelf<R> {
    /// The board's size.
    type Context = usize;

    fn check(&self, &size: &usize) -> Result<(), Damage> {
        self.games.iter().try_for_each(|game| game.check(size))?;
        self.diary.check().and(self.reset.check())
    }

    fn is_blank(&self) -> bool {
        self.games.is_empty() && self.diary.is_empty() && self.reset.is_empty()
    }

    fn merge(&mut self, other: Self) {
        self.take_in(&other);
        for kind in Vec::from_iter(self.games.iter().map(Kind::of)) {
            let excess = self.count(kind).saturating_sub(MERGED_ROOM * kind.places::<R>());
            (0..excess).for_each(|_| self.push_out(kind, &[]));
        }
    }
}

impl<R: Saveable> Shelf<R> {
    pub fn find(&self, fingerprint: Fingerprint) -> Option<&Log<R>> {
        self.games.iter().find(|game| game.fingerprint() == fingerprint)
    }

    /// In place of its own earlier copy, and of any that it covers. It pushes out no other game.
    pub fn put(&mut self, game: Log<R>) {
        self.games.retain(|other| !game.has_copy_in(other));
        if !self.games.iter().any(|other| other.covers(&game)) {
            self.games.retain(|other| !game.covers(other));
            self.games.push(game);
        }
    }

    /// Likewise all that the other holds.
    pub fn take_in(&mut self, other: &Self) {
        other.games.iter().for_each(|game| self.put(game.clone()));
        self.diary.unite(&other.diary);
        self.reset.unite(&other.reset);
    }

    /// For the game that has just been `left`, which stays. The copy of the game `on_board` takes no place.
    pub fn make_room(&mut self, left: Fingerprint, on_board: Option<Fingerprint>) {
        let Some(kind) = self.find(left).map(Kind::of) else { return };
        let is_copy_counted = on_board.and_then(|copy| self.find(copy)).is_some_and(|copy| Kind::of(copy) == kind);
        let excess = self.count(kind).saturating_sub(kind.places::<R>() + usize::from(is_copy_counted));
        // Looking through the shelf costs no game.
        let most = if on_board.is_some() { usize::from(!is_copy_counted) } else { MOST_PUSHED_OUT };
        let mut spared = vec![Some(left), on_board];
        // Nor does a glance at a challenge.
        if self.find(left).is_some_and(|game| game.rival.is_some() && game.now.moves == 0) {
            spared.extend(self.games.iter().filter(|game| game.now.moves > 0).map(|game| Some(game.fingerprint())));
        }
        (0..excess.min(most)).for_each(|_| self.push_out(kind, &spared));
    }

    fn count(&self, kind: Kind) -> usize {
        self.games.iter().filter(|game| Kind::of(game) == kind).count()
    }

    /// The unfinished game with the fewest moves, or the oldest finished one that is not the best.
    fn push_out(&mut self, kind: Kind, spared: &[Option<Fingerprint>]) {
        let of_kind = || self.games.iter().filter(|game| Kind::of(game) == kind);
        let ended = of_kind().filter(|_| !kind.is_under_way);
        let best = ended.map(|game| (R::merit(&game.now), game.order, game.fingerprint())).max().map(|best| best.2);
        let worth =
            |game: &Log<R>| (if kind.is_under_way { game.now.moves } else { 0 }, game.order, game.fingerprint());
        let may_go = |&(_, _, game): &(u32, u64, Fingerprint)| Some(game) != best && !spared.contains(&Some(game));
        if let Some((_, _, least)) = of_kind().map(worth).filter(may_go).min() {
            self.games.retain(|game| game.fingerprint() != least);
        }
    }
}
