//! The exact search: the fewest moves that leave one tile. It is A*, and can stop after any chain.

use crate::games::connect_it::board::{Board, CELLS, Chain, NEIGHBOURS, SIZE, cells_in};
use crate::games::connect_it::chains::cells_by_exponent;
use crate::session::rules::Search;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many chains it tries, and how many boards it keeps, before it gives up. The second bounds its memory.
pub const MOST_CHAINS: usize = 500_000;
pub const MOST_BOARDS: usize = 50_000;
const CHAINS_PER_SLICE: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A shortest one.
    Solution(Vec<Chain>),
    Lost,
    TooLarge,
}

/// A chain that takes no memory of its own.
#[derive(Clone, Copy, Default)]
struct Path {
    /// Five bits each, with the last one lowest.
    cells: u128,
    set: u32,
}

impl Path {
    fn to(self, cell: usize) -> Path {
        Path { cells: self.cells << 5 | cell as u128, set: self.set | 1 << cell }
    }

    fn cell(self, from_the_end: u32) -> usize {
        (self.cells >> (5 * from_the_end) & 31) as usize
    }

    fn chain(self) -> Chain {
        (0..self.set.count_ones()).rev().map(|from_the_end| self.cell(from_the_end)).collect()
    }
}

struct Reached {
    board: Board,
    moves: u8,
    /// The index of the board before it, and the chain that has led here.
    from: u32,
    by: Path,
}

/// What the search remembers until it has its answer.
#[derive(Default)]
struct Work {
    reached: Vec<Reached>,
    /// The fewest moves in which each board has been reached.
    fewest: FxHashMap<Board, u8>,
    /// Indices of boards still to be looked at, by the least moves that a solution through them has.
    open: BinaryHeap<(Reverse<u8>, u32)>,
    /// The board being looked at, its chains still to be tried, and the set and the end of each that was found.
    at: u32,
    paths: Vec<Path>,
    found: FxHashSet<(u32, usize)>,
    chains: usize,
}

pub struct Solver {
    start: Board,
    work: Work,
    answer: Option<Answer>,
}

/// No solution is shorter. `None` if it is plain that there is none.
pub fn least_moves(board: &Board) -> Option<u8> {
    if board.tiles() == 1 {
        return Some(0);
    }
    // No tile ever enters an empty column, so none can cross it.
    let columns = (0..CELLS).filter(|&cell| board.0[cell] != 0).fold(0u32, |set, cell| set | 1 << (cell % SIZE));
    if columns.count_ones() + columns.trailing_zeros() + columns.leading_zeros() != u32::BITS {
        return None;
    }
    // Each number needs a move of its own, and two tiles for it, even with all that pairs of smaller ones could make.
    let sets = cells_by_exponent(board);
    let (mut moves, mut made) = (0, 0);
    for &set in sets[..=usize::from(board.largest())].iter().skip_while(|&&set| set == 0) {
        let most = set.count_ones() + made;
        if most < 2 {
            return None;
        }
        made = most / 2;
        moves += u8::from(set != 0);
    }
    Some(moves)
}

impl Work {
    /// Gives the solution if `reached` is its end.
    fn add(&mut self, reached: Reached) -> Option<Answer> {
        let least = least_moves(&reached.board)?;
        if least == 0 {
            return Some(Answer::Solution(self.way_to(&reached)));
        }
        if self.fewest.get(&reached.board).is_none_or(|&fewest| reached.moves < fewest) {
            self.fewest.insert(reached.board, reached.moves);
            self.open.push((Reverse(reached.moves + least), self.reached.len() as u32));
            self.reached.push(reached);
        }
        None
    }

    fn way_to(&self, end: &Reached) -> Vec<Chain> {
        let (mut chains, mut reached) = (Vec::new(), end);
        while reached.moves > 0 {
            chains.insert(0, reached.by.chain());
            reached = &self.reached[reached.from as usize];
        }
        chains
    }

    /// It finds the chains of `for_each_chain`, but a step at a time, since one board can have millions.
    fn extend(&mut self, path: Path, board: &Board) {
        let end = path.cell(0);
        for next in cells_in(NEIGHBOURS[end] & !path.set).filter(|&next| board.joins(end, next)) {
            if self.found.insert((path.set, next)) {
                self.paths.push(path.to(next));
            }
        }
    }

    fn turn_to(&mut self, index: u32) {
        let Reached { board, moves, .. } = self.reached[index as usize];
        self.at = index;
        self.found.clear();
        // It may have been reached sooner since.
        if self.fewest.get(&board) == Some(&moves) {
            (0..CELLS).for_each(|cell| self.extend(Path::default().to(cell), &board));
        }
    }

    fn try_a_chain(&mut self) -> Option<Answer> {
        if self.chains >= MOST_CHAINS || self.reached.len() >= MOST_BOARDS {
            return Some(Answer::TooLarge);
        }
        let Some(path) = self.paths.pop() else {
            let Some((_, index)) = self.open.pop() else { return Some(Answer::Lost) };
            self.turn_to(index);
            return None;
        };
        self.chains += 1;
        let Reached { board, moves, .. } = self.reached[self.at as usize];
        self.extend(path, &board);
        let board = board.collapse(path.set, path.cell(0), 0).0;
        self.add(Reached { board, moves: moves + 1, from: self.at, by: path })
    }
}

impl Solver {
    pub fn new(start: Board) -> Solver {
        let mut work = Work::default();
        let answer = work.add(Reached { board: start, moves: 0, from: 0, by: Path::default() });
        Solver { start, work, answer }
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// For a part of a frame, unless it has its answer.
    pub fn work(&mut self) -> Option<&Answer> {
        if self.answer.is_none() {
            self.answer = (0..CHAINS_PER_SLICE).find_map(|_| self.work.try_a_chain());
        }
        if self.answer.is_some() {
            self.work = Work::default();
        }
        self.answer()
    }
}

impl Search<Chain> for Solver {
    fn advance(&mut self) -> Option<Vec<Chain>> {
        match self.work()? {
            Answer::Solution(chains) => Some(chains.clone()),
            Answer::Lost | Answer::TooLarge => Some(Vec::new()),
        }
    }

    fn progress(&self) -> f32 {
        (self.work.chains as f32 / MOST_CHAINS as f32).max(self.work.reached.len() as f32 / MOST_BOARDS as f32)
    }

    fn has_given_up(&self) -> bool {
        self.answer == Some(Answer::TooLarge)
    }
}
