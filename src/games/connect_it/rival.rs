//! A friend's game on the same deal. Only its moves are passed on and saved, so its score is never taken on trust.

use super::board::Chain;
use super::packing::{pack, unpack};
use super::position::{ModeRules, Position};
use crate::link::Link;
use crate::link::field::MOVES;
use crate::services::Services;
use crate::session::Session;
use crate::session::id::LogId;
use crate::session::log::Log;
use crate::session::opening::Opening;
use crate::session::replay::Replay;
use crate::session::rules::Rules;
use crate::ui::race::Race;
use crate::words::{Text, message, text};
use std::cmp::Ordering;

pub struct Rival<S: ModeRules> {
    packed: String,
    game: Log<Position<S>>,
    /// From the start, and after each move.
    pub scores: Vec<u128>,
}

/// Those that are known, each with the position that it was made in.
pub fn chains_of<S: ModeRules>(game: &Log<Position<S>>) -> Vec<(Position<S>, Chain)> {
    let moments = Vec::from_iter(game.history());
    moments
        .windows(2)
        .filter_map(|pair| Some((pair[0].0.position.clone(), pair[1].1.as_ref()?.chain.clone())))
        .collect()
}

/// From the start, and after each move.
pub fn scores_of<S: ModeRules>(game: &Log<Position<S>>) -> Vec<u128> {
    game.history().map(|(turn, _)| turn.position.score).collect()
}

/// `None` if an early version has not kept them all.
fn packed<S: ModeRules>(game: &Log<Position<S>>) -> Option<String> {
    let chains = Vec::from_iter(chains_of(game).into_iter().map(|(_, chain)| chain));
    (chains.len() == game.now.moves as usize).then(|| pack(&chains))
}

/// The `link` to a deal, with the moves of `game` to beat.
pub fn challenge<S: ModeRules>(link: Link, game: &Log<Position<S>>) -> Link {
    packed(game).into_iter().fold(link, |link, moves| link.with(&MOVES, moves))
}

impl<S: ModeRules> Rival<S> {
    /// `None` unless the moves lead from the `opening` to the end. What follows them is left out.
    fn replayed(opening: Opening<Position<S>>, moves: &str) -> Option<Self> {
        let (mut game, mut chains) = (Log::opened(opening, LogId::default()), unpack(moves));
        while !game.now.position.is_over() {
            game.play(&chains.next()?)?;
        }
        Some(Rival { packed: packed(&game)?, scores: scores_of(&game), game })
    }

    /// Tells the player the score to beat, or that the link's moves are of no use.
    pub fn in_link(link: &Link, opening: Option<Opening<Position<S>>>, services: &mut Services) -> Option<Self> {
        let moves = link.value(&MOVES)?;
        let rival = opening.and_then(|opening| Rival::replayed(opening, moves));
        match &rival {
            Some(rival) => services.point_out(text!(rival_arrived, score = rival.score())),
            None => services.notices.reply(text!(rival_missing)),
        }
        rival
    }

    /// Makes it the rival of the game on the board, in place of any other, unless it is that very game.
    pub fn join(self, session: &mut Session<Position<S>>, services: &mut Services) {
        if session.ledger().game().is_some_and(|game| packed(game).as_ref() != Some(&self.packed)) {
            session.amend(services, |ledger, _| ledger.game_mut().map(|game| game.rival = Some(self.packed)));
        }
    }

    /// That of a `game` that was dealt as this `opening`.
    pub fn of(game: &Log<Position<S>>, opening: Option<Opening<Position<S>>>) -> Option<Self> {
        Rival::replayed(opening?, game.rival.as_ref()?)
    }

    /// Whether it is still that of `game`.
    pub fn is_of(&self, game: &Log<Position<S>>) -> bool {
        game.rival.as_ref() == Some(&self.packed)
    }

    pub fn score(&self) -> u128 {
        self.game.now.position.score
    }

    fn score_after(&self, moves: u32) -> u128 {
        self.scores.get(moves as usize).copied().unwrap_or(self.score())
    }

    /// For a screen reader, after the player's own move.
    pub fn news(&self, moves: u32) -> Text {
        text!(rival_at_this_move, score = self.score_after(moves))
    }

    /// While the player has `score` after so many `moves`.
    pub fn race(&self, score: u128, moves: u32) -> Race {
        let (title, theirs) = (text!(rival_to_beat, score = self.score()), self.score_after(moves));
        Race { title, own: score, theirs, full: self.score().max(score), spoken: self.news(moves) }
    }

    /// Once the player has finished with `score`.
    pub fn comparison(&self, score: u128) -> Race {
        let (theirs, count) = (self.score(), self.score().abs_diff(score));
        let title = match score.cmp(&theirs) {
            Ordering::Greater => text!(rival_beaten, count),
            Ordering::Equal => text!(rival_tied),
            Ordering::Less => text!(rival_ahead, count),
        };
        Race { title, own: score, theirs, full: theirs.max(score), spoken: text!(rival_scores, score, theirs) }
    }

    pub fn replay(&self) -> Replay<Position<S>> {
        Replay::new(message!(rival_replay), &self.game)
    }
}
