//! The hint: a beam search a few moves deep, over the tiles that are there. New tiles are unknown and join nothing.

use super::board::{Board, Chain};
use super::chains::for_each_chain;
use super::outlook::{DISCOUNT, MOVE_WORTH, foresee, prospects, value};
use super::position::ModeRules;
use crate::session::rules::Search;

const DEPTH: usize = 4;
const WIDTH: usize = 12;
/// A board of equal tiles has billions of chains; these many are tried from each cell.
const CHAINS_PER_START: usize = 48;
const NODES_PER_SLICE: usize = 400;

#[derive(Clone)]
struct Line<S> {
    state: S,
    board: Board,
    first: Chain,
    gained: f32,
    /// `gained`, and the prospects of `board`.
    worth: f32,
}

/// It clears tiles as its mode does, values the moves earned, and stops where the moves run out.
pub struct Lookahead<S> {
    /// Lines of `depth` moves that are still to be extended.
    open: Vec<Line<S>>,
    /// The best of one move more, best first.
    next: Vec<Line<S>>,
    depth: usize,
    best: Option<Line<S>>,
}

impl<S: ModeRules> Lookahead<S> {
    pub fn new(board: Board, state: S) -> Self {
        let root = Line { board, state, first: Vec::new(), gained: 0.0, worth: 0.0 };
        Lookahead { open: vec![root], next: Vec::new(), depth: 0, best: None }
    }

    /// Returns how many boards it looked at.
    fn extend(&mut self, line: &Line<S>) -> usize {
        if line.state.moves_left() == Some(0) {
            return 1;
        }
        let weight = (0..self.depth).fold(1.0, |weight, _| weight * DISCOUNT);
        let (limit, mut nodes) = (if self.depth == 0 { CHAINS_PER_START } else { CHAINS_PER_START / 4 }, 1);
        for_each_chain(&line.board, limit, &mut |chain, set| {
            nodes += 1;
            let (board, state, made) = foresee(&line.board, &line.state, chain, set);
            let earned =
                state.moves_left().zip(line.state.moves_left()).map_or(0, |(after, before)| after + 1 - before);
            let gained = line.gained + weight * (value(made) + earned as f32 * MOVE_WORTH * value(state.floor()));
            let has_ended = state.moves_left() == Some(0);
            let worth = if has_ended { gained } else { gained + weight * prospects(&board) };
            let rank = self.next.partition_point(|other| other.worth >= worth);
            if rank < WIDTH && self.next[..rank].iter().all(|other| other.board != board) {
                let first = if self.depth == 0 { chain.to_vec() } else { line.first.clone() };
                self.next.insert(rank, Line { board, state, first, gained, worth });
                self.next.truncate(WIDTH);
            }
        });
        nodes
    }
}

impl<S: ModeRules> Search<Chain> for Lookahead<S> {
    fn advance(&mut self) -> Option<Vec<Chain>> {
        let mut nodes = 0;
        while nodes < NODES_PER_SLICE {
            if let Some(line) = self.open.pop() {
                nodes += self.extend(&line);
                continue;
            }
            if let Some(line) =
                self.next.first().filter(|line| self.best.as_ref().is_none_or(|best| line.worth > best.worth))
            {
                self.best = Some(line.clone());
            }
            self.open = std::mem::take(&mut self.next);
            self.depth += 1;
            if self.depth == DEPTH || self.open.is_empty() {
                return Some(self.best.take().map(|line| line.first).into_iter().collect());
            }
        }
        None
    }

    fn progress(&self) -> f32 {
        (self.depth as f32 + 1.0 - self.open.len() as f32 / WIDTH as f32) / DEPTH as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_it::board::CELLS;
    use crate::games::connect_it::climb::rules::ClimbState;
    use crate::games::connect_it::endless::EndlessState;

    #[test]
    fn a_board_of_equal_tiles_takes_few_slices() {
        let mut search = Lookahead::new(Board([3; CELLS]), EndlessState {});
        let slices = (1..).find(|_| search.advance().is_some()).unwrap();
        assert!(slices <= 18, "{slices}");
    }

    #[test]
    fn with_a_climbs_last_move_it_makes_the_tile_that_earns_more() {
        let mut board = Board(std::array::from_fn(|cell| 1 + (cell % 2 + 2 * (cell / 5 % 2)) as u8));
        // Merging the 64s first would bring three 128s together with the fourth.
        for (cell, exponent) in [(20, 7), (21, 7), (22, 7), (23, 6), (24, 6)] {
            board.0[cell] = exponent;
        }
        assert_eq!(
            Lookahead::new(board, ClimbState { top: 7, left: 9, ..Default::default() }).finish(),
            [vec![24, 23]]
        );
        assert!(Lookahead::new(board, ClimbState { top: 7, left: 1, ..Default::default() }).finish()[0].contains(&21));
    }

    #[test]
    fn ends_a_chain_where_the_next_merge_is() {
        let mut board = Board(std::array::from_fn(|cell| 1 + (cell % 2 + 2 * (cell / 5 % 2)) as u8));
        (board.0[21], board.0[22], board.0[20]) = (8, 8, 9);
        assert_eq!(Lookahead::new(board, EndlessState {}).finish(), [vec![22, 21]]);
        (board.0[20], board.0[23]) = (1, 9);
        assert_eq!(Lookahead::new(board, EndlessState {}).finish(), [vec![21, 22]]);
    }
}
