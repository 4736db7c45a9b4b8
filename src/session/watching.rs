//! What a replay's screen asks of a session.

use super::Session;
use super::replay::{Replay, Steer};
use super::rules::Playable;
use crate::services::{Services, Tick};
use crate::words::message;

pub trait Watching {
    fn can_watch(&self) -> bool;
    /// Starts a replay of the game last played.
    fn watch(&mut self);
    fn steer(&mut self, steer: Steer);
    fn advance_replay(&mut self, tick: Tick, services: &mut Services);
}

impl<R: Playable> Watching for Session<R> {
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
}
