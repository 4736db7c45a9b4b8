//! All that is saved of one game at one size: the present turn, those to undo, and the records.

use super::mode::Mode;
use super::rules::Rules;
use super::turn::{Aid, Turn};
use crate::random::draw;
use crate::save::record::Contents;
use serde::{Deserialize, Serialize};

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
pub struct Ledger<R: Rules> {
    /// The present one is last; those before it can be gone back to. Empty until the first deal.
    turns: Vec<Turn<R>>,
    pub totals: Totals,
    pub records: R::Records,
}

impl<R: Rules> Default for Ledger<R> {
    fn default() -> Self {
        Ledger { turns: Vec::new(), totals: Totals::default(), records: R::Records::default() }
    }
}

impl<R: Rules> Contents for Ledger<R> {
    /// The mode and the board's size.
    type Context = (&'static Mode<R::Goal>, usize);

    fn check(&self, &(mode, size): &Self::Context) -> Result<(), String> {
        let fault = if self.turns.len() > mode.undo_depth + 1 {
            "it has too many turns to undo"
        } else if self.turns.iter().any(|turn| turn.position.size() != size) {
            "a board is of the wrong size"
        } else if !self.turns.iter().all(|turn| turn.position.is_valid(mode)) {
            "a position cannot come about"
        } else if self.turns.iter().any(|turn| !(1..=self.totals.games).contains(&turn.game)) {
            "a game's number is out of range"
        } else if self.turns.iter().map(|turn| turn.milliseconds).fold(self.totals.milliseconds, u64::max)
            > MAX_MILLISECONDS
        {
            "a play time is out of range"
        } else {
            return R::check(&self.records);
        };
        Err(fault.into())
    }
}

impl<R: Rules> Ledger<R> {
    pub fn turn(&self) -> Option<&Turn<R>> {
        self.turns.last()
    }

    pub fn turn_mut(&mut self) -> Option<&mut Turn<R>> {
        self.turns.last_mut()
    }

    pub fn can_undo(&self) -> bool {
        self.turns.len() > 1
    }

    fn push(&mut self, turn: Turn<R>, undo_depth: usize) {
        self.turns.push(turn);
        self.turns.drain(..self.turns.len().saturating_sub(undo_depth + 1));
    }

    /// Begins a game. Undo leads back to the one before.
    pub fn start(&mut self, position: R, seed: u64, aid: Aid, undo_depth: usize) {
        // Untouched deals must not push the last real game out of Undo's reach.
        if self.can_undo() && self.turns[1..].len() == undo_depth && self.turns[1..].iter().all(|turn| turn.moves == 0)
        {
            self.drop_untouched();
        }
        self.totals.games = self.totals.games.saturating_add(1);
        self.push(Turn { position, seed, game: self.totals.games, moves: 0, milliseconds: 0, aid }, undo_depth);
    }

    /// Forgets the present game if no move was made in it.
    pub fn drop_untouched(&mut self) {
        self.turns.pop_if(|turn| turn.moves == 0);
    }

    pub fn play(&mut self, chosen: &R::Move, undo_depth: usize) -> Option<R::Change> {
        let before = self.turn()?;
        let (mut random, seed) = draw(before.seed);
        let (position, change) = before.position.play(chosen, &mut random)?;
        let moves = R::moves_in(&change);
        let turn = Turn { position, seed, moves: before.moves.saturating_add(moves), ..*before };
        self.totals.moves = self.totals.moves.saturating_add(moves);
        R::record(&mut self.records, &turn, &change);
        self.push(turn, undo_depth);
        Some(change)
    }

    /// Time spent and hints taken are not given back.
    pub fn undo(&mut self) {
        if let [.., before, undone] = &mut self.turns[..] {
            if before.game == undone.game {
                (before.milliseconds, before.aid) = (undone.milliseconds, undone.aid);
            }
            self.turns.pop();
        }
    }

    pub fn add_time(&mut self, milliseconds: u64) {
        let turn = self.turns.last_mut().map(|turn| &mut turn.milliseconds);
        for counter in turn.into_iter().chain([&mut self.totals.milliseconds]) {
            *counter = (*counter + milliseconds).min(MAX_MILLISECONDS);
        }
    }

    pub fn note_hint(&mut self) {
        self.totals.hints = self.totals.hints.saturating_add(1);
        if let Some(turn) = self.turn_mut() {
            turn.aid = if turn.aid.has_link() { Aid::Both } else { Aid::Hints };
        }
    }
}
