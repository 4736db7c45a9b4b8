//! A day's board, and its par: what the hints score on it.

use super::board::SIZE;
use super::hint::Lookahead;
use super::modes::DAILY;
use super::position::Position;
use crate::session::log::Log;
use crate::session::opening::Opening;
use crate::session::rules::{Rules, Search};

pub fn deal(day: i32) -> Opening<Position> {
    // Far from the small seeds that people type into links.
    let Opening { position, seed, .. } = Opening::<Position>::dealt(&DAILY, SIZE, (0xda11 << 48) ^ day as u64);
    Opening::given(Position { day: Some(day), ..position }, seed)
}

/// Plays a day by hints, a slice at a time.
pub struct Par {
    pub day: i32,
    pub game: Log<Position>,
    search: Lookahead,
}

impl Par {
    pub fn new(day: i32) -> Par {
        let game = Log::opened(deal(day), 1);
        Par { day, search: game.now.position.search(), game }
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
    pub fn score(&self) -> Option<u32> {
        let position = &self.game.now.position;
        position.is_out_of_moves().then_some(position.score as u32)
    }
}
