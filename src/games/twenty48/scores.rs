//! A mode's high score and top eight.

use super::rules::{Position, Stage};
use crate::games::tiles;
use crate::session::ledger::{Aid, Turn};
use crate::session::rules::Rules;
use serde::{Deserialize, Serialize};

pub const PLACES: usize = 8;
/// In characters.
pub const NAME_LIMIT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The game's number, by which it enters only once.
    pub game: u32,
    #[serde(with = "crate::save::text")]
    pub score: u128,
    pub milliseconds: u64,
    pub won: bool,
    pub aid: Aid,
    /// `None` until the player has given one.
    pub name: Option<String>,
}

impl Score {
    fn beats(&self, other: &Score) -> bool {
        (self.score, other.milliseconds) > (other.score, self.milliseconds)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    /// The best ever reached, also in a game that was given up.
    pub high: Score,
    /// Best first.
    pub top: Vec<Score>,
    /// The exponent of the largest tile.
    pub largest: u8,
    pub wins: u32,
    /// The number of the latest game won.
    last_won: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Honour {
    High,
    /// The place, from one.
    Top(usize),
}

pub fn check_name(name: &str) -> Result<(), String> {
    let valid = name.chars().count() <= NAME_LIMIT && !name.chars().any(char::is_control);
    if valid { Ok(()) } else { Err("a name is too long or has control characters".into()) }
}

impl Scores {
    /// A game enters the table as soon as it is won or lost, before any question is asked, so that closing the app loses
    /// nothing. If it goes on, its entry improves.
    pub fn enter(&mut self, turn: &Turn<Position>) {
        let Turn { game, milliseconds, aid, ref position, .. } = *turn;
        let mut entry =
            Score { game, score: position.score, milliseconds, won: position.stage != Stage::Before, aid, name: None };
        self.largest = self.largest.max(position.board.largest());
        if entry.beats(&self.high) {
            self.high = entry.clone();
        }
        if position.stage == Stage::Won && game > self.last_won {
            (self.wins, self.last_won) = (self.wins.saturating_add(1), game);
        }
        if entry.score == 0 || !(entry.won || position.is_over()) {
            return;
        }
        if let Some(place) = self.top.iter().position(|other| other.game == game) {
            if !entry.beats(&self.top[place]) {
                return;
            }
            let earlier = self.top.remove(place);
            (entry.name, entry.won) = (earlier.name, entry.won || earlier.won);
        }
        self.top.insert(self.top.partition_point(|other| !entry.beats(other)), entry);
        self.top.truncate(PLACES);
    }

    /// What the game has earned with the score it ended on, and its entry.
    pub fn honour(&self, turn: &Turn<Position>) -> Option<(Honour, &Score)> {
        let is_this = |entry: &Score| entry.game == turn.game && entry.score == turn.position.score;
        let place = self.top.iter().position(is_this)?;
        Some((if is_this(&self.high) { Honour::High } else { Honour::Top(place + 1) }, &self.top[place]))
    }

    pub fn name(&mut self, game: u32, name: &str) {
        if let Some(entry) = self.top.iter_mut().find(|entry| entry.game == game) {
            entry.name = Some(name.to_owned());
        }
    }

    pub fn check(&self) -> Result<(), String> {
        if self.top.len() > PLACES || !self.top.is_sorted_by(|a, b| !b.beats(a)) {
            return Err("the top scores are too many or out of order".into());
        }
        self.top.iter().chain([&self.high]).filter_map(|entry| entry.name.as_deref()).try_for_each(check_name)?;
        tiles::check_exponent(self.largest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lost(game: u32, score: u128, milliseconds: u64) -> Turn<Position> {
        let position = Position { score, ..Position::from_values(&[2, 4, 2, 4, 2, 4, 2, 4, 2]).unwrap() };
        Turn { position, seed: 0, game, moves: 1, milliseconds, aid: Aid::None }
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
        assert_eq!(scores.top.iter().map(|entry| entry.game).collect::<Vec<_>>(), [12, 8, 11, 7, 6, 5, 4, 3]);
    }

    #[test]
    fn a_game_keeps_one_entry_with_its_best_end_and_its_name() {
        let scores = &mut Scores::default();
        scores.enter(&lost(1, 100, 50));
        scores.name(1, "Zoë");
        assert_eq!(honour(scores, lost(1, 140, 60)), Some(Honour::High));
        assert_eq!(honour(scores, lost(1, 120, 70)), None);
        assert_eq!(
            scores.top.iter().map(|entry| (entry.score, entry.name.as_deref())).collect::<Vec<_>>(),
            [(140, Some("Zoë"))]
        );
    }
}
