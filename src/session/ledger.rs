//! One mode at one size: the game on the board, those that Undo reaches, the totals and the records.

use super::id::{Fingerprint, LogId};
use super::log::Log;
use super::occasion::Occasion;
use super::opening::Opening;
use super::progress::Progress;
use super::rules::Saveable;
use super::shelf::Shelf;
use super::statistics::Statistics;
use super::totals::{MAX_COUNT, Outcome, Totals};
use super::turn::{Aid, Turn};
use crate::basics::calendar::Wall;
use crate::save::damage::Damage;
use crate::save::record::Contents;
use crate::save::version::Migration;
use crate::words::text;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Ledger<R: Saveable> {
    /// The present one is last. Empty until the first deal.
    #[serde(deserialize_with = "verified")]
    games: Vec<Log<R>>,
    /// Games whose start was undone. Redo comes to the last one first.
    #[serde(default, deserialize_with = "verified", skip_serializing_if = "Vec::is_empty")]
    undone: Vec<Log<R>>,
    /// How many steps Undo may still take back.
    undos: usize,
    /// The greatest number that a game has had.
    pub dealt: u32,
    /// The greatest `order` that a game has had. It follows the wall's seconds, but never stands still or runs back.
    pub clock: u64,
    /// The game last left, until the next move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Fingerprint>,
    pub totals: Totals,
    pub records: R::Records,
    /// In the store, what is still to go to the shelf's own record. In an export, the whole shelf.
    #[serde(default, skip_serializing_if = "Shelf::is_blank")]
    pub shelf: Shelf<R>,
}

fn verified<'de, D: Deserializer<'de>, R: Saveable>(deserializer: D) -> Result<Vec<Log<R>>, D::Error> {
    Ok(Vec::deserialize(deserializer)?.into_iter().map(Log::verified).collect())
}

impl<R: Saveable> Default for Ledger<R> {
    fn default() -> Self {
        Ledger {
            games: Vec::new(),
            undone: Vec::new(),
            undos: 0,
            dealt: 0,
            clock: 0,
            left: None,
            totals: Totals::default(),
            records: R::Records::default(),
            shelf: Shelf::default(),
        }
    }
}

impl<R: Saveable> Contents for Ledger<R> {
    /// The board's size.
    type Context = usize;

    fn migrations(_: &usize) -> &'static [Migration] {
        R::MODE.migrations
    }

    fn check(&self, size: &usize) -> Result<(), Damage> {
        let games = || self.games.iter().chain(&self.undone);
        Damage::unless(self.undos <= R::MODE.undo_depth, text!(damage_undos))?;
        games().try_for_each(|game| game.check(*size))?;
        let are_dealt = games().all(|game| (1..=self.dealt).contains(&game.now.game.number));
        Damage::unless(are_dealt && self.clock <= MAX_COUNT, text!(damage_game_number))?;

        self.totals.check()?;
        self.records.check()?;
        self.shelf.check(size)
    }

    /// The total keeps the moves that were undone.
    fn is_blank(&self) -> bool {
        let has_moves = self.totals.sum().moves > 0 || self.games.iter().any(|game| game.now.moves > 0);
        !has_moves && self.records.is_empty() && self.shelf.is_blank()
    }

    /// The game on the board stays there, in the later of its two states, unless it has had no move.
    fn merge(&mut self, mut other: Self) {
        let is_new = |theirs: &Log<R>| theirs.is_under_way() && !self.shelf.games.iter().any(|own| own.covers(theirs));
        if !self.is_touched() && (other.game().is_some_and(is_new) || self.games.is_empty()) {
            std::mem::swap(&mut self.games, &mut other.games);
            std::mem::swap(&mut self.undone, &mut other.undone);
            std::mem::swap(&mut self.undos, &mut other.undos);
        }
        other.shelve();
        self.dealt = self.dealt.max(other.dealt);
        self.clock = self.clock.max(other.clock);
        self.totals.unite(&other.totals);
        self.records.unite(&other.records);
        self.shelf.merge(other.shelf);

        let Some(present) = self.touched_game() else { return };
        let further = self.shelf.games.iter().filter(|game| game.covers(present) && !present.covers(game));
        if let Some(further) = further.max_by_key(|game| game.order).cloned() {
            self.put_on_board(further);
        }
        if let Some(present) = self.games.last_mut() {
            self.shelf.games.retain(|game| !present.covers(game));
        }
    }
}

