//! The search that plays each day's par. It is frozen: a change to any number or step here would rewrite past stars.
//! The hint has a search of its own, which is free to improve; the rules and the order of
//! chains, which both use, are not. `tests/released` pins its results.

use crate::games::connect_it::board::{Board, CELLS, Chain, NEIGHBOURS, cells_in, merged};
use crate::games::connect_it::chains::{cells_by_exponent, for_each_chain};
use crate::games::tiles;

const DEPTH: usize = 4;
const WIDTH: usize = 12;
/// From each cell: for the first move, and for later ones.
const FIRST_CHAINS: usize = 48;
const LATER_CHAINS: usize = 12;
const DISCOUNT: f32 = 0.92;
/// The shares of a tile's value that count as within reach.
const BESIDE_AN_EQUAL: f32 = 0.6;
const NEAR_AN_EQUAL: f32 = 0.2;
const BESIDE_ITS_DOUBLE: f32 = 0.12;
/// This alone decides no move.
const NODES_PER_SLICE: usize = 400;

#[derive(Clone)]
struct Line {
    board: Board,
    first: Chain,
    gained: f32,
    /// `gained`, and what is within reach on `board`.
    worth: f32,
}

/// A beam over the tiles that are on the board.
pub struct ParSearch {
    open: Vec<Line>,
    /// One move longer than those that are open, best first.
    next: Vec<Line>,
    depth: usize,
    /// What a point counts for at this depth.
    weight: f32,
    best: Option<Line>,
}

fn within_reach(board: &Board) -> f32 {
    let sets = cells_by_exponent(board);
    let mut sum = 0.0;
    for cell in (0..CELLS).filter(|&cell| board.0[cell] != 0) {
        let exponent = usize::from(board.0[cell]);
        let equals = sets[exponent] & !(1 << cell);
        let mut share = 0.0;
        if equals & NEIGHBOURS[cell] != 0 {
            share += BESIDE_AN_EQUAL;
        } else if cells_in(equals).any(|other| NEIGHBOURS[other] & NEIGHBOURS[cell] != 0) {
            share += NEAR_AN_EQUAL;
        }
        if sets[exponent + 1] & NEIGHBOURS[cell] != 0 {
            share += BESIDE_ITS_DOUBLE;
        }
        sum += share * tiles::value(board.0[cell]) as f32;
    }
    sum
}

impl ParSearch {
    pub fn new(board: Board) -> ParSearch {
        let root = Line { board, first: Chain::new(), gained: 0.0, worth: 0.0 };
        ParSearch { open: vec![root], next: Vec::new(), depth: 0, weight: 1.0, best: None }
    }

    /// Works for a part of a frame, and gives the chain once it is found.
    pub fn advance(&mut self) -> Option<Chain> {
        let mut nodes = 0;
        while nodes < NODES_PER_SLICE {
            if let Some(line) = self.open.pop() {
                nodes += self.extend(&line);
                continue;
            }
            self.deepen();
            if self.depth == DEPTH || self.open.is_empty() {
                return self.best.take().map(|line| line.first);
            }
        }
        None
    }

    /// Returns how many boards it looked at.
    fn extend(&mut self, line: &Line) -> usize {
        let mut nodes = 1;
        let limit = if self.depth == 0 { FIRST_CHAINS } else { LATER_CHAINS };
        for_each_chain(&line.board, limit, &mut |chain, set| {
            nodes += 1;
            let end = chain[chain.len() - 1];
            let board = line.board.collapse(set, end, 0).0;
            let gained = line.gained + self.weight * tiles::value(merged(line.board.0[end], chain.len())) as f32;
            let worth = gained + self.weight * within_reach(&board);
            let rank = self.next.partition_point(|other| other.worth >= worth);
            if rank < WIDTH && self.next[..rank].iter().all(|other| other.board != board) {
                let first = if self.depth == 0 { chain } else { &line.first };
                self.next.insert(rank, Line { board, first: first.to_vec(), gained, worth });
                self.next.truncate(WIDTH);
            }
        });
        nodes
    }

    fn deepen(&mut self) {
        self.open = std::mem::take(&mut self.next);
        if let Some(leader) = self.open.first()
            && self.best.as_ref().is_none_or(|best| leader.worth > best.worth)
        {
            self.best = Some(leader.clone());
        }
        self.depth += 1;
        self.weight *= DISCOUNT;
    }
}
