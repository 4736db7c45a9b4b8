//! A mode's high score and top eight.

use super::position::{Position, Progress};
use crate::drawing::font;
use crate::games::best::{Best, Bests};
use crate::games::tiles;
use crate::games::top_list::{Ranked, TopList};
use crate::save::damage::Damage;
use crate::session::id::LogId;
use crate::session::progress;
use crate::session::turn::{Aid, Turn};
use crate::words::text;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// In characters.
pub const NAME_LIMIT: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopScore {
    pub result: Best,
    pub won: bool,
    /// `None` until the player has given one.
    pub name: Option<String>,
    /// The greatest is that of the entry last made or named.
    order: u32,
}

impl Ranked for TopScore {
    fn game(&self) -> LogId {
        self.result.game
    }

    fn aid(&self) -> Aid {
        self.result.aid
    }

    fn rank(&self) -> impl Ord {
        (self.result.rank(), Reverse((self.order, &self.name, self.won)))
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// The best ever reached, also in a game that was given up.
    pub high: Bests,
    pub top: TopList<TopScore>,
    /// The exponent of the largest tile.
    pub largest: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Honour {
    High,
    /// The place, from one.
    Top(usize),
    /// Likewise, among the games from links.
    Linked(usize),
}

pub fn check_name(name: &str) -> Result<(), Damage> {
    // The limit is for characters as they are seen.
    let valid = font::composed(name).chars().count() <= NAME_LIMIT && !name.chars().any(char::is_control);
    Damage::unless(valid, text!(damage_name))
}

/// Whether the player has made the goal in this game. A link's board may have come with it.
pub fn is_won(turn: &Turn<Position>) -> bool {
    turn.position.progress == Progress::Won || (turn.has_won && turn.position.progress != Progress::Before)
}

impl Scores {
    /// A game enters the table as soon as it is won or lost, before any question is asked, so that closing the app loses
    /// nothing. If it goes on, its entry improves; but a loss takes the place of a win that was undone.
    pub fn enter(&mut self, turn: &Turn<Position>) {
        let position = &turn.position;
        let result = Best::of(turn, position.score);
        self.high.enter(result);
        if turn.aid.is_dealt() {
            self.largest = self.largest.max(position.board.largest());
        }
        if !(is_won(turn) || position.has_stopped()) {
            return;
        }
        let earlier = self.top.of(turn.game);
        let was_won = earlier.is_some_and(|earlier| earlier.won);
        let won = is_won(turn) || (was_won && position.progress != Progress::Before);
        if won == was_won && earlier.is_some_and(|earlier| result.score < earlier.result.score) {
            return;
        }
        let order = self.next_order();
        let name = self.top.remove(turn.game).and_then(|earlier| earlier.name);
        if result.score > 0 {
            self.top.enter(TopScore { result, won, name, order });
        }
    }

    fn next_order(&self) -> u32 {
        self.newest().map_or(1, |newest| newest.order.saturating_add(1))
    }

    /// What the game has earned with the score it ended on, and its entry.
    pub fn honour(&self, turn: &Turn<Position>) -> Option<(Honour, &TopScore)> {
        let entry = self.top.of(turn.game).filter(|entry| entry.result.score == turn.position.score)?;
        let honour = match self.top.place_of(turn.game)? {
            _ if self.high.dealt.is_of(turn, turn.position.score) => Honour::High,
            place if turn.aid.has_link() => Honour::Linked(place),
            place => Honour::Top(place),
        };
        Some((honour, entry))
    }

    /// The entry last made or named.
    pub fn newest(&self) -> Option<&TopScore> {
        self.top.all().max_by_key(|entry| entry.order)
    }

    /// The latest game in the table that has no name.
    pub fn latest_unnamed(&self) -> Option<LogId> {
        self.top.all().filter(|entry| entry.name.is_none()).max_by_key(|entry| entry.order).map(Ranked::game)
    }

    pub fn name(&mut self, game: LogId, name: &str) {
        let order = self.next_order();
        if let Some(entry) = self.top.remove(game) {
            self.top.enter(TopScore { name: Some(name.to_owned()), order, ..entry });
        }
    }
}

impl progress::Progress for Scores {
    fn unite(&mut self, other: &Scores) {
        self.high.unite(&other.high);
        self.top.unite(&other.top);
        self.largest = self.largest.max(other.largest);
    }

    fn since(&self, earlier: &Scores) -> Scores {
        let largest = progress::if_new(self.largest, earlier.largest);
        Scores { high: self.high.since(&earlier.high), top: self.top.since(&earlier.top), largest }
    }

    fn essentials(&self) -> Scores {
        Scores { high: self.high.without_links(), top: TopList::default(), largest: self.largest }
    }

    fn check(&self) -> Result<(), Damage> {
        self.top.all().filter_map(|entry| entry.name.as_deref()).try_for_each(check_name)?;
        tiles::check_exponent(self.largest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty48::board::Board;

    fn id(number: u32) -> LogId {
        LogId { number, salt: 0 }
    }

    fn lost(game: u32, score: u128, milliseconds: u64) -> Turn<Position> {
        let position = Position { board: Board(vec![1, 2, 1, 2, 1, 2, 1, 2, 1]), score, progress: Progress::Before };
        Turn { moves: 1, milliseconds, ..Turn::first(position, 0, id(game), Aid::None) }
    }

    fn honour(scores: &mut Scores, turn: Turn<Position>) -> Option<Honour> {
        scores.enter(&turn);
        scores.honour(&turn).map(|(honour, _)| honour)
    }

    #[test]
    fn eight_places_with_equal_scores_ordered_by_time() {
        let scores = &mut Scores::default();
        for game in 1..=8 {
            assert_eq!(honour(scores, lost(game, 100 * u128::from(game), 50)), Some(Honour::High));
        }
        assert_eq!(honour(scores, lost(9, 100, 50)), None);
        assert_eq!(honour(scores, lost(10, 100, 49)), Some(Honour::Top(8)));
        assert_eq!(honour(scores, lost(11, 800, 51)), Some(Honour::Top(2)));
        assert_eq!(honour(scores, lost(12, 800, 49)), Some(Honour::High));
        assert_eq!(scores.top.all().map(Ranked::game).collect::<Vec<_>>(), [12, 8, 11, 7, 6, 5, 4, 3].map(id));
    }

    #[test]
    fn a_links_game_pushes_out_neither_an_entry_nor_the_high_score() {
        let scores = &mut Scores::default();
        (1..=8).for_each(|game| scores.enter(&lost(game, 100, 50)));
        assert_eq!(honour(scores, Turn { aid: Aid::Both, ..lost(9, 9000, 1) }), Some(Honour::Linked(1)));
        assert_eq!(scores.top.dealt().count(), 8);
        assert_eq!([Aid::Hints, Aid::Link].map(|aid| scores.high.against(aid).score), [100, 100]);
    }

    #[test]
    fn a_game_keeps_one_entry_with_its_best_end_and_its_name() {
        let scores = &mut Scores::default();
        scores.enter(&lost(1, 100, 50));
        scores.name(id(1), "Zoë");
        assert_eq!(honour(scores, lost(1, 140, 60)), Some(Honour::High));
        assert_eq!(honour(scores, lost(1, 120, 70)), None);
        assert_eq!(
            scores.top.all().map(|entry| (entry.result.score, entry.name.as_deref())).collect::<Vec<_>>(),
            [(140, Some("Zoë"))]
        );
    }
}
