//! The five-by-five board and its rules.

use crate::basics::random::Random;
use crate::games::tiles::{self, MAX_EXPONENT};
use crate::link::board::{BoardError, parse_values, side_of};
use crate::save::damage::Rejection;
use rand::RngExt;
use serde::{Deserialize, Serialize};

pub const SIZE: usize = 5;
pub const CELLS: usize = SIZE * SIZE;

/// Cells in the order they were joined.
pub type Chain = Vec<usize>;

/// Exponents, row by row, with zero for an empty cell. Those lie above the tiles, where no new ones come or a search
/// cannot know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(pub [u8; CELLS]);

#[derive(Clone, Debug)]
pub struct Merge {
    pub chain: Chain,
    /// The exponent of the tile made.
    pub made: u8,
    /// For each cell afterwards, the cell its tile fell from; `None` for a new tile.
    pub sources: [Option<u8>; CELLS],
    /// The cells whose tiles were cleared for being too small, as bits.
    pub cleared: u32,
}

/// For each cell, those that share a side or a corner with it, as bits.
pub const NEIGHBOURS: [u32; CELLS] = {
    let (mut sets, mut pair) = ([0; CELLS], 0);
    while pair < CELLS * CELLS {
        let (a, b) = (pair / CELLS, pair % CELLS);
        if a != b && (a % SIZE).abs_diff(b % SIZE) <= 1 && (a / SIZE).abs_diff(b / SIZE) <= 1 {
            sets[a] |= 1 << b;
        }
        pair += 1;
    }
    sets
};

