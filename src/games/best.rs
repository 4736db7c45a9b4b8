//! A best score.
//!
//! A link can hold any tiles, so in all games its results are kept apart, and never replace, hide or outrank those of
//! dealt games.

use crate::session::id::LogId;
use crate::session::progress::if_new;
use crate::session::turn::{Aid, Turn};
use crate::words::Text;
use crate::words::format::number;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    #[serde(with = "crate::save::digits")]
    pub score: u128,
    pub milliseconds: u64,
    pub aid: Aid,
    /// The one that reached it.
    pub game: LogId,
}

impl Best {
    pub fn of<R>(turn: &Turn<R>, score: u128) -> Best {
        Best { score, milliseconds: turn.milliseconds, aid: turn.aid, game: turn.game }
    }

    /// The score with its marks, if there is one.
    pub fn text(&self) -> Option<Text> {
        (self.score > 0).then(|| self.aid.mark(number(self.score)))
    }

    /// Whether it is the same game, gone on without scoring. A result has the time and the marks of its game's end.
    fn continues(&self, other: &Best) -> bool {
        self.game == other.game && self.score == other.score
    }

    /// Whether it is that of this game, with this score.
    pub fn is_of<R>(&self, turn: &Turn<R>, score: u128) -> bool {
        self.game == turn.game && self.score == score
    }

    /// Whether it has just passed the best score of another game.
    pub fn overtakes(&self, earlier: &Best) -> bool {
        earlier.score > 0 && self.game != earlier.game && self.score > earlier.score
    }

    /// The least is the best. Of equal scores that is the quicker.
    pub fn rank(&self) -> (Reverse<u128>, u64, LogId, Aid) {
        (Reverse(self.score), self.milliseconds, self.game, self.aid)
    }

    fn improve(&mut self, other: Best) {
        if other.score > 0 && other.rank() < self.rank() {
            *self = other;
        }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bests {
    pub dealt: Best,
    pub linked: Best,
}

impl Bests {
    pub fn enter(&mut self, result: Best) {
        let best = if result.aid.has_link() { &mut self.linked } else { &mut self.dealt };
        if result.continues(best) {
            *best = result;
        }
        best.improve(result);
    }

    pub fn without_links(&self) -> Bests {
        Bests { dealt: self.dealt, linked: Best::default() }
    }

    pub fn since(&self, earlier: &Bests) -> Bests {
        Bests { dealt: if_new(self.dealt, earlier.dealt), linked: if_new(self.linked, earlier.linked) }
    }

    pub fn unite(&mut self, other: &Bests) {
        self.dealt.improve(other.dealt);
        self.linked.improve(other.linked);
    }

    /// The one to show in a game with this `aid`. A link's shows only in a link's game, while the player has none.
    pub fn against(&self, aid: Aid) -> &Best {
        if aid.has_link() && self.dealt.score == 0 { &self.linked } else { &self.dealt }
    }
}
