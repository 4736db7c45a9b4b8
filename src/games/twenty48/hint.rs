//! The hint: expectimax, deepened until its budget of nodes is spent.
//!
//! A slice ends by abandoning the search. The next begins at the root again and finds the finished subtrees remembered.

use super::board::{Board, new_tile};
use super::position::Move;
use crate::basics::direction::Direction;
use crate::basics::random::Random;
use crate::games::tiles::MAX_EXPONENT;
use crate::session::rules::Search;
use rand::RngExt;
use rustc_hash::FxHashMap;

const NODES_PER_SLICE: u32 = 7000;
const MOST_SLICES: u32 = 14;
/// Another level would take several times all the nodes so far, and is begun only below this many.
const DEEPEN_BELOW: u32 = 16_000;
const MOST_DEPTH: u8 = 12;
const TABLE_BITS: u32 = 13;

// The weights are those published with Robert Xiao's 2048 player.
const EMPTY: f32 = 270.0;
const MERGEABLE: f32 = 700.0;
const DISORDER: f32 = 47.0;
const BULK: f32 = 11.0;
const DEATH: f32 = 1_600_000.0;

/// Rows, or columns: an exponent a byte, the first in the lowest.
type Lines = [u64; 5];

#[derive(Clone, Copy)]
struct PackedBoard {
    rows: Lines,
    columns: Lines,
}

/// All that the search asks of a line.
#[derive(Clone, Copy)]
struct LineFacts {
    line: u64,
    /// Slid towards its first cell, and towards its last.
    slid: [u64; 2],
    worth: f32,
}

pub struct Expectimax {
    size: usize,
    root: PackedBoard,
    table: Vec<LineFacts>,
    /// The worth of boards that await a new tile, by a hash of board and depth.
    memory: FxHashMap<u64, f32>,
    dead: f32,
    depth: u8,
    nodes: u32,
    slices: u32,
    best: Option<Direction>,
}

fn transpose(lines: &Lines) -> Lines {
    let gather = |shift: u32| {
        let byte = |line: usize| (lines[line] >> shift & 0xff) << (8 * line);
        byte(0) | byte(1) | byte(2) | byte(3) | byte(4)
    };
    [gather(0), gather(8), gather(16), gather(24), gather(32)]
}