impl<R: Saveable> Ledger<R> {
    pub fn game(&self) -> Option<&Log<R>> {
        self.games.last()
    }

    /// The present game, if a move stands in it.
    pub fn touched_game(&self) -> Option<&Log<R>> {
        self.game().filter(|game| game.is_touched())
    }

    pub fn game_mut(&mut self) -> Option<&mut Log<R>> {
        self.games.last_mut()
    }

    pub fn turn(&self) -> Option<&Turn<R>> {
        self.game().map(|game| &game.now)
    }

    /// Whether a move stands in the present game.
    pub fn is_touched(&self) -> bool {
        self.game().is_some_and(Log::is_touched)
    }

    pub fn is_under_way(&self) -> bool {
        self.game().is_some_and(Log::is_under_way)
    }

    pub fn add_statistics(&mut self, statistics: &Statistics<R::Records, R::Diary>) {
        self.totals.unite(&statistics.totals);
        self.records.unite(&statistics.records);
        self.shelf.diary.unite(&statistics.diary);
    }

    /// Puts a copy of the present game on the shelf, if a move stands in it.
    fn shelve(&mut self) {
        let Some(game) = self.games.last_mut().filter(|game| game.is_touched()) else { return };
        game.undos = self.undos.min(game.made());
        self.shelf.put(game.clone());
        game.shelved_as = Some(game.fingerprint());
        self.left = game.shelved_as;
    }

    /// Begins a game. Undo leads back to the one before.
    pub fn start(&mut self, opening: Opening<R>, occasion: Occasion) {
        self.shelve();
        // Untouched deals must not push the last real game out of Undo's reach.
        let untouched = self.games.iter().rev().take_while(|game| !game.is_touched()).count();
        if self.undos == R::MODE.undo_depth && untouched >= R::MODE.undo_depth {
            self.drop_untouched();
        }
        if let Some(game) = self.games.last_mut() {
            game.forget_undone();
            self.undos = if R::MODE.restarts { 0 } else { R::MODE.undo_depth.min(self.undos + 1) };
        }
        self.dealt = self.dealt.saturating_add(1);
        self.games.push(Log::opened(opening, LogId { number: self.dealt, salt: occasion.salt }));
        self.prune();
    }

    /// Forgets the present game if no move stands in it.
    pub fn drop_untouched(&mut self) {
        if self.games.pop_if(|game| !game.is_touched()).is_some() {
            self.undos = self.undos.saturating_sub(1);
        }
    }

    /// Forgets the games that Undo does not reach, which the shelf has had, and those that Redo would.
    fn prune(&mut self) {
        let mut steps_back = 0;
        let is_in_reach = |game: &&Log<R>| {
            let is_in_reach = steps_back <= self.undos;
            steps_back += game.made() + 1;
            is_in_reach
        };
        let in_reach = self.games.iter().rev().take_while(is_in_reach).count();
        self.games.drain(..self.games.len() - in_reach);
        self.undone.clear();
    }

    /// Turns to a game from the shelf, and puts the present one there.
    pub fn resume(&mut self, game: Log<R>) {
        self.shelve();
        self.put_on_board(game);
    }

    /// With its own Undo and Redo.
    fn put_on_board(&mut self, mut game: Log<R>) {
        game.shelved_as = Some(game.fingerprint());
        let mut game = game.verified();
        // The shelf can outlast a ledger that was damaged.
        game.now.game.number = game.now.game.number.max(1);
        self.dealt = self.dealt.max(game.now.game.number);
        self.clock = self.clock.max(game.order);
        self.undos = game.undos.min(game.made()).min(R::MODE.undo_depth);
        self.games = vec![game];
        self.undone.clear();
    }

    /// Changes what no rule depends on in a game, whether it is on the board or on the shelf.
    pub fn retouch(&mut self, mut game: Log<R>, change: fn(&mut R)) {
        match self.games.last_mut().filter(|present| present.fingerprint() == game.fingerprint()) {
            Some(present) => present.retouch(change),
            None => {
                game.retouch(change);
                game.shelved_as = Some(game.fingerprint());
                self.shelf.put(game);
            }
        }
    }

