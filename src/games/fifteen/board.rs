//! The stones, and which orders of them can be solved.

use crate::basics::direction::{Direction, neighbour};
use crate::basics::random::Random;
use crate::link::board::{BoardError, format_values, parse_values, side_of};
use crate::save::damage::Rejection;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 3..=5;

/// Stones row by row, with zero for the gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(pub Vec<u8>);

/// The way that stones move, and how many do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Push {
    pub direction: Direction,
    pub stones: u32,
}

impl Board {
    pub fn solved(size: usize) -> Board {
        Board((1..(size * size) as u8).chain([0]).collect())
    }

    /// Drawing again, rather than repairing, keeps all solvable boards equally likely.
    pub fn deal(size: usize, random: &mut Random) -> Board {
        let mut board = Board::solved(size);
        while board.is_solved() || !board.is_solvable() {
            for last in 1..board.0.len() {
                board.0.swap(last, random.random_range(0..=last as u32) as usize);
            }
        }
        board
    }

    pub fn from_values(values: &[u128]) -> Result<Board, BoardError> {
        side_of(values.len(), SIZES)?;
        if let Some(missing) = (0..values.len() as u128).find(|stone| !values.contains(stone)) {
            return Err(BoardError::MissingNumber { missing, most: values.len() - 1 });
        }
        let board = Board(values.iter().map(|&stone| stone as u8).collect());
        if board.is_solvable() { Ok(board) } else { Err(BoardError::Unsolvable) }
    }

    pub fn values(&self) -> Vec<u128> {
        self.0.iter().map(|&stone| stone.into()).collect()
    }

    pub fn size(&self) -> usize {
        self.0.len().isqrt()
    }

    pub fn cell_of(&self, stone: u8) -> usize {
        self.0.iter().position(|&other| other == stone).unwrap_or(0)
    }

    pub fn is_in_place(&self, cell: usize) -> bool {
        usize::from(self.0[cell]) == cell + 1
    }

    pub fn is_solved(&self) -> bool {
        (0..self.0.len() - 1).all(|cell| self.is_in_place(cell))
    }

    /// A move along a row changes no inversion, and one across rows passes `size - 1` stones. So this sum keeps its parity.
    pub fn is_solvable(&self) -> bool {
        let smaller_later =
            |(cell, &stone): (usize, &u8)| self.0[cell..].iter().filter(|&&later| (1..stone).contains(&later)).count();
        let (inversions, size) = (self.0.iter().enumerate().map(smaller_later).sum::<usize>(), self.size());
        (inversions + (size - 1) * (size - 1 - self.cell_of(0) / size)).is_multiple_of(2)
    }

    /// The cell of the stone that would move in `direction`.
    pub fn mover(&self, direction: Direction) -> Option<usize> {
        neighbour(self.cell_of(0), direction.opposite().step(), self.size())
    }

    pub fn push(&self, push: Push) -> Option<Board> {
        let mut board = self.clone();
        for _ in 0..push.stones {
            let (gap, stone) = (board.cell_of(0), board.mover(push.direction)?);
            board.0.swap(gap, stone);
        }
        Some(board)
    }

    /// The number on that stone, or zero if there is none.
    pub fn moving_stone(&self, direction: Direction) -> u8 {
        self.mover(direction).map_or(0, |cell| self.0[cell])
    }

    /// What a tap on `cell` does: if it is in line with the gap, it slides all stones from there to the gap.
    pub fn push_from(&self, cell: usize) -> Option<Push> {
        Direction::ALL.into_iter().find_map(|direction| {
            let mut onwards = std::iter::successors(Some(cell), |&at| neighbour(at, direction.step(), self.size()));
            onwards
                .position(|at| self.0[at] == 0)
                .filter(|&stones| stones > 0)
                .map(|stones| Push { direction, stones: stones as u32 })
        })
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
        format_values(&board.values())
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use rand::SeedableRng;
    use std::collections::{HashMap, VecDeque};

    fn step(board: &Board, direction: Direction) -> Option<Board> {
        board.push(Push { direction, stones: 1 })
    }

    /// Every 3x3 board that slides can reach, with its distance from the solved one.
    pub fn distances() -> HashMap<Board, usize> {
        let (mut found, mut queue) = (HashMap::from([(Board::solved(3), 0)]), VecDeque::from([Board::solved(3)]));
        while let Some(board) = queue.pop_front() {
            for next in Direction::ALL.into_iter().filter_map(|direction| step(&board, direction)) {
                if !found.contains_key(&next) {
                    found.insert(next.clone(), found[&board] + 1);
                    queue.push_back(next);
                }
            }
        }
        found
    }

    fn swapped(board: &Board, a: u8, b: u8) -> Board {
        let mut other = board.clone();
        other.0.swap(board.cell_of(a), board.cell_of(b));
        other
    }

    #[test]
    fn the_rule_agrees_with_a_search_of_all_3x3_boards() {
        let reachable = distances();
        assert_eq!(reachable.len(), 181_440);
        // Swapping two stones maps them onto the other half of the 9! orders.
        assert!(reachable.keys().all(|board| board.is_solvable() && !swapped(board, 1, 2).is_solvable()));
    }

    #[test]
    fn parity_holds_for_every_row_of_the_gap() {
        let random = &mut Random::seed_from_u64(6);
        for size in [4, 5] {
            let (mut board, mut rows) = (Board::solved(size), vec![0; size]);
            for _ in 0..5000 {
                board = step(&board, Direction::ALL[random.random_range(0..4)]).unwrap_or(board);
                rows[board.cell_of(0) / size] += 1;
                assert!(board.is_solvable() && !swapped(&board, 1, random.random_range(2..15)).is_solvable());
            }
            assert!(rows.iter().all(|&visits| visits > 100));
        }
    }

    #[test]
    fn deals_are_uniform_and_never_solved() {
        let (random, mut counts) = (&mut Random::seed_from_u64(7), HashMap::<Board, f64>::new());
        for _ in 0..3 * 181_439 {
            *counts.entry(Board::deal(3, random)).or_default() += 1.0;
        }
        assert!(counts.keys().all(|board| board.is_solvable() && !board.is_solved()));
        let chi_square = counts.values().map(|count| (count - 3.0).powi(2) / 3.0).sum::<f64>()
            + (181_439 - counts.len()) as f64 * 3.0;
        assert!((chi_square - 181_438.0).abs() < 4.0 * 602.0, "{chi_square} is over four deviations off");
    }

    #[test]
    fn a_tap_slides_the_stones_between_it_and_the_gap() {
        let board = Board::solved(3);
        assert_eq!(board.push(board.push_from(6).unwrap()), Some(Board(vec![1, 2, 3, 4, 5, 6, 0, 7, 8])));
        assert_eq!(board.push_from(2), Some(Push { direction: Direction::Down, stones: 2 }));
        assert_eq!([board.push_from(4), board.push_from(8)], [None, None]);
    }
}
