//! The endless game, as the session sees it.

use super::board::{Board, Chain, Merge, SIZE};
use super::hint::Lookahead;
use crate::games::best::{Best, Bests};
use crate::games::tiles;
use crate::random::Random;
use crate::session::mode::{Links, Mode};
use crate::session::rules::Rules;
use crate::session::turn::Turn;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    /// The sum of the tiles made.
    #[serde(with = "crate::save::text")]
    pub score: u128,
}

impl AsRef<Position> for Position {
    fn as_ref(&self) -> &Position {
        self
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    pub best: Bests,
    /// The exponent of the largest tile made.
    pub largest: u8,
    pub longest_chain: u8,
}

pub const ENDLESS: Mode<()> = Mode {
    key: "connect-it",
    name: "Connect-it!",
    undo_depth: 100,
    hints: true,
    limit: None,
    goal: (),
    links: Links::Positions,
};

impl Rules for Position {
    type Move = Chain;
    type Change = Merge;
    type Records = Records;
    type Search = Lookahead;
    type Goal = ();

    const SIZES: RangeInclusive<usize> = SIZE..=SIZE;
    const DEFAULT_SIZE: usize = SIZE;
    const MOVE_MILLISECONDS: f32 = 500.0;

    fn deal(_: &Mode<()>, _: usize, random: &mut Random) -> Self {
        Position { board: Board::deal(random), score: 0 }
    }

    fn from_values(_: &Mode<()>, values: &[u128]) -> Result<Self, String> {
        Ok(Position { board: Board::from_values(values)?, score: 0 })
    }

    fn values(&self) -> Vec<u128> {
        tiles::values(&self.board.0)
    }

    fn size(&self) -> usize {
        SIZE
    }

    fn play(&self, chain: &Chain, random: &mut Random) -> Option<(Self, Merge)> {
        let (board, merge) = self.board.play(chain, random)?;
        Some((Position { board, score: self.score.saturating_add(tiles::value(merge.made)) }, merge))
    }

    /// Play never leads to a board without a move, but a link can give one.
    fn is_over(&self) -> bool {
        !self.board.has_move()
    }

    fn is_valid(&self, _: &Mode<()>) -> bool {
        true
    }

    fn record(records: &mut Records, turn: &Turn<Self>, merge: &Merge) {
        records.best.enter(Best::of(turn, turn.position.score));
        records.largest = records.largest.max(merge.made);
        records.longest_chain = records.longest_chain.max(merge.chain.len() as u8);
    }

    fn check(records: &Records) -> Result<(), String> {
        if usize::from(records.longest_chain) > SIZE * SIZE {
            return Err("the longest chain is out of range".into());
        }
        tiles::check_exponent(records.largest)
    }

    fn search(&self) -> Lookahead {
        Lookahead::new(self.board)
    }

    fn describe(&self, chain: &Chain) -> String {
        let cells: Vec<String> =
            chain.iter().map(|cell| format!("row {} column {}", cell / SIZE + 1, cell % SIZE + 1)).collect();
        format!("join {}", cells.join(", "))
    }

    /// Cells are counted from zero, row by row, as a link lists them.
    fn spell(plan: &[Chain]) -> String {
        plan.first().map_or("none".into(), |chain| chain.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
    }
}
