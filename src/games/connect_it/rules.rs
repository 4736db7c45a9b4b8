//! Connect-it!, as the session sees it.

use super::board::{Board, CELLS, Chain, Merge, SIZE, merged};
use super::position::{ModeRules, Position};

use crate::basics::random::Random;
use crate::basics::timing::{Stage, Timing};

use crate::games::tiles;
use crate::link::{Link, LinkError};

use crate::session::beat::{Beat, Timed};
use crate::session::mode::ModeInfo;
use crate::session::rules::{Animated, Hinted, Linkable, Rules, Saveable};
use crate::session::turn::Turn;
use crate::words::format::list;
use crate::words::{Text, text};
use std::ops::RangeInclusive;

/// Shares of a move's animation: when the new tile swells, and when it has fallen.
const MERGED: f32 = 0.26;
const LANDED: f32 = 0.66;

impl<S: ModeRules> Rules for Position<S> {
    type Move = Chain;
    type Change = Merge;
    const MODE: ModeInfo = S::MODE;
    const SIZES: RangeInclusive<usize> = S::SIZES;
    const DEFAULT_SIZE: usize = *S::SIZES.end();

    fn deal(size: usize, random: &mut Random) -> Self {
        Position { state: S::of_size(size), ..Position::new(Board::deal(random)) }
    }

    fn size(&self) -> usize {
        self.state.size()
    }

    fn names_of(size: usize) -> Option<(String, Text)> {
        S::names_of(size)
    }

    fn values(&self) -> Vec<u128> {
        tiles::values(&self.board.0)
    }

    fn play(&self, chain: &Chain, random: &mut Random) -> Option<(Self, Merge)> {
        let &end = chain.last().filter(|_| !self.is_out_of_moves())?;
        let state = self.state.after(merged(self.board.0[end], chain.len()));
        let (board, merge) = match S::REFILLS {
            true => self.board.play(chain, state.floor(), random)?,
            false => self.board.merge(chain, state.floor())?,
        };
        let score = self.score.saturating_add(tiles::value(merge.made));
        Some((Position { board, score, state }, merge))
    }

    /// With new tiles only a link can give a board without a move. Without them such a board waits for Undo.
    fn is_over(&self) -> bool {
        self.is_out_of_moves() || self.is_win() || (S::REFILLS && !self.board.has_move())
    }

    fn is_win(&self) -> bool {
        self.board.tiles() == 1
    }
}

impl<S: ModeRules> Saveable for Position<S> {
    type Records = S::Records;
    type Diary = S::Diary;

    /// Only a game without an end can be stuck, since only that takes a link's board.
    fn is_valid(&self) -> bool {
        let is_filled = !S::REFILLS || self.board.tiles() == CELLS;
        is_filled && self.state.is_valid() && (self.state.moves_left().is_none() || self.board.has_move())
    }

    /// A letter for each cell, from `a` to `y`.
    fn write_move(chain: &Chain) -> String {
        chain.iter().map(|&cell| char::from(b'a' + cell as u8)).collect()
    }

    fn read_move(word: &str) -> Option<Chain> {
        let cell = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
        word.bytes().map(|letter| Some(cell(letter)).filter(|&cell| cell < CELLS)).collect()
    }

    fn record(records: &mut Self::Records, turn: &Turn<Self>, merge: &Merge) {
        S::record(records, turn, merge);
    }

    fn conclude(diary: &mut S::Diary, turn: &Turn<Self>) {
        S::conclude(diary, turn);
    }

    fn outcome(turn: &Turn<Self>) -> Option<(u8, u128)> {
        S::outcome(&turn.position)
    }

    fn merit(turn: &Turn<Self>) -> (u8, u128) {
        S::merit(&turn.position)
    }

    fn is_guest(turn: &Turn<Self>) -> bool {
        S::is_guest(turn)
    }
}

impl<S: ModeRules> Animated for Position<S> {
    const TIMING: Timing =
        Timing { milliseconds: 500.0, stages: &[(Stage::Collapse, 0.38), (Stage::Fall, 0.72), (Stage::Growth, 1.0)] };

    fn beats(&self, after: &Self, merge: &Merge) -> Vec<Timed> {
        let (end, exponent) = (merge.chain[merge.chain.len() - 1], merge.made);
        let mut beats = vec![(MERGED, Beat::Merge { exponent, tiles: merge.chain.len() })];
        if S::REFILLS {
            beats.push((MERGED, Beat::Points { cell: end, points: tiles::value(exponent), milliseconds: 365.0 }));
        }
        if self.next_goal().is_some_and(|goal| exponent >= goal) {
            let cell = merge.sources.iter().position(|&source| source == Some(end as u8)).unwrap_or(end);
            beats.push((LANDED, Beat::LargestTile { cell, exponent }));
        }
        if after.is_win() {
            beats.push((LANDED, Beat::Win));
        } else if after.is_over() || !after.board.has_move() {
            beats.push((1.0, Beat::End));
        }
        beats
    }
}

impl<S: ModeRules> Hinted for Position<S> {
    type Search = S::Search;

    fn search(&self) -> S::Search {
        S::search(self)
    }

    fn describe(&self, chain: &Chain) -> Text {
        let cell = |cell: &usize| text!(chain_hint_cell, row = cell / SIZE + 1, column = cell % SIZE + 1);
        text!(chain_hint, cells = list(chain.iter().map(cell)))
    }

    /// Cells are counted from zero, row by row, as a link lists them.
    fn spell(&self, plan: &[Chain]) -> String {
        if plan.is_empty() && !self.is_win() {
            return "none".into();
        }
        let spell = |chain: &Chain| Vec::from_iter(chain.iter().map(usize::to_string)).join(",");
        Vec::from_iter(plan.iter().map(spell)).join(" ")
    }
}

impl<S: ModeRules> Linkable for Position<S> {
    fn from_link(link: &Link) -> Result<Option<Self>, LinkError> {
        S::position_of(link)
    }

    fn size_in(link: &Link) -> usize {
        S::size_in(link)
    }
}
