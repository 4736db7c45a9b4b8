//! A [`Session`] as the app has it, without knowing its game.

use super::Session;
use super::links::Linking;
use super::playing::Playing;
use super::rules::Playable;
use super::saving::Saving;
use super::watching::Watching;
use crate::words::Message;

pub trait AnySession: Playing + Saving + Linking + Watching {
    fn key(&self) -> &'static str;
    fn name(&self) -> Message;
    /// Whether its boards have.
    fn has_sizes(&self) -> bool;
    fn has_a_game_under_way(&self) -> bool;
}

impl<R: Playable> AnySession for Session<R> {
    fn key(&self) -> &'static str {
        R::MODE.key
    }

    fn name(&self) -> Message {
        R::MODE.name
    }

    fn has_sizes(&self) -> bool {
        R::names_of(R::DEFAULT_SIZE).is_some()
    }

    fn has_a_game_under_way(&self) -> bool {
        self.ledger().is_under_way()
    }
}
