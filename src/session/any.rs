//! What the app does with a [`Session`] without knowing its game.

use super::Session;
use super::hint::Hint;
use super::ledger::Ledger;
use super::links::{self, opening};
use super::replay::{Replay, Steer};
use super::rules::Rules;
use super::timeline::Timeline;
use crate::link::{Link, LinkError};
use crate::save::record::Record;
use crate::services::{Services, Tick};
use crate::words::{Message, message, text};
use rand::Rng;

/// A game under way that is not on the board.
pub struct LeftGame {
    pub size: usize,
    /// Whether it is of the size on the board.
    pub is_previous: bool,
    pub moves: u32,
    pub milliseconds: u64,
}

pub trait AnySession {
    fn key(&self) -> &'static str;
    fn name(&self) -> Message;
    fn has_sizes(&self) -> bool;
    fn records(&mut self) -> Vec<&mut dyn Record>;
    /// Takes up what another window has saved. Returns whether that changed the board.
    fn sync(&mut self, services: &mut Services) -> bool;
    fn advance(&mut self, tick: Tick, services: &mut Services);
    /// Saves the play time since the last move.
    fn book_time(&mut self, services: &mut Services);
    /// Drops animations and hints, when the board appears anew.
    fn settle(&mut self);
    fn undo(&mut self, services: &mut Services);
    fn redo(&mut self, services: &mut Services);
    /// At most one for each size.
    fn left_games(&self) -> Vec<LeftGame>;
    fn ask_hint(&mut self, services: &mut Services);
    /// One slice of the hint's search, once a frame.
    fn think(&mut self, services: &mut Services);

    fn can_watch(&self) -> bool;
    /// Starts a replay of the game last played.
    fn watch(&mut self);
    fn steer(&mut self, steer: Steer);
    fn advance_replay(&mut self, tick: Tick, services: &mut Services);

    /// What Share board gives.
    fn link(&self) -> Option<Link>;
    /// Validates the link, and gives the size of its board.
    fn size_of(&self, link: &Link) -> Result<usize, LinkError>;
    fn is_under_way(&self, size: usize) -> bool;
    fn open(&mut self, link: &Link, services: &mut Services);
    /// The search's whole answer for the link's position.
    fn solve(&self, link: &Link) -> Result<String, LinkError>;
}

impl<R: Rules> AnySession for Session<R> {
    fn key(&self) -> &'static str {
        self.mode.key
    }

    fn name(&self) -> Message {
        self.mode.name
    }

    fn has_sizes(&self) -> bool {
        R::SIZES.count() > 1
    }

    fn records(&mut self) -> Vec<&mut dyn Record> {
        self.ledgers.iter_mut().map(|ledger| ledger as &mut dyn Record).collect()
    }

    fn sync(&mut self, services: &mut Services) -> bool {
        let before = self.position().cloned();
        for (size, ledger) in R::SIZES.zip(&mut self.ledgers) {
            // The other window has counted that time, or it was spent on another game.
            if (ledger as &mut dyn Record).sync(&mut services.storage) && size == self.size {
                self.unbooked = 0.0;
            }
        }
        let changed = self.position() != before.as_ref();
        if changed {
            self.show_swap(before);
        }
        changed
    }

    fn advance(&mut self, tick: Tick, services: &mut Services) {
        self.timeline.advance(tick.motion, tick.times, &mut services.cues);
        if !tick.playing {
            self.book_time(services);
        } else if self.is_timed() {
            self.unbooked += tick.elapsed;
        }
    }

    fn book_time(&mut self, services: &mut Services) {
        if self.unbooked >= 1.0 {
            self.sync(services);
        }
        // Taking up another window's save has dropped the time.
        if self.unbooked >= 1.0 {
            self.amend(services, |_| ());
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
            let mode = self.mode;
            let change = self.amend(services, |ledger| ledger.redo(mode));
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

    fn can_watch(&self) -> bool {
        self.ledger().last_played().is_some()
    }

    fn watch(&mut self) {
        self.replay = self.ledger().last_played().map(|game| Replay::new(message!(replay), game));
    }

    fn steer(&mut self, steer: Steer) {
        if let Some(replay) = &mut self.replay {
            replay.steer(steer);
        }
    }

    fn advance_replay(&mut self, tick: Tick, services: &mut Services) {
        if let Some(replay) = &mut self.replay {
            replay.advance(tick, &mut services.cues);
        }
    }

    fn link(&self) -> Option<Link> {
        self.turn().map(|turn| links::shared(self.mode, turn))
    }

    fn size_of(&self, link: &Link) -> Result<usize, LinkError> {
        Ok(opening::<R>(self.mode, link, 0)?.position.size())
    }

    fn is_under_way(&self, size: usize) -> bool {
        self.ledger_of(size).is_under_way()
    }

    fn open(&mut self, link: &Link, services: &mut Services) {
        if let Ok(opening) = opening::<R>(self.mode, link, services.seeds.next_u64()) {
            self.select(opening.position.size(), services);
            let mode = self.mode;
            self.amend(services, |ledger| {
                ledger.drop_untouched();
                ledger.start(opening, mode);
            });
        }
        self.settle();
    }

    fn solve(&self, link: &Link) -> Result<String, LinkError> {
        links::solve::<R>(self.mode, link)
    }
}
