//! The best solves of one size.

use crate::session::progress::Progress;
use crate::session::turn::Aid;
use serde::{Deserialize, Deserializer, Serialize};

/// The fewest moves and the shortest time, which may be of different games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub aid: Aid,
    pub moves: u32,
    pub milliseconds: u64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Solves {
    /// One for each kind of aid, the least first, so that an easy link or a hinted game never pushes out the player's own.
    #[serde(deserialize_with = "in_order")]
    pub bests: Vec<Solve>,
}

fn in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Solve>, D::Error> {
    let mut solves = Solves::default();
    Vec::deserialize(deserializer)?.into_iter().for_each(|solve| solves.enter(solve));
    Ok(solves.bests)
}

impl Solves {
    pub fn enter(&mut self, solve: Solve) {
        match self.bests.binary_search_by_key(&solve.aid, |best| best.aid) {
            Ok(index) => {
                let best = &mut self.bests[index];
                best.moves = best.moves.min(solve.moves);
                best.milliseconds = best.milliseconds.min(solve.milliseconds);
            }
            Err(index) => self.bests.insert(index, solve),
        }
    }

    /// The least aided one that may show in a game with this `aid`: a link's only in a link's game.
    pub fn best(&self, aid: Aid) -> Option<&Solve> {
        self.bests.first().filter(|best| aid.has_link() || !best.aid.has_link())
    }
}

impl Progress for Solves {
    fn unite(&mut self, other: &Solves) {
        other.bests.iter().for_each(|&solve| self.enter(solve));
    }

    fn since(&self, earlier: &Solves) -> Solves {
        Solves { bests: self.bests.iter().copied().filter(|best| !earlier.bests.contains(best)).collect() }
    }

    fn essentials(&self) -> Solves {
        Solves { bests: self.bests.iter().copied().filter(|best| best.aid.is_dealt()).collect() }
    }
}
