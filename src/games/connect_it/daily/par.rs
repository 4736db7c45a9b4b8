//! A day's board, and its par: what a fixed search scores on it.

use super::par_search::ParSearch;
use super::rules::DailyState;
use crate::games::connect_it::board::SIZE;
use crate::games::connect_it::contest::Contested;
use crate::games::connect_it::position::Position;
use crate::session::id::LogId;
use crate::session::log::Log;
use crate::session::opening::Opening;

pub fn deal(day: i32) -> Opening<Position<DailyState>> {
    // Far from the small seeds that people type into links.
    let Opening { mut position, seed, .. } = Opening::<Position<DailyState>>::dealt(SIZE, (0xda11 << 48) ^ day as u64);
    position.state.day = day;
    Opening::given(position, seed)
}

impl Contested for DailyState {
    fn opening_of(game: &Log<Position<Self>>) -> Option<Opening<Position<Self>>> {
        Some(deal(game.now.position.state.day))
    }
}

/// Plays a day by that search, a slice at a time.
pub struct Par {
    pub day: i32,
    pub game: Log<Position<DailyState>>,
    search: ParSearch,
}

impl Par {
    pub fn new(day: i32) -> Par {
        let game = Log::opened(deal(day), LogId::default());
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