pub fn cells_in(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// Cells as bits.
pub fn set_of(cells: &[usize]) -> u32 {
    cells.iter().fold(0, |set, cell| set | 1 << cell)
}

/// The largest power of two within the sum of `count` tiles.
pub fn merged(exponent: u8, count: usize) -> u8 {
    (exponent + count.ilog2() as u8).min(MAX_EXPONENT)
}

fn random_cell(set: u32, random: &mut Random) -> usize {
    cells_in(set).nth(random.random_range(0..set.count_ones()) as usize).unwrap_or(0)
}

fn new_tile(floor: u8, random: &mut Random) -> u8 {
    random.random_range(1..=5u32) as u8 + floor - 1
}

impl Board {
    /// The exponent of its largest tile.
    pub fn largest(&self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    pub fn deal(random: &mut Random) -> Board {
        Board(std::array::from_fn(|_| new_tile(1, random))).with_pair((1 << CELLS) - 1, 3, random)
    }

    /// Unless there is a move, makes `count` picks among the `changeable` cells equal to a neighbour.
    fn with_pair(mut self, changeable: u32, count: usize, random: &mut Random) -> Board {
        if !self.has_move() {
            for _ in 0..count {
                let cell = random_cell(changeable, random);
                self.0[cell] = self.0[random_cell(NEIGHBOURS[cell], random)];
            }
        }
        self
    }

    /// A full one.
    pub fn from_values(values: &[u128]) -> Result<Board, BoardError> {
        side_of(values.len(), SIZE..=SIZE)?;
        if values.contains(&0) { Err(BoardError::EmptyCell) } else { Board::with_empty_cells(values) }
    }

    pub fn with_empty_cells(values: &[u128]) -> Result<Board, BoardError> {
        side_of(values.len(), SIZE..=SIZE)?;
        let exponents = tiles::exponents(values)?;
        let board = Board(std::array::from_fn(|cell| exponents[cell]));
        match (0..CELLS - SIZE).find(|&cell| board.0[cell] != 0 && board.0[cell + SIZE] == 0) {
            Some(cell) => Err(BoardError::FloatingTile { row: cell / SIZE + 1, column: cell % SIZE + 1 }),
            None if board.tiles() == 0 => Err(BoardError::NoTiles),
            None => Ok(board),
        }
    }

    /// How many there are.
    pub fn tiles(&self) -> usize {
        self.0.iter().filter(|&&exponent| exponent != 0).count()
    }

    pub fn joins(&self, from: usize, to: usize) -> bool {
        NEIGHBOURS[from] >> to & 1 == 1 && self.0[from] == self.0[to] && self.0[from] != 0
    }

    /// Whether an equal tile touches the one in `cell`.
    pub fn has_twin(&self, cell: usize) -> bool {
        cells_in(NEIGHBOURS[cell]).any(|other| self.joins(cell, other))
    }

    pub fn has_move(&self) -> bool {
        (0..CELLS).any(|cell| self.has_twin(cell))
    }

    /// The cells outside `set` that hold a tile below `floor`, as bits.
    pub fn below(&self, floor: u8, set: u32) -> u32 {
        (0..CELLS).filter(|&cell| (1..floor).contains(&self.0[cell])).fold(0, |cells, cell| cells | 1 << cell) & !set
    }

    /// Merges the cells of `set` into `end`, empties the `cleared` ones and lets the rest fall, leaving the top empty. Also
    /// gives the sources.
    pub fn collapse(mut self, set: u32, end: usize, cleared: u32) -> (Board, [Option<u8>; CELLS]) {
        self.0[end] = merged(self.0[end], set.count_ones() as usize);
        let gone = set & !(1 << end) | cleared;
        let mut fallen = Board([0; CELLS]);
        let mut sources = [None; CELLS];
        for column in 0..SIZE {
            let upwards = || (0..SIZE).rev().map(|row| row * SIZE + column);
            for (from, to) in upwards().filter(|&cell| gone >> cell & 1 == 0).zip(upwards()) {
                fallen.0[to] = self.0[from];
                sources[to] = Some(from as u8);
            }
        }
        (fallen, sources)
    }

    /// `None` unless `chain` is two or more different cells, each joining the next. Tiles below `floor` are cleared.
    pub fn merge(&self, chain: &[usize], floor: u8) -> Option<(Board, Merge)> {
        let set = set_of(chain);
        let &[.., _, end] = chain else { return None };
        if set.count_ones() as usize != chain.len() || !chain.windows(2).all(|pair| self.joins(pair[0], pair[1])) {
            return None;
        }
        let made = merged(self.0[end], chain.len());
        let cleared = self.below(floor, set);
        let (board, sources) = self.collapse(set, end, cleared);
        Some((board, Merge { chain: chain.to_vec(), made, sources, cleared }))
    }

    /// The same, and new tiles from `floor` on fill the top.
    pub fn play(&self, chain: &[usize], floor: u8, random: &mut Random) -> Option<(Board, Merge)> {
        let (mut board, merge) = self.merge(chain, floor)?;
        let mut refilled = 0;
        for cell in (0..CELLS).filter(|&cell| merge.sources[cell].is_none()) {
            board.0[cell] = new_tile(floor, random);
            refilled |= 1 << cell;
        }
        Some((board.with_pair(refilled, 1, random), merge))
    }
}

impl TryFrom<String> for Board {
    type Error = Rejection;
    fn try_from(text: String) -> Result<Board, Rejection> {
        parse_values(&text).and_then(|values| Board::with_empty_cells(&values)).map_err(Rejection::new)
    }
}

impl From<Board> for String {
    fn from(board: Board) -> String {
        tiles::text(&board.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;

    /// No two neighbours are equal, and no new tile equals any.
    fn barren() -> Board {
        Board(std::array::from_fn(|cell| 10 + cell as u8))
    }

    fn random_chain(board: &Board, random: &mut Random) -> Chain {
        loop {
            let mut chain = vec![random.random_range(0..CELLS)];
            loop {
                let next: Vec<usize> =
                    (0..CELLS).filter(|&to| board.joins(chain[chain.len() - 1], to) && !chain.contains(&to)).collect();
                if next.is_empty() || chain.len() > 1 && random.random_ratio(1, 5) {
                    break;
                }
                chain.push(next[random.random_range(0..next.len())]);
            }
            if chain.len() > 1 {
                return chain;
            }
        }
    }

    #[test]
    fn adjacency_is_by_side_or_corner_on_a_flat_field() {
        assert_eq!(cells_in(NEIGHBOURS[12]).collect::<Vec<_>>(), [6, 7, 8, 11, 13, 16, 17, 18]);
        assert_eq!(cells_in(NEIGHBOURS[10]).collect::<Vec<_>>(), [5, 6, 11, 15, 16]);
    }

    #[test]
    fn chains_of_fours_make_what_the_specification_says() {
        let (fours, random) = (Board([2; CELLS]), &mut Random::seed_from_u64(1));
        for (chain, made) in [(&[20, 21][..], 8), (&[20, 21, 22], 8), (&[20, 21, 22, 23], 16)] {
            assert_eq!(tiles::value(fours.play(chain, 1, random).unwrap().0.0[chain[chain.len() - 1]]), made);
        }
        for refused in [&[][..], &[3], &[4, 5], &[0, 2], &[0, 1, 0]] {
            assert!(fours.play(refused, 1, random).is_none(), "{refused:?}");
        }
        assert!(barren().play(&[0, 1], 1, random).is_none());
        assert_eq!(merged(MAX_EXPONENT, 25), MAX_EXPONENT);
    }

    #[test]
    fn a_move_always_exists_and_tiles_are_conserved() {
        for seed in 0..200 {
            let random = &mut Random::seed_from_u64(seed);
            let mut board = Board::deal(random);
            assert!(board.0.iter().all(|exponent| (1..=5).contains(exponent)));
            for _ in 0..100 {
                assert!(board.has_move());
                let chain = random_chain(&board, random);
                let (after, merge) = board.play(&chain, 1, random).unwrap();
                let (end, sum) = (chain[chain.len() - 1], tiles::value(board.0[chain[0]]) * chain.len() as u128);
                assert!(tiles::value(merge.made) <= sum && sum < 2 * tiles::value(merge.made));
                for column in 0..SIZE {
                    let cells = (column..CELLS).step_by(SIZE);
                    let stay = cells.clone().filter(|cell| *cell == end || !chain.contains(cell));
                    let kept: Vec<u8> = stay.map(|cell| if cell == end { merge.made } else { board.0[cell] }).collect();
                    assert!(cells.map(|cell| after.0[cell]).collect::<Vec<_>>().ends_with(&kept));
                }
                let unusual =
                    (0..CELLS).filter(|&cell| merge.sources[cell].is_none() && !(1..=5).contains(&after.0[cell]));
                assert!(unusual.count() <= 1, "only a repair makes a tile above 32");
                board = after;
            }
        }
    }

    #[test]
    fn a_deal_without_a_pair_has_up_to_three_cells_changed() {
        for seed in 0..500 {
            let repaired = barren().with_pair((1 << CELLS) - 1, 3, &mut Random::seed_from_u64(seed));
            assert!(repaired.has_move());
            assert!((1..=3).contains(&(0..CELLS).filter(|&cell| repaired.0[cell] != barren().0[cell]).count()));
        }
        // The first seed whose raw deal has no pair shows that dealing applies the repair.
        let raw = |seed| {
            let random = &mut Random::seed_from_u64(seed);
            Board(std::array::from_fn(|_| new_tile(1, random)))
        };
        assert!(!raw(BARREN_SEED).has_move());
        assert!(Board::deal(&mut Random::seed_from_u64(BARREN_SEED)).has_move());
    }
    const BARREN_SEED: u64 = 146_899_571;

    #[test]
    fn a_refill_without_a_pair_copies_a_neighbour_into_a_new_cell() {
        let mut board = barren();
        (board.0[12], board.0[13]) = (50, 50);
        let mut copied = std::collections::BTreeSet::new();
        for seed in 0..100 {
            let (after, _) = board.play(&[12, 13], 1, &mut Random::seed_from_u64(seed)).unwrap();
            let mut expected = board.collapse(1 << 12 | 1 << 13, 13, 0).0;
            expected.0[2] = after.0[2];
            assert_eq!(after, expected);
            copied.insert(after.0[2]);
        }
        assert_eq!(Vec::from_iter(copied), [11, 12, 13, 16, 18], "each of the new cell's neighbours, and nothing else");
    }
}
