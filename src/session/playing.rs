//! What the controls around a board ask of its session.

use super::Session;
use super::hint::Hint;
use super::ledger::Ledger;
use super::rules::Playable;
use super::saving::Saving;
use super::timeline::Timeline;
use crate::services::{Services, Tick};
use crate::words::text;

/// A game under way that is not on the board.
pub struct LeftGame {
    pub size: usize,
    /// Whether it is of the size on the board.
    pub is_previous: bool,
    pub moves: u32,
    pub milliseconds: u64,
}

pub trait Playing {
    fn advance(&mut self, tick: Tick, services: &mut Services);
    /// Drops animations and hints, when the board appears anew.
    fn settle(&mut self);
    fn undo(&mut self, services: &mut Services);
    fn redo(&mut self, services: &mut Services);
    /// At most one for each size.
    fn left_games(&self) -> Vec<LeftGame>;
    /// Goes back to the one of this size.
    fn recall(&mut self, size: usize, services: &mut Services);
    fn ask_hint(&mut self, services: &mut Services);
    /// One slice of the hint's search, once a frame.
    fn think(&mut self, services: &mut Services);
}

impl<R: Playable> Playing for Session<R> {
    fn advance(&mut self, tick: Tick, services: &mut Services) {
        self.timeline.advance(tick.motion, tick.times, &mut services.cues);
        if !tick.playing {
            self.book_time(services);
        } else if self.is_timed() {
            self.unbooked += tick.elapsed;
        }
    }

    fn settle(&mut self) {
        self.timeline = Timeline::default();
        self.hint = Hint::default();
    }

    fn undo(&mut self, services: &mut Services) {
        if self.ledger().can_undo() {
            let from = self.position().cloned();
            self.amend(services, Ledger::undo);
            self.show_swap(from);
            services.notices.announce(text!(undone));
        }
    }

    fn redo(&mut self, services: &mut Services) {
        if self.ledger().can_redo() {
            let from = self.position().cloned();
            let change = self.amend(services, |ledger| ledger.redo());
            self.show_step(from, change);
            services.notices.announce(text!(redone));
        }
    }

    fn left_games(&self) -> Vec<LeftGame> {
        let left = |size: usize| {
            let ledger = self.ledger_of(size);
            let is_previous = size == self.size;
            let turn = if !is_previous && ledger.is_under_way() { ledger.turn() } else { ledger.previous() }?;
            Some(LeftGame { size, is_previous, moves: turn.moves, milliseconds: turn.milliseconds })
        };
        R::SIZES.filter_map(left).collect()
    }

    fn recall(&mut self, size: usize, services: &mut Services) {
        let is_previous = size == self.size;
        self.select(size, services);
        if let Some(turn) = self.ledger().previous().filter(|_| is_previous || !self.ledger().is_under_way()) {
            self.resume(turn.game, services);
        }
        services.notices.announce(text!(history_recalled));
    }

    fn ask_hint(&mut self, services: &mut Services) {
        if let Some(position) = self.position().filter(|_| self.is_open() && !self.hint.is_asked()).cloned() {
            self.hint.ask(&position);
            self.amend(services, Ledger::note_hint);
        }
    }

    fn think(&mut self, services: &mut Services) {
        if let (Some(chosen), Some(position)) = (self.hint.think().cloned(), self.position()) {
            services.notices.announce(position.describe(&chosen));
        }
    }
}
