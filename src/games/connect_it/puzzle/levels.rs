//! The hundred levels, in their chapters. They are counted from one.

use crate::games::connect_it::board::{Board, CELLS};
use crate::words::{Message, message};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

pub const PER_CHAPTER: usize = 10;
pub const COUNT: usize = CHAPTERS.len() * PER_CHAPTER;

pub struct Chapter {
    pub name: Message,
    pub idea: Message,
}

pub const CHAPTERS: [Chapter; 10] = [
    Chapter { name: message!(chapter_pairs), idea: message!(chapter_pairs_idea) },
    Chapter { name: message!(chapter_fours), idea: message!(chapter_fours_idea) },
    Chapter { name: message!(chapter_landing), idea: message!(chapter_landing_idea) },
    Chapter { name: message!(chapter_falling), idea: message!(chapter_falling_idea) },
    Chapter { name: message!(chapter_waste), idea: message!(chapter_waste_idea) },
    Chapter { name: message!(chapter_order), idea: message!(chapter_order_idea) },
    Chapter { name: message!(chapter_digging), idea: message!(chapter_digging_idea) },
    Chapter { name: message!(chapter_splitting), idea: message!(chapter_splitting_idea) },
    Chapter { name: message!(chapter_detours), idea: message!(chapter_detours_idea) },
    Chapter { name: message!(chapter_mastery), idea: message!(chapter_mastery_idea) },
];

pub struct Level {
    pub board: Board,
    pub fewest_moves: u32,
}

static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| include_str!("levels.txt").split("\nlevel ").skip(1).filter_map(read).collect());

/// The rest of its first line, and its rows less the empty ones.
fn read(text: &str) -> Option<Level> {
    let (heading, rows) = text.split_once('\n')?;
    let mut board = Board([0; CELLS]);
    for (cell, value) in board.0.iter_mut().rev().zip(rows.split_whitespace().rev()) {
        *cell = value.parse::<u32>().map_or(0, |value| value.ilog2() as u8);
    }
    Some(Level { board, fewest_moves: heading.split(' ').nth(2)?.parse().ok()? })
}

pub fn level(number: usize) -> Option<&'static Level> {
    LEVELS.get(number.checked_sub(1)?)
}

/// Of a level that there is.
pub fn chapter_of(number: usize) -> &'static Chapter {
    &CHAPTERS[chapter_index(number)]
}

pub fn chapter_index(number: usize) -> usize {
    (number - 1) / PER_CHAPTER
}

/// Those of the chapter with this index.
pub fn numbers_in(chapter: usize) -> RangeInclusive<usize> {
    chapter * PER_CHAPTER + 1..=(chapter + 1) * PER_CHAPTER
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_it::puzzle::solver::Solver;
    use crate::session::rules::Search;
    use std::hash::Hasher;

    #[test]
    fn each_is_solved_in_just_its_fewest_moves() {
        assert_eq!((LEVELS.len(), LEVELS[0].fewest_moves), (COUNT, 1));
        for (Level { board, fewest_moves }, number) in LEVELS.iter().zip(1..) {
            assert_eq!(Board::try_from(String::from(*board)).ok(), Some(*board), "level {number}");
            let solution = Solver::new(*board).finish();
            let end = solution.iter().fold(*board, |board, chain| board.merge(chain, 1).unwrap().0);
            assert_eq!((end.tiles(), solution.len() as u32), (1, *fewest_moves), "level {number}");
        }
    }

    #[test]
    fn they_stay_as_released() {
        let mut hasher = fnv::FnvHasher::default();
        LEVELS.iter().for_each(|level| hasher.write(&level.board.0));
        assert_eq!(hasher.finish(), 12_325_412_532_554_837_185);
    }
}
