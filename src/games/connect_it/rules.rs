//! Connect-it!, as the session sees it.

use super::board::{Board, CELLS, Chain, Merge, SIZE};
use super::hint::{Climbing, Lookahead};
use super::ladder;
use super::modes::Goal;
use super::position::Position;
use super::records::Records;
use crate::basics::random::Random;
use crate::basics::timing::{Stage, Timing};
use crate::games::tiles;
use crate::link::board::BoardError;
use crate::save::damage::Damage;
use crate::session::beat::{Beat, Timed};
use crate::session::mode::Mode;
use crate::session::rules::Rules;
use crate::session::turn::Turn;
use crate::words::format::list;
use crate::words::{Text, text};
use std::ops::RangeInclusive;

/// Shares of a move's animation: when the new tile swells, and when it has fallen.
const MERGED: f32 = 0.26;
const LANDED: f32 = 0.66;

impl Rules for Position {
    type Move = Chain;
    type Change = Merge;
    type Records = Records;
    type Search = Lookahead;
    type Goal = Goal;

    const SIZES: RangeInclusive<usize> = SIZE..=SIZE;
    const DEFAULT_SIZE: usize = SIZE;
    const TIMING: Timing =
        Timing { milliseconds: 500.0, stages: &[(Stage::Collapse, 0.38), (Stage::Fall, 0.72), (Stage::Growth, 1.0)] };

    fn deal(mode: &Mode<Goal>, _: usize, random: &mut Random) -> Self {
        Position { top: (mode.goal == Goal::Height).then_some(0), ..Position::new(Board::deal(random), mode.limit) }
    }

    fn from_values(mode: &Mode<Goal>, values: &[u128]) -> Result<Self, BoardError> {
        Ok(Position::new(Board::from_values(values)?, mode.limit))
    }

    fn values(&self) -> Vec<u128> {
        tiles::values(&self.board.0)
    }

    fn size(&self) -> usize {
        SIZE
    }

    fn play(&self, chain: &Chain, random: &mut Random) -> Option<(Self, Merge)> {
        let (board, merge) = self.board.play(chain, self.top, random).filter(|_| !self.is_out_of_moves())?;
        let score = self.score.saturating_add(tiles::value(merge.made));
        let earned = self.top.map_or(0, |top| ladder::earned(top, merge.made));
        let left = self.left.map(|left| left - 1 + earned);
        let top = self.top.map(|top| top.max(merge.made));
        Some((Position { board, score, left, top, ..*self }, merge))
    }

    /// Play never leads to a board without a move, but a link can give one.
    fn is_over(&self) -> bool {
        self.is_out_of_moves() || !self.board.has_move()
    }

    fn is_valid(&self, mode: &Mode<Goal>) -> bool {
        let Position { left, day, top, .. } = *self;
        let most_left = mode.limit.map(|limit| limit + ladder::earned(0, top.unwrap_or(0)));
        let fits_its_mode = match mode.goal {
            Goal::Score => return left.is_none() && day.is_none() && top.is_none(),
            Goal::Par => day.is_some() && top.is_none(),
            Goal::Height => day.is_none() && top.is_some_and(|top| top <= tiles::MAX_EXPONENT),
        };
        fits_its_mode && left.is_some() && left <= most_left && self.board.has_move()
    }

    fn beats(&self, after: &Self, merge: &Merge) -> Vec<Timed> {
        let (end, exponent) = (merge.chain[merge.chain.len() - 1], merge.made);
        let points = tiles::value(exponent);
        let mut beats = vec![(MERGED, Beat::Merge { cell: end, exponent, tiles: merge.chain.len(), points })];
        if exponent >= self.next_goal() {
            let cell = merge.sources.iter().position(|&source| source == Some(end as u8)).unwrap_or(end);
            beats.push((LANDED, Beat::LargestTile { cell, exponent }));
        }
        beats.extend(after.is_over().then_some((1.0, Beat::End)));
        beats
    }

    /// A letter for each cell, from `a` to `y`.
    fn write_move(chain: &Chain) -> String {
        chain.iter().map(|&cell| char::from(b'a' + cell as u8)).collect()
    }

    fn read_move(word: &str) -> Option<Chain> {
        word.bytes().map(|letter| Some(usize::from(letter.wrapping_sub(b'a'))).filter(|&cell| cell < CELLS)).collect()
    }

    fn record(records: &mut Records, turn: &Turn<Self>, merge: &Merge) {
        records.enter(turn, merge);
    }

    fn check(records: &Records) -> Result<(), Damage> {
        records.check()
    }

    fn search(&self) -> Lookahead {
        match self.top.zip(self.left) {
            Some((top, left)) => Lookahead::climbing(self.board, Climbing { top, left }),
            None => Lookahead::new(self.board),
        }
    }

    fn describe(&self, chain: &Chain) -> Text {
        let cell = |cell: &usize| text!(chain_hint_cell, row = cell / SIZE + 1, column = cell % SIZE + 1);
        text!(chain_hint, cells = list(chain.iter().map(cell)))
    }

    /// Cells are counted from zero, row by row, as a link lists them.
    fn spell(plan: &[Chain]) -> String {
        plan.first().map_or("none".into(), |chain| chain.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
    }
}