    /// Makes the present game the one played last.
    fn date(&mut self, occasion: Occasion) {
        self.clock = (self.clock + 1).max(occasion.seconds()).min(MAX_COUNT);
        if let Some(game) = self.games.last_mut().filter(|game| game.order > 0 || game.is_touched()) {
            game.order = self.clock;
            game.day = occasion.wall.map(Wall::day);
        }
    }

    pub fn play(&mut self, chosen: &R::Move, occasion: Occasion) -> Option<R::Change> {
        let game = self.games.last_mut()?;
        let change = game.play(chosen)?;
        if R::ENDS_WITH_A_WIN && game.now.has_won {
            game.now.aid = Aid::Practice;
        }
        let moves = R::moves_in(&change);
        let tally = self.totals.own(occasion.salt);
        tally.moves = tally.moves.saturating_add(moves);
        tally.games = tally.games.saturating_add(u32::from(game.order == 0));
        self.date(occasion);
        self.record(&change, occasion);
        self.left = None;
        self.undos = R::MODE.undo_depth.min(self.undos + usize::from(moves > 0));
        self.prune();
        Some(change)
    }

    /// Enters the move that has just been made.
    fn record(&mut self, change: &R::Change, occasion: Occasion) {
        let Some(Log { now: turn, order, .. }) = self.games.last_mut() else { return };
        let has_won = turn.position.is_win() || (turn.has_won && !turn.position.is_loss());
        if turn.aid != Aid::Practice {
            R::record(&mut self.records, turn, change);
        }
        if turn.aid.is_dealt() {
            let tally = self.totals.own(occasion.salt);
            tally.wins = tally.wins.saturating_add(i32::from(has_won) - i32::from(turn.has_won));
        }
        if turn.aid.is_dealt() && turn.position.has_ended() {
            R::conclude(&mut self.shelf.diary, turn);
            if let Some((tile, result)) = R::outcome(turn) {
                self.totals.enter(Outcome { order: *order, game: turn.game, tile, result }, occasion.salt);
            }
        }
        turn.has_won = has_won;
    }

    pub fn can_undo(&self) -> bool {
        let follows_another = !self.is_touched() && self.games.len() > 1;
        self.undos > 0 && (follows_another || self.game().is_some_and(Log::can_undo))
    }

    /// Whether one Undo before the first move leads to a game under way.
    pub fn can_undo_to_a_game(&self) -> bool {
        !self.is_touched() && self.can_undo() && self.games.iter().rev().nth(1).is_some_and(Log::is_under_way)
    }

    pub fn undo(&mut self, occasion: Occasion) {
        if !self.can_undo() {
            return;
        }
        self.undos -= 1;
        match self.games.last_mut() {
            Some(game) if game.can_undo() => game.undo(),
            _ => self.undone.extend(self.games.pop()),
        }
        self.date(occasion);
    }

    /// Undoes until the present game has no more than so many `moves`.
    pub fn rewind(&mut self, moves: u32, occasion: Occasion) {
        while self.can_undo() && self.turn().is_some_and(|turn| turn.moves > moves) {
            self.undo(occasion);
        }
    }

    pub fn can_redo(&self) -> bool {
        self.game().is_some_and(Log::can_redo) || !self.undone.is_empty()
    }

    /// Gives the change if it was a move. The records have had that already.
    pub fn redo(&mut self, occasion: Occasion) -> Option<R::Change> {
        if !self.can_redo() {
            return None;
        }
        let change = match self.games.last_mut() {
            Some(game) if game.can_redo() => game.redo(),
            _ => {
                self.shelve();
                self.games.extend(self.undone.pop());
                None
            }
        };
        self.undos = R::MODE.undo_depth.min(self.undos + 1);
        self.date(occasion);
        change
    }

    pub fn add_time(&mut self, milliseconds: u64, occasion: Occasion) {
        let Some(game) = self.games.last_mut().filter(|_| milliseconds > 0) else { return };
        for counter in [&mut game.now.milliseconds, &mut self.totals.own(occasion.salt).milliseconds] {
            *counter = (*counter + milliseconds).min(MAX_COUNT);
        }
    }

    pub fn note_hint(&mut self, occasion: Occasion) {
        let tally = self.totals.own(occasion.salt);
        tally.hints = tally.hints.saturating_add(1);
        if let Some(game) = self.games.last_mut() {
            game.now.aid = game.now.aid.with_hints();
        }
    }
}
