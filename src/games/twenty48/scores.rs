//! A mode's high score and top eight.

use super::position::{Position, Progress};
use crate::drawing::font;
use crate::games::best::{Best, Bests};
use crate::games::outcomes::{Outcome, Outcomes};
use crate::games::tiles;
use crate::save::damage::Damage;
use crate::session::turn::Turn;
use crate::words::text;
use serde::{Deserialize, Serialize};

pub const PLACES: usize = 8;
/// In characters.
pub const NAME_LIMIT: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopScore {
    pub result: Best,
    pub won: bool,
    /// `None` until the player has given one.
    pub name: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    /// The best ever reached, also in a game that was given up.
    pub high: Bests,
    /// Best first, whether dealt or linked.
    pub top: Vec<TopScore>,
    /// The exponent of the largest tile.
    pub largest: u8,
    pub wins: u32,
    #[serde(default, skip_serializing_if = "Outcomes::is_empty")]
    pub outcomes: Outcomes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Honour {
    High,
    /// The place, from one.
    Top(usize),
}

pub fn check_name(name: &str) -> Result<(), Damage> {
    // The limit is for characters as they are seen.
    let valid = font::composed(name).chars().count() <= NAME_LIMIT && !name.chars().any(char::is_control);
    Damage::unless(valid, text!(damage_name))
}

impl Scores {
    /// A game enters the table as soon as it is won or lost, before any question is asked, so that closing the app loses
    /// nothing. If it goes on, its entry improves.
    pub fn enter(&mut self, turn: &Turn<Position>) {
        let position = &turn.position;
        let result = Best::of(turn, position.score);
        let mut entry = TopScore { result, won: position.progress != Progress::Before, name: None };

        self.high.enter(result);
        if !turn.aid.has_link() {
            self.largest = self.largest.max(position.board.largest());
            self.wins = self.wins.saturating_add(u32::from(position.progress == Progress::Won && !turn.has_won));
            if position.has_stopped() && position.progress != Progress::Won {
                self.outcomes.enter(Outcome {
                    game: turn.game,
                    tile: position.board.largest(),
                    result: position.score,
                });
            }
        }
        if result.score == 0 || !(entry.won || position.has_stopped()) {
            return;
        }
        if let Some(place) = self.place_of(turn.game) {
            if result.score < self.top[place].result.score {
                return;
            }
            let earlier = self.top.remove(place);
            entry.name = earlier.name;
            entry.won |= earlier.won;
        }
        self.top.insert(self.top.partition_point(|other| !result.beats(&other.result)), entry);
        if self.top.len() > PLACES {
            // A link's game never pushes out one that was dealt.
            self.top.remove(self.top.iter().rposition(|entry| entry.result.aid.has_link()).unwrap_or(PLACES));
        }
    }

    /// What the game has earned with the score it ended on, and its entry.
    pub fn honour(&self, turn: &Turn<Position>) -> Option<(Honour, &TopScore)> {
        let is_this = |result: &Best| result.game == turn.game && result.score == turn.position.score;
        let (place, entry) = self.ranked().enumerate().find(|(_, entry)| is_this(&entry.result))?;
        Some((if is_this(&self.high.dealt) { Honour::High } else { Honour::Top(place + 1) }, entry))
    }

    /// As the player sees them: those from links come last.
    pub fn ranked(&self) -> impl Iterator<Item = &TopScore> {
        let those = |linked: bool| self.top.iter().filter(move |entry| entry.result.aid.has_link() == linked);
        those(false).chain(those(true))
    }

    /// Where the game is in `top`.
    pub fn place_of(&self, game: u32) -> Option<usize> {
        self.top.iter().position(|entry| entry.result.game == game)
    }

    /// The number of the latest game in the table that has no name.
    pub fn latest_unnamed(&self) -> Option<u32> {
        self.top.iter().filter(|entry| entry.name.is_none()).map(|entry| entry.result.game).max()
    }

    pub fn name(&mut self, game: u32, name: &str) {
        if let Some(place) = self.place_of(game) {
            self.top[place].name = Some(name.to_owned());
        }
    }

    pub fn check(&self) -> Result<(), Damage> {
        let is_sorted = self.top.is_sorted_by(|a, b| !b.result.beats(&a.result));
        Damage::unless(self.top.len() <= PLACES && is_sorted, text!(damage_top_scores))?;
        self.top.iter().filter_map(|entry| entry.name.as_deref()).try_for_each(check_name)?;
        self.outcomes.check()?;
        tiles::check_exponent(self.largest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty48::board::Board;
    use crate::session::turn::Aid;

    fn lost(game: u32, score: u128, milliseconds: u64) -> Turn<Position> {
        let position = Position { board: Board(vec![1, 2, 1, 2, 1, 2, 1, 2, 1]), score, progress: Progress::Before };
        Turn { moves: 1, milliseconds, ..Turn::first(position, 0, game, Aid::None) }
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
        assert_eq!(scores.top.iter().map(|entry| entry.result.game).collect::<Vec<_>>(), [12, 8, 11, 7, 6, 5, 4, 3]);
    }

    #[test]
    fn a_links_game_pushes_out_neither_an_entry_nor_the_high_score() {
        let scores = &mut Scores::default();
        (1..=8).for_each(|game| scores.enter(&lost(game, 100, 50)));
        assert_eq!(honour(scores, Turn { aid: Aid::Both, ..lost(9, 9000, 1) }), None);
        assert_eq!([Aid::Hints, Aid::Link].map(|aid| scores.high.against(aid).score), [100, 100]);
    }

    #[test]
    fn a_game_keeps_one_entry_with_its_best_end_and_its_name() {
        let scores = &mut Scores::default();
        scores.enter(&lost(1, 100, 50));
        scores.name(1, "Zoë");
        assert_eq!(honour(scores, lost(1, 140, 60)), Some(Honour::High));
        assert_eq!(honour(scores, lost(1, 120, 70)), None);
        assert_eq!(
            scores.top.iter().map(|entry| (entry.result.score, entry.name.as_deref())).collect::<Vec<_>>(),
            [(140, Some("Zoë"))]
        );
    }
}
