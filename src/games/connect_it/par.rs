//! A day's board, and its par: what the hints score on it.

use super::board::SIZE;
use super::hint::Lookahead;
use super::modes::DAILY;
use super::position::Position;
use crate::random::draw;
use crate::session::log::Log;
use crate::session::rules::{Rules, Search};
use crate::session::turn::{Aid, Turn};

/// The day's start, and its random state.
pub fn deal(day: i32) -> (Position, u64) {
    // Far from the small seeds that people type into links.
    let (mut random, seed) = draw((0xda11 << 48) ^ day as u64);
    (Position { day: Some(day), ..Position::deal(&DAILY, SIZE, &mut random) }, seed)
}

/// Plays a day by hints, a slice at a time.
pub struct Par {
    pub day: i32,
    pub game: Log<Position>,
    search: Lookahead,
}

impl Par {
    pub fn new(day: i32) -> Par {
        let (position, seed) = deal(day);
        let search = position.search();
        Par { day, search, game: Log::new(Turn::first(position, seed, 1, Aid::Hints)) }
    }

    pub fn advance(&mut self) {
        if self.score().is_none()
            && let Some(chain) = self.search.advance().and_then(|mut plan| plan.pop())
        {
            self.game.play(&chain);
            self.search = self.game.now.position.search();
        }
    }

    /// Once it is known.
    pub fn score(&self) -> Option<u128> {
        let position = &self.game.now.position;
        position.is_out_of_moves().then_some(position.score)
    }
}
