//! All that is saved of one game at one size: the games played last, and the records.

use super::log::Log;
use super::opening::Opening;
use super::rules::Saveable;
use super::turn::{Aid, Turn};
use crate::save::damage::Damage;
use crate::save::record::Contents;
use crate::save::version::Migration;
use crate::words::text;
use serde::{Deserialize, Deserializer, Serialize};

/// Counters stop here, where every JSON tool still reads them exactly.
const MAX_MILLISECONDS: u64 = (1 << 53) - 1;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Totals {
    pub games: u32,
    pub moves: u32,
    pub hints: u32,
    pub milliseconds: u64,
}

#[derive(Serialize, Deserialize)]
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
    pub totals: Totals,
    pub records: R::Records,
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
            totals: Totals::default(),
            records: R::Records::default(),
        }
    }
}

impl<R: Saveable> Contents for Ledger<R> {
    /// The board's size.
    type Context = usize;

    fn migrations(_: &usize) -> &'static [Migration] {
        R::MODE.migrations
    }

    fn check(&self, &size: &usize) -> Result<(), Damage> {
        let turns = || self.games.iter().chain(&self.undone).flat_map(Log::saved_turns);
        let longest = turns().map(|turn| turn.milliseconds).fold(self.totals.milliseconds, u64::max);
        Damage::unless(self.undos <= R::MODE.undo_depth, text!(damage_undos))?;
        Damage::unless(turns().all(|turn| turn.position.size() == size), text!(damage_board_size))?;
        Damage::unless(turns().all(|turn| turn.position.is_valid()), text!(damage_position))?;
        Damage::unless(turns().all(|turn| (1..=self.totals.games).contains(&turn.game)), text!(damage_game_number))?;
        Damage::unless(longest <= MAX_MILLISECONDS, text!(damage_play_time))?;
        R::check(&self.records)
    }

    /// Every record takes a move, and the total keeps those that were undone.
    fn is_blank(&self) -> bool {
        self.totals.moves == 0 && !self.games.iter().any(Log::is_touched)
    }
}

impl<R: Saveable> Ledger<R> {
    pub fn game(&self) -> Option<&Log<R>> {
        self.games.last()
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

    /// The present game or, before its first move, the one that has just been left.
    pub fn last_played(&self) -> Option<&Log<R>> {
        self.games.iter().rfind(|game| game.can_undo())
    }

    /// Begins a game. Undo leads back to the one before.
    pub fn start(&mut self, opening: Opening<R>) {
        // Untouched deals must not push the last real game out of Undo's reach.
        let untouched = self.games.iter().rev().take_while(|game| !game.is_touched()).count();
        if self.undos == R::MODE.undo_depth && untouched >= R::MODE.undo_depth {
            self.drop_untouched();
        }
        if let Some(game) = self.games.last_mut() {
            game.forget_undone();
            self.undos = R::MODE.undo_depth.min(self.undos + 1);
        }
        self.totals.games = self.totals.games.saturating_add(1);
        self.games.push(Log::opened(opening, self.totals.games));
        self.prune();
    }

    /// Forgets the present game if no move stands in it.
    pub fn drop_untouched(&mut self) {
        if self.games.pop_if(|game| !game.is_touched()).is_some() {
            self.undos = self.undos.saturating_sub(1);
        }
    }

    /// Forgets the games that Undo does not reach and the mode does not keep.
    fn prune(&mut self) {
        let mut room = R::MODE.kept;
        let mut steps_back = 0;
        let mut kept = Vec::new();
        for game in std::mem::take(&mut self.games).into_iter().rev() {
            let places = if game.is_under_way() { &mut room.under_way } else { &mut room.ended };
            let is_wanted = *places > 0 && game.is_touched();
            let is_in_reach = steps_back <= self.undos;
            *places -= usize::from(is_wanted);
            steps_back += game.made() + 1;
            if is_wanted || is_in_reach {
                kept.push(game);
            }
        }
        kept.reverse();
        self.games = kept;
        self.undone.clear();
    }

    /// The present turn of each game that is kept, the latest first.
    pub fn turns(&self) -> impl Iterator<Item = &Turn<R>> {
        self.games.iter().rev().map(|game| &game.now)
    }

    /// The latest game that was left while it was under way.
    pub fn previous(&self) -> Option<&Turn<R>> {
        self.games.iter().rev().skip(1).find(|game| game.is_under_way()).map(|game| &game.now)
    }

    /// Makes the game with this number the present one.
    pub fn resume(&mut self, number: u32) {
        let Some(index) = self.games.iter().rposition(|game| game.now.game == number) else { return };
        let mut game = self.games.remove(index);
        game.forget_undone();
        self.games.pop_if(|present| !present.is_touched());
        // Leaving the game gave a step, which coming back must not turn into a second one for 2048.
        self.undos = self.undos.saturating_sub(1).min(game.made());
        self.games.push(game);
        self.prune();
    }

    pub fn play(&mut self, chosen: &R::Move) -> Option<R::Change> {
        let game = self.games.last_mut()?;
        let change = game.play(chosen)?;
        let moves = R::moves_in(&change);
        self.totals.moves = self.totals.moves.saturating_add(moves);
        R::record(&mut self.records, &game.now, &change);
        game.now.has_won |= game.now.position.is_win();
        self.undos = R::MODE.undo_depth.min(self.undos + usize::from(moves > 0));
        self.prune();
        Some(change)
    }

    pub fn can_undo(&self) -> bool {
        let follows_another = !self.is_touched() && self.games.len() > 1;
        self.undos > 0 && (follows_another || self.game().is_some_and(Log::can_undo))
    }

    /// Whether the present game has had no move, and the one played before it was left unfinished.
    pub fn has_just_left_a_game(&self) -> bool {
        self.game().is_some_and(|game| !game.can_undo()) && self.last_played().is_some_and(Log::is_under_way)
    }

    /// Whether one Undo before the first move leads to a game under way.
    pub fn can_undo_to_a_game(&self) -> bool {
        self.can_undo() && self.games.iter().rev().nth(1).is_some_and(Log::is_under_way)
    }

    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        self.undos -= 1;
        match self.games.last_mut() {
            Some(game) if game.can_undo() => game.undo(),
            _ => self.undone.extend(self.games.pop()),
        }
    }

    pub fn can_redo(&self) -> bool {
        self.game().is_some_and(Log::can_redo) || !self.undone.is_empty()
    }

    /// Gives the change if it was a move. The records have had that already.
    pub fn redo(&mut self) -> Option<R::Change> {
        if !self.can_redo() {
            return None;
        }
        self.undos = R::MODE.undo_depth.min(self.undos + 1);
        match self.games.last_mut() {
            Some(game) if game.can_redo() => game.redo(),
            _ => {
                self.games.extend(self.undone.pop());
                None
            }
        }
    }

    pub fn add_time(&mut self, milliseconds: u64) {
        let turn = self.games.last_mut().map(|game| &mut game.now.milliseconds);
        for counter in turn.into_iter().chain([&mut self.totals.milliseconds]) {
            *counter = (*counter + milliseconds).min(MAX_MILLISECONDS);
        }
    }

    pub fn note_hint(&mut self) {
        self.totals.hints = self.totals.hints.saturating_add(1);
        if let Some(game) = self.games.last_mut() {
            game.now.aid = if game.now.aid.has_link() { Aid::Both } else { Aid::Hints };
        }
    }
}