fn scramble(bits: u64) -> u64 {
    bits.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn packed(exponents: impl Iterator<Item = u8>) -> [u8; 8] {
    let (mut line, mut filled, mut can_merge) = ([0; 8], 0, false);
    for exponent in exponents.filter(|&exponent| exponent != 0) {
        let merges = can_merge && line[filled - 1] == exponent;
        filled += usize::from(!merges);
        line[filled - 1] = exponent + u8::from(merges);
        can_merge = !merges && exponent < MAX_EXPONENT;
    }
    line
}

impl LineFacts {
    #[cold]
    fn of(line: u64, size: usize) -> LineFacts {
        let cells = &line.to_le_bytes()[..size];
        let forwards = u64::from_le_bytes(packed(cells.iter().copied()));
        let backwards = u64::from_be_bytes(packed(cells.iter().copied().rev())) >> (64 - 8 * size);

        let (mut worth, mut previous, mut in_run) = (0.0, 0, false);
        for &exponent in cells {
            let rank = f32::from(exponent);
            worth -= BULK * rank * rank * rank * rank.sqrt();
            if exponent == 0 {
                worth += EMPTY;
            } else {
                if exponent == previous {
                    worth += if in_run { MERGEABLE } else { 2.0 * MERGEABLE };
                }
                (in_run, previous) = (exponent == previous, exponent);
            }
        }
        let (mut rising, mut falling) = (0, 0);
        for pair in cells.windows(2) {
            let [first, second] = [pair[0], pair[1]].map(|exponent| u32::from(exponent).pow(4));
            (rising, falling) = (rising + second.saturating_sub(first), falling + first.saturating_sub(second));
        }
        LineFacts { line, slid: [forwards, backwards], worth: worth - DISORDER * rising.min(falling) as f32 }
    }
}

impl Expectimax {
    pub fn new(board: &Board) -> Expectimax {
        let (size, mut rows) = (board.size(), [0; 5]);
        for (cell, &exponent) in board.0.iter().enumerate() {
            rows[cell / size] |= u64::from(exponent) << (8 * (cell % size));
        }
        let (root, table) =
            (PackedBoard { rows, columns: transpose(&rows) }, vec![LineFacts::of(0, size); 1 << TABLE_BITS]);
        let memory = FxHashMap::default();
        let mut search = Expectimax { size, root, table, memory, dead: 0.0, depth: 0, nodes: 0, slices: 0, best: None };
        search.dead = search.worth(&root) - DEATH;
        search
    }

    #[inline(always)]
    fn facts(&mut self, line: u64) -> &LineFacts {
        let facts = &mut self.table[(scramble(line) >> (64 - TABLE_BITS)) as usize];
        if facts.line != line {
            *facts = LineFacts::of(line, self.size);
        }
        facts
    }

    fn worth(&mut self, board: &PackedBoard) -> f32 {
        let mut worth = 0.0;
        for index in 0..self.size {
            worth += self.facts(board.rows[index]).worth + self.facts(board.columns[index]).worth;
        }
        worth
    }

    fn slide(&mut self, board: &PackedBoard, direction: Direction) -> Option<PackedBoard> {
        let upright = matches!(direction, Direction::Up | Direction::Down);
        let (mut lines, mut moved) = (if upright { board.columns } else { board.rows }, false);
        for line in &mut lines[..self.size] {
            let slid = self.facts(*line).slid[usize::from(matches!(direction, Direction::Down | Direction::Right))];
            moved |= slid != std::mem::replace(line, slid);
        }
        let across = moved.then(|| transpose(&lines))?;
        Some(if upright {
            PackedBoard { rows: across, columns: lines }
        } else {
            PackedBoard { rows: lines, columns: across }
        })
    }

    /// The best move and its worth, with `depth` more to follow. `None` when the slice is over.
    fn choose(&mut self, board: &PackedBoard, depth: u8) -> Option<(Option<Direction>, f32)> {
        let mut best = (None, self.dead);
        for direction in Direction::ALL {
            if let Some(slid) = self.slide(board, direction) {
                self.nodes += 1;
                let worth = if depth == 0 { self.worth(&slid) } else { self.expect(&slid, depth)? };
                if best.0.is_none() || worth > best.1 {
                    best = (Some(direction), worth);
                }
            }
        }
        Some(best)
    }

    /// The mean over all tiles that may appear.
    fn expect(&mut self, board: &PackedBoard, depth: u8) -> Option<f32> {
        let key = board.rows.iter().fold(u64::from(depth), |key, &row| scramble(key.rotate_left(41) ^ row));
        if let Some(&worth) = self.memory.get(&key) {
            return Some(worth);
        }
        if self.nodes >= self.slices * NODES_PER_SLICE {
            return None;
        }
        let (size, mut sum, mut empty) = (self.size, 0.0, 0.0);
        for row in 0..size {
            for column in (0..size).filter(|column| board.rows[row] >> (8 * column) & 0xff == 0) {
                // A 4 is rare, so what follows it is looked at less deeply.
                for (exponent, chance, cost) in [(1, 0.9, 1), (2, 0.1, 2)] {
                    let mut next = *board;
                    next.rows[row] |= exponent << (8 * column);
                    next.columns[column] |= exponent << (8 * row);
                    sum += chance * self.choose(&next, depth.saturating_sub(cost))?.1;
                }
                empty += 1.0;
            }
        }
        self.memory.insert(key, sum / empty);
        Some(sum / empty)
    }
}

/// A quick player, who looks no further than its own move.
impl Expectimax {
    /// Whether it lasts so many `moves` after sliding the board this way, with `random` tiles.
    pub fn lasts(&mut self, direction: Direction, moves: u32, random: &mut Random) -> bool {
        let (mut board, mut next) = (self.root, Some(direction));
        for _ in 0..=moves {
            let Some(slid) = next.and_then(|direction| self.slide(&board, direction)) else { return false };
            board = self.with_a_new_tile(slid, random);
            next = self.choose(&board, 0).and_then(|(best, _)| best);
        }
        true
    }

    /// A board that has just slid has room for one.
    fn with_a_new_tile(&self, mut board: PackedBoard, random: &mut Random) -> PackedBoard {
        let rows = board.rows;
        let cells = (0..self.size).flat_map(|row| (0..self.size).map(move |column| (row, column)));
        let mut empty = cells.filter(|&(row, column)| rows[row] >> (8 * column) & 0xff == 0);
        let place = random.random_range(0..(empty.clone().count() as u32).max(1));
        if let Some((row, column)) = empty.nth(place as usize) {
            let exponent = u64::from(new_tile(random));
            board.rows[row] |= exponent << (8 * column);
            board.columns[column] |= exponent << (8 * row);
        }
        board
    }
}

impl Search<Move> for Expectimax {
    fn advance(&mut self) -> Option<Vec<Move>> {
        self.slices += 1;
        let mut done = self.slices == MOST_SLICES;
        while let Some((best, _)) = self.choose(&self.root.clone(), self.depth) {
            (self.best, self.depth) = (best, self.depth + 1);
            if self.nodes >= DEEPEN_BELOW || self.depth > MOST_DEPTH {
                done = true;
                break;
            }
        }
        done.then(|| self.best.into_iter().map(Move::Slide).collect())
    }

    fn progress(&self) -> f32 {
        self.slices as f32 / MOST_SLICES as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;

    #[test]
    fn slides_as_the_rules_do_and_hints_only_moves_that_move() {
        let random = &mut Random::seed_from_u64(5);
        for round in 0..90 {
            let (size, least) = (3 + round % 3, [0, 1, 66][round / 3 % 3]);
            let board = Board((0..size * size).map(|_| random.random_range(least..least + 4)).collect());
            let mut search = Expectimax::new(&board);
            for direction in Direction::ALL {
                let expected = board.slide(direction).map(|(after, _)| Expectimax::new(&after).root.rows);
                assert_eq!(search.slide(&search.root.clone(), direction).map(|board| board.rows), expected);
            }
            let hinted =
                search.finish().first().map(|&chosen| matches!(chosen, Move::Slide(way) if board.slide(way).is_some()));
            assert_eq!(hinted, board.freeing_move().map(|_| true));
        }
    }
}
