//! A second solver, which shares no code with the first: it tries every chain of every board, a move at a time.

use super::backwards;
use super::solver::{Answer, Solver};
use crate::basics::random::draw;
use crate::games::connect_it::board::{Board, CELLS};
use crate::session::rules::Search;
use rand::RngExt;
use std::collections::HashSet;

/// Each column's values, from the bottom up.
type Columns = [Vec<u128>; 5];
/// A column and a height.
type Place = (usize, usize);

fn columns_of(board: &Board) -> Columns {
    let exponents = |column: usize| (0..5).rev().map(move |row| board.0[row * 5 + column]);
    std::array::from_fn(|column| exponents(column).filter(|&exponent| exponent > 0).map(|it| 1 << it).collect())
}

fn places(columns: &Columns) -> Vec<Place> {
    (0..5).flat_map(|column| (0..columns[column].len()).map(move |height| (column, height))).collect()
}

fn after(columns: &Columns, chain: &[Place]) -> Columns {
    let mut columns = columns.clone();
    let (&(column, height), rest) = chain.split_last().unwrap();
    columns[column][height] = 1 << (columns[column][height] * chain.len() as u128).ilog2();
    rest.iter().for_each(|&(column, height)| columns[column][height] = 0);
    columns.iter_mut().for_each(|column| column.retain(|&value| value != 0));
    columns
}

fn add_all_after(columns: &Columns, chain: &[Place], found: &mut HashSet<Columns>) {
    let end = chain[chain.len() - 1];
    for next in places(columns).into_iter().filter(|next| !chain.contains(next)) {
        let touches = end.0.abs_diff(next.0) <= 1 && end.1.abs_diff(next.1) <= 1;
        if touches && columns[next.0][next.1] == columns[end.0][end.1] {
            let longer = [chain, &[next]].concat();
            found.insert(after(columns, &longer));
            add_all_after(columns, &longer, found);
        }
    }
}

fn fewest_moves(board: &Board) -> Option<usize> {
    let (mut boards, mut moves) = (HashSet::from([columns_of(board)]), 0);
    while boards.iter().all(|columns| places(columns).len() > 1) {
        let mut next = HashSet::new();
        for columns in &boards {
            places(columns).into_iter().for_each(|start| add_all_after(columns, &[start], &mut next));
        }
        if next.is_empty() {
            return None;
        }
        (boards, moves) = (next, moves + 1);
    }
    Some(moves)
}

/// Whether it can be won.
fn compare(board: Board) -> bool {
    let mut solver = Solver::new(board);
    let solution = solver.finish();
    let moves = (solver.answer() != Some(&Answer::Lost)).then_some(solution.len());
    assert_eq!(moves, fewest_moves(&board), "{board:?}");
    let end = solution.iter().fold(board, |board, chain| board.merge(chain, 1).unwrap().0);
    assert_eq!(end.tiles() == 1, moves.is_some());
    moves.is_some()
}

#[test]
fn both_agree_on_boards_built_backwards_and_those_can_all_be_won() {
    for seed in 0..600 {
        let tiles = 2 + seed as usize % 11;
        let board = backwards::build(tiles, &[2, 2, 2, 3, 4, 5], &mut draw(seed).0);
        assert!(board.tiles() == tiles && compare(board), "seed {seed}");
    }
}

#[test]
fn both_agree_on_tiles_dropped_at_random() {
    let has_a_solution = |&seed: &u64| {
        let (mut random, mut board) = (draw(seed).0, Board([0; CELLS]));
        let (columns, largest) = (random.random_range(1..=5), random.random_range(1..=4));
        for _ in 0..random.random_range(1..=4 + 2 * usize::from(largest).min(3)) {
            let mut upwards = (random.random_range(0..columns)..CELLS).step_by(5).rev();
            if let Some(cell) = upwards.find(|&cell| board.0[cell] == 0) {
                board.0[cell] = random.random_range(1..=largest);
            }
        }
        compare(board)
    };
    let won = (0..3000).filter(has_a_solution).count();
    assert!((600..2400).contains(&won), "{won}");
}
