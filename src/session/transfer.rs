//! A book on its way to or from another device.

use super::book::Book;
use super::ledger::Ledger;
use super::log::Log;
use super::progress::{Diary, Progress};
use super::rules::Saveable;
use super::statistics::Statistics;
use super::turn::Aid;
use crate::save::entry::{Change, Entry, Way};
use crate::save::gains::Gains;
use crate::save::record::{Contents, Record};
use crate::save::storage::Storage;
use crate::save::version::Fault;
use serde_json::Value;

fn games_of<R: Saveable>(whole: &Ledger<R>) -> impl Iterator<Item = &Log<R>> {
    whole.touched_game().into_iter().chain(&whole.shelf.games)
}

/// What `other` has that `own` lacks.
fn gains<R: Saveable>(own: &Ledger<R>, other: &Ledger<R>) -> Gains {
    let mut gains = own.shelf.diary.gains_in(&other.shelf.diary);
    for game in games_of(other).filter(|game| !games_of(own).any(|known| known.covers(game))) {
        match games_of(own).find(|known| game.covers(known)) {
            Some(known) => gains.further_games += usize::from(game.now.moves > known.now.moves),
            None => gains.games += 1,
        }
    }
    gains += own.records.gains_in(&other.records);
    gains.totals = own.totals.lacks_any_of(&other.totals);
    gains
}

/// With those that have been reset.
fn all_statistics<R: Saveable>(whole: &Ledger<R>) -> Statistics<R::Records, R::Diary> {
    let mut all = whole.shelf.reset.clone();
    all.totals.unite(&whole.totals);
    all.records.unite(&whole.records);
    all.diary.unite(&whole.shelf.diary);
    all
}

/// What is in the ledger `now` that was played after the import that left this `trace`.
fn played_since<R: Saveable>(trace: &Ledger<R>, now: &Ledger<R>) -> Ledger<R> {
    let mut since = Ledger::<R>::default();
    since.dealt = now.dealt;
    since.clock = now.clock;
    since.add_statistics(&all_statistics(now).since(&all_statistics(trace)));
    for game in games_of(now).filter(|game| game.order > trace.clock).map(|game| game.clone().verified()) {
        // It may be a best here, though it was none beside those that were imported.
        let changes = game.history().filter_map(|(_, change)| change).filter(|_| game.now.aid != Aid::Practice);
        let mut records = R::Records::default();
        changes.for_each(|change| R::record(&mut records, &game.now, &change));
        since.records.unite(&records);
        since.shelf.put(game);
    }
    since
}

impl<R: Saveable> Book<R> {
    fn change(&self, before: &Ledger<R>, after: Ledger<R>) -> Change {
        let (gains, losses) = (gains(before, &after), gains(&after, before));
        Change { writes: self.writes_for(after), gains, losses, ..Change::default() }
    }
}

impl<R: Saveable> Entry for Book<R> {
    fn records(&mut self) -> Vec<&mut dyn Record> {
        vec![&mut self.ledger, &mut self.shelf]
    }

    fn sync(&mut self, storage: &mut Storage) {
        (&mut self.ledger as &mut dyn Record).sync(storage);
        self.sync_shelf(storage);
    }

    fn is_blank(&self) -> bool {
        Ledger::is_blank(&self.ledger) && self.shelf.is_blank()
    }

    fn export(&self) -> String {
        let mut whole = self.whole();
        whole.totals.device = None;
        self.ledger.json_of(&whole)
    }

    fn essentials(&self, days: usize) -> Option<String> {
        let mut essentials = Ledger::<R>::default();
        essentials.records = self.ledger.records.essentials();
        essentials.shelf.diary = self.shelf.diary.abridged(days);
        (!essentials.is_blank()).then(|| self.ledger.json_of(&essentials))
    }

    fn scored_days(&self) -> usize {
        self.shelf.diary.scored_days()
    }

    fn check(&self, record: &Value) -> Result<(), Fault> {
        self.ledger.value_of(record).map(drop)
    }

    fn import(&self, record: &Value, way: Way) -> Result<Change, Fault> {
        let mut theirs = self.ledger.value_of(record)?;
        // Counting on in a tally that a later backup has further would hide the new moves from a merge.
        theirs.totals.device = None;
        let before = self.whole();
        let after = match way {
            Way::Replace if theirs.is_blank() && !before.is_blank() => return Ok(Change::skipped()),
            Way::Replace => theirs,
            Way::Merge => {
                // Only the device that made a reset offers to take it back.
                theirs.shelf.reset = Default::default();
                let mut merged = before.clone();
                merged.merge(theirs);
                merged
            }
        };
        if self.ledger.is_used() && self.ledger.json_of(&after) == self.ledger.json_of(&before) {
            return Ok(Change::default());
        }
        let mut trace = Ledger::default();
        trace.clock = after.clock;
        trace.add_statistics(&all_statistics(&after));
        Ok(Change { trace: self.ledger.json_of(&trace), ..self.change(&before, after) })
    }

    fn take_back(&self, before: &Value, trace: &Value) -> Result<Change, Fault> {
        let (now, mut restored) = (self.whole(), self.ledger.value_of(before)?);
        restored.merge(played_since(&self.ledger.value_of(trace)?, &now));
        restored.totals.device.clone_from(&now.totals.device);
        Ok(self.change(&now, restored))
    }
}
