//! What a replay's screen asks of a session.

use super::Session;
use super::id::Fingerprint;
use super::log::Log;
use super::replay::{Replay, Steer};
use super::rules::Playable;
use crate::services::{Services, Tick};
use crate::words::message;

pub trait Watching {
    fn can_watch(&self) -> bool;
    /// Starts a replay of the game on the board.
    fn watch(&mut self);
    /// Likewise of one that History lists. Returns whether it is still there.
    fn watch_kept(&mut self, size: usize, game: Fingerprint) -> bool;
    /// Whether a replay is neither paused nor at its end.
    fn is_replaying(&self) -> bool;
    fn steer(&mut self, steer: Steer);
    fn advance_replay(&mut self, tick: Tick, services: &mut Services);
}

impl<R: Playable> Watching for Session<R> {
    fn can_watch(&self) -> bool {
        self.ledger().game().is_some_and(Log::can_undo)
    }

    fn watch(&mut self) {
        self.replay = self.ledger().game().map(|game| Replay::new(message!(replay), game));
    }

    fn watch_kept(&mut self, size: usize, game: Fingerprint) -> bool {
        let game = self.book_of(size).find(game).cloned();
        self.replay = game.map(|game| Replay::new(message!(replay), &game.verified()));
        self.replay.is_some()
    }

    fn is_replaying(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.next_in().is_some())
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
}
