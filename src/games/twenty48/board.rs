//! The board, and one traversal that slides it in all four directions.

use crate::basics::direction::Direction;
use crate::basics::random::Random;
use crate::games::tiles::{self, MAX_EXPONENT};
use crate::link::board::{BoardError, parse_values, side_of};
use crate::save::damage::Rejection;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 3..=5;

/// Exponents, row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(pub Vec<u8>);

#[derive(Clone, Debug, Default)]
pub struct Slide {
    /// Every tile's cell before and after.
    pub paths: Vec<(usize, usize)>,
    /// The cells in which two tiles became one.
    pub merged: Vec<usize>,
    pub appeared: Option<usize>,
}

/// The exponent that wins on a board of this size. 3x3 cannot hold 2048.
pub fn goal_of(size: usize) -> u8 {
    if size == 3 { 9 } else { 11 }
}

/// A 2, or one time in ten a 4.
pub fn new_tile(random: &mut Random) -> u8 {
    if random.random_range(0..10u32) == 0 { 2 } else { 1 }
}

impl Board {
    pub fn deal(size: usize, random: &mut Random) -> Board {
        let mut board = Board(vec![0; size * size]);
        board.add_tile(random);
        board.add_tile(random);
        board
    }

    pub fn from_values(values: &[u128]) -> Result<Board, BoardError> {
        side_of(values.len(), SIZES)?;
        if values.iter().all(|&value| value == 0) {
            return Err(BoardError::NoTiles);
        }
        tiles::exponents(values).map(Board)
    }

    pub fn size(&self) -> usize {
        self.0.len().isqrt()
    }

    pub fn largest(&self) -> u8 {
        self.0.iter().copied().max().unwrap_or(0)
    }

    pub fn goal(&self) -> u8 {
        goal_of(self.size())
    }

    /// In an empty cell.
    pub fn add_tile(&mut self, random: &mut Random) -> Option<usize> {
        let empty: Vec<usize> = (0..self.0.len()).filter(|&cell| self.0[cell] == 0).collect();
        let cell = *empty.get(random.random_range(0..empty.len().max(1) as u32) as usize)?;
        self.0[cell] = new_tile(random);
        Some(cell)
    }

    /// `None` if nothing moves.
    pub fn slide(&self, direction: Direction) -> Option<(Board, Slide)> {
        let size = self.size();
        let (mut board, mut slide) = (Board(vec![0; self.0.len()]), Slide::default());
        for line in 0..size {
            // Places along a line count from the edge that the tiles slide to.
            let cell = |place: usize| match direction {
                Direction::Left => line * size + place,
                Direction::Right => line * size + size - 1 - place,
                Direction::Up => place * size + line,
                Direction::Down => (size - 1 - place) * size + line,
            };
            let (mut filled, mut can_merge) = (0, false);
            for from in (0..size).map(cell).filter(|&from| self.0[from] != 0) {
                let merges = can_merge && board.0[cell(filled - 1)] == self.0[from];
                filled += usize::from(!merges);
                let to = cell(filled - 1);
                board.0[to] = self.0[from] + u8::from(merges);
                can_merge = !merges && self.0[from] < MAX_EXPONENT;
                slide.paths.push((from, to));
                slide.merged.extend(merges.then_some(to));
            }
        }
        (board != *self).then_some((board, slide))
    }

    /// The automatic move: the one that frees most cells. `None` when the game is lost.
    pub fn freeing_move(&self) -> Option<Direction> {
        // Of equals the last wins, which keeps large tiles down and to the left.
        let order = [Direction::Up, Direction::Right, Direction::Left, Direction::Down];
        let freed = order.into_iter().filter_map(|direction| Some((direction, self.slide(direction)?.1.merged.len())));
        freed.max_by_key(|&(_, freed)| freed).map(|(direction, _)| direction)
    }
}

impl TryFrom<String> for Board {
    type Error = Rejection;
    fn try_from(text: String) -> Result<Board, Rejection> {
        parse_values(&text).and_then(|values| Board::from_values(&values)).map_err(Rejection::new)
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

    fn slid(row: [u128; 4], direction: Direction) -> Option<Vec<u128>> {
        let board = Board::from_values(&[&row[..], &[0; 12]].concat()).unwrap();
        board.slide(direction).map(|(after, _)| tiles::values(&after.0[..4]))
    }

    /// Turns the board until the move is to the left, and then works on plain values.
    fn naive(values: &[u128], size: usize, direction: Direction) -> Vec<u128> {
        let turn = |values: Vec<u128>, times: usize| {
            (0..times).fold(values, |old, _| {
                (0..size * size).map(|cell| old[(size - 1 - cell % size) * size + cell / size]).collect()
            })
        };
        let turns = [3, 1, 0, 2][direction as usize];
        let mut result = Vec::new();
        for row in turn(values.to_vec(), turns).chunks(size) {
            let mut row: Vec<u128> = row.iter().copied().filter(|&value| value != 0).collect();
            let mut index = 0;
            while index + 1 < row.len() {
                if row[index] == row[index + 1] {
                    row[index] += row.remove(index + 1);
                }
                index += 1;
            }
            row.resize(size, 0);
            result.extend(row);
        }
        turn(result, 4 - turns)
    }

    #[test]
    fn a_tile_merges_once_and_at_the_far_end_first() {
        assert_eq!(slid([8, 8, 16, 0], Direction::Left), Some(vec![16, 16, 0, 0]));
        assert_eq!(slid([4, 4, 4, 0], Direction::Right), Some(vec![0, 0, 4, 8]));
        assert_eq!(slid([2, 2, 2, 2], Direction::Left), Some(vec![4, 4, 0, 0]));
        assert_eq!(slid([2, 4, 0, 0], Direction::Left), None);
        assert_eq!(slid([1 << 69, 1 << 69, 0, 0], Direction::Left), None);
    }

    #[test]
    fn agrees_with_a_naive_implementation() {
        let random = &mut Random::seed_from_u64(3);
        for round in 0..6000 {
            let size = 3 + round % 3;
            let board = Board((0..size * size).map(|_| random.random_range(round as u8 % 2..5)).collect());
            let values = tiles::values(&board.0);
            let empty_after = |direction| naive(&values, size, direction).iter().filter(|&&value| value == 0).count();
            let moves: Vec<Direction> =
                Direction::ALL.into_iter().filter(|&d| naive(&values, size, d) != values).collect();
            for direction in Direction::ALL {
                let expected = moves.contains(&direction).then(|| naive(&values, size, direction));
                assert_eq!(board.slide(direction).map(|(after, _)| tiles::values(&after.0)), expected);
            }
            assert_eq!(board.freeing_move().map(empty_after), moves.into_iter().map(empty_after).max());
        }
    }

    #[test]
    fn one_new_tile_in_ten_is_a_four() {
        let random = &mut Random::seed_from_u64(4);
        let fours: usize =
            (0..5000).map(|_| Board::deal(4, random).0.iter().filter(|&&exponent| exponent == 2).count()).sum();
        assert!((900..1100).contains(&fours), "{fours} of 10,000");
    }
}
