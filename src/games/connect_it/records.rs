//! What a mode of Connect-it! keeps from game to game.

use super::ascents::{Ascent, Ascents};
use super::board::{CELLS, Merge};
use super::days::{DayResult, Days};
use super::position::Position;
use crate::games::best::{Best, Bests};
use crate::games::outcomes::{Outcome, Outcomes};
use crate::games::tiles;
use crate::save::damage::Damage;
use crate::session::turn::Turn;
use crate::words::text;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub best: Bests,
    /// The exponent of the largest tile made.
    pub largest: u8,
    pub longest_chain: u8,
    #[serde(skip_serializing_if = "Days::is_empty")]
    pub days: Days,
    #[serde(skip_serializing_if = "Ascents::is_empty")]
    pub ascents: Ascents,
    #[serde(skip_serializing_if = "Outcomes::is_empty")]
    pub outcomes: Outcomes,
}

impl Records {
    pub fn enter(&mut self, turn: &Turn<Position>, merge: &Merge) {
        let position = &turn.position;
        self.best.enter(Best::of(turn, position.score));
        let summit = position.top.filter(|_| position.is_out_of_moves());
        if let Some(tile) = summit {
            self.ascents.enter(Ascent {
                tile,
                score: position.score,
                moves: turn.moves,
                aid: turn.aid,
                game: turn.game,
            });
        }
        if turn.aid.has_link() {
            return;
        }
        self.largest = self.largest.max(merge.made);
        self.longest_chain = self.longest_chain.max(merge.chain.len() as u8);
        if let Some(tile) = summit {
            self.outcomes.enter(Outcome { game: turn.game, tile, result: position.score });
        }
        if let Some(day) = position.day.filter(|_| position.is_out_of_moves()) {
            self.days.finish(DayResult { day, score: position.score, par: None, late: position.late });
        }
    }

    pub fn check(&self) -> Result<(), Damage> {
        Damage::unless(usize::from(self.longest_chain) <= CELLS, text!(damage_longest_chain))?;
        tiles::check_exponent(self.largest)?;
        self.ascents.check()?;
        self.outcomes.check()?;
        self.days.check()
    }
}
