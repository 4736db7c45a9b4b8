//! A day's board, and its par: what a fixed search scores on it.

use super::board::SIZE;
use super::modes::DAILY;
use super::par_search::ParSearch;
use super::position::Position;
use crate::session::log::Log;
use crate::session::opening::Opening;

pub fn deal(day: i32) -> Opening<Position> {
    // Far from the small seeds that people type into links.
    let Opening { position, seed, .. } = Opening::<Position>::dealt(&DAILY, SIZE, (0xda11 << 48) ^ day as u64);
    Opening::given(Position { day: Some(day), ..position }, seed)
}

/// Plays a day by that search, a slice at a time.
pub struct Par {
    pub day: i32,
    pub game: Log<Position>,
    search: ParSearch,
}

impl Par {
    pub fn new(day: i32) -> Par {
        let game = Log::opened(deal(day), 1);
        Par { day, search: ParSearch::new(game.now.position.board), game }
    }

    pub fn advance(&mut self) {
        if self.score().is_none()
            && let Some(chain) = self.search.advance()
        {
            self.game.play(&chain);
            self.search = ParSearch::new(self.game.now.position.board);
        }
    }

    /// Once it is known.
    pub fn score(&self) -> Option<u32> {
        let position = &self.game.now.position;
        position.is_out_of_moves().then_some(position.score as u32)
    }
}
