//! More puzzles: a seed gives a grade and a board of that grade. Neither may ever change.

use super::backwards;
use super::players::{has_few_chains, wins_by_habit};
use crate::basics::random::{Random, draw};
use crate::games::connect_it::board::Board;
use crate::words::{Message, message};
use rand::{Rng, RngExt};
use std::ops::RangeInclusive;

const LENGTHS: [usize; 6] = [2, 2, 2, 2, 3, 4];
/// A board is graded by so many games. Its exact odds would take too long.
const GAMES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

    pub fn of(seed: u64) -> Grade {
        Grade::ALL[(seed % 3) as usize]
    }

    /// It is small, for a short link.
    pub fn new_seed(self, random: &mut Random) -> u64 {
        u64::from(random.next_u32()) * 3 + self as u64
    }

    pub fn name(self) -> Message {
        match self {
            Grade::Easy => message!(grade_easy),
            Grade::Medium => message!(grade_medium),
            Grade::Hard => message!(grade_hard),
        }
    }

    pub fn tiles(self) -> RangeInclusive<u32> {
        match self {
            Grade::Easy => 6..=8,
            Grade::Medium => 9..=11,
            Grade::Hard => 12..=14,
        }
    }

    /// How many of the games the habit wins.
    fn wins(self) -> RangeInclusive<usize> {
        match self {
            Grade::Easy => 12..=GAMES,
            Grade::Medium => 3..=8,
            Grade::Hard => 0..=0,
        }
    }

    fn fits(self, board: &Board, random: &mut Random) -> bool {
        // As a chain of iterators, this takes LLVM minutes to optimise.
        let mut wins = 0;
        for _ in 0..GAMES {
            wins += usize::from(wins_by_habit(board, random));
            if wins > *self.wins().end() {
                return false;
            }
        }
        self.wins().contains(&wins)
    }
}

/// It can be won, since it is built backwards.
pub fn deal(seed: u64) -> Board {
    let (grade, mut random) = (Grade::of(seed), draw(seed).0);
    let tiles = random.random_range(grade.tiles()) as usize;
    loop {
        let board = backwards::build(tiles, &LENGTHS, &mut random);
        if has_few_chains(&board) && grade.fits(&board, &mut random) {
            return board;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_it::puzzle::solver::Solver;
    use crate::session::rules::Search;

    #[test]
    fn each_deal_has_a_hint_and_each_grade_is_harder_than_the_last() {
        let mut wins = [0; 3];
        for seed in (0..297).chain(u64::MAX - 2..=u64::MAX) {
            let (board, grade) = (deal(seed), Grade::of(seed));
            assert!(!Solver::new(board).finish().is_empty(), "seed {seed}");
            assert!(grade.tiles().contains(&(board.tiles() as u32)));
            assert_eq!(Grade::of(grade.new_seed(&mut draw(seed).0)), grade);
            let mut luck = draw(!seed).0;
            wins[grade as usize] += (0..50).filter(|_| wins_by_habit(&board, &mut luck)).count();
        }
        assert!(wins[0] > 2 * wins[1] && wins[1] > 3 * wins[2], "{wins:?}");
    }

    #[test]
    fn a_seed_gives_the_same_board_for_ever() {
        let mut hasher = fnv::FnvHasher::default();
        (0..90).for_each(|seed| std::hash::Hasher::write(&mut hasher, &deal(seed).0));
        assert_eq!(std::hash::Hasher::finish(&hasher), 3_487_859_280_855_698_192);
    }
}
