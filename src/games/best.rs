//! A best score. That of boards given by links is kept apart, since a link can hold any tiles.

use crate::session::turn::{Aid, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    #[serde(with = "crate::save::text")]
    pub score: u128,
    pub milliseconds: u64,
    pub aid: Aid,
    /// The number of the game that reached it.
    pub game: u32,
}

impl Best {
    pub fn of<R>(turn: &Turn<R>, score: u128) -> Best {
        Best { score, milliseconds: turn.milliseconds, aid: turn.aid, game: turn.game }
    }

    /// Of equal scores the quicker is the better.
    pub fn beats(&self, other: &Best) -> bool {
        (self.score, other.milliseconds) > (other.score, self.milliseconds)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Bests {
    dealt: Best,
    linked: Best,
}

impl Bests {
    pub fn enter(&mut self, result: Best) {
        let best = if result.aid.has_link() { &mut self.linked } else { &mut self.dealt };
        if result.beats(best) {
            *best = result;
        }
    }

    /// The one to beat in a game with this `aid`. A link's counts in a dealt game only while there is no other.
    pub fn against(&self, aid: Aid) -> &Best {
        let counts = aid.has_link() || self.dealt.score == 0;
        if counts && self.linked.beats(&self.dealt) { &self.linked } else { &self.dealt }
    }
}
