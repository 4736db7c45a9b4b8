//! What the controls around a board ask of its session.

use super::Session;
use super::hint::Hint;
use super::id::Fingerprint;
use super::ledger::Ledger;
use super::rules::Playable;
use super::saving::Saving;
use super::timeline::Timeline;
use crate::services::{Services, Tick};
use crate::words::text;

pub trait Playing {
    fn advance(&mut self, tick: Tick, services: &mut Services);
    /// Drops animations and hints, when the board appears anew.
    fn settle(&mut self);
    fn undo(&mut self, services: &mut Services);
    fn redo(&mut self, services: &mut Services);
    /// Turns to a game that History lists. Returns whether it is still there.
    fn recall(&mut self, size: usize, game: Fingerprint, services: &mut Services) -> bool;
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
            self.swap(services, Ledger::undo);
            services.notices.announce(text!(undone));
        }
    }

    fn redo(&mut self, services: &mut Services) {
        if self.ledger().can_redo() {
            let from = self.position().cloned();
            let change = self.amend(services, Ledger::redo);
            self.show_step(from, change);
            services.notices.announce(text!(redone));
        }
    }

    fn recall(&mut self, size: usize, game: Fingerprint, services: &mut Services) -> bool {
        self.select(size, services);
        self.resume(game, services)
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
