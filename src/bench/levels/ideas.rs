//! What a chapter teaches. A board needs an idea if a player who lacks it cannot win, whatever else they do.

use super::odds::Style;
use crate::games::connect_it::board::{Board, CELLS, SIZE, merged, set_of};
use crate::games::connect_it::puzzle::players::{Move, any_move, by_habit};
use crate::games::connect_it::puzzle::solver::{Solver, least_moves};
use crate::session::rules::Search;
use std::collections::HashSet;

/// In the order of the chapters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idea {
    Pairs,
    Fours,
    Landing,
    Falling,
    Waste,
    Order,
    Digging,
    Splitting,
    Detours,
    Mastery,
}

fn can_win(board: &Board, style: Style, tried: &mut HashSet<Board>) -> bool {
    match least_moves(board) {
        Some(1..) => tried.insert(*board) && style(board).iter().any(|it| can_win(&it.after, style, tried)),
        least => least == Some(0),
    }
}

fn only(board: &Board, is_allowed: impl Fn(&[usize]) -> bool) -> Vec<Move> {
    any_move(board).into_iter().filter(|it| is_allowed(&it.chain)).collect()
}

/// The columns in which it starts and ends.
fn way(chain: &[usize]) -> (usize, usize) {
    (chain[0] % SIZE, chain[chain.len() - 1] % SIZE)
}

fn without_falling(board: &Board) -> Vec<Move> {
    let mut moves = any_move(board);
    for Move { chain, after, .. } in &mut moves {
        *after = *board;
        chain.iter().for_each(|&cell| after.0[cell] = 0);
        after.0[chain[chain.len() - 1]] = merged(board.0[chain[0]], chain.len());
    }
    moves
}

/// Chains of the largest number that has any.
fn largest_first(board: &Board) -> Vec<Move> {
    let largest = (0..CELLS).filter(|&cell| board.has_twin(cell)).map(|cell| board.0[cell]).max();
    only(board, |chain| Some(board.0[chain[0]]) == largest)
}

/// Chains of the smallest number on the board.
fn smallest_first(board: &Board) -> Vec<Move> {
    let smallest = board.0.into_iter().filter(|&exponent| exponent != 0).min();
    only(board, |chain| Some(board.0[chain[0]]) == smallest)
}

/// Chains whose tiles no longer chain holds.
fn whole_chains(board: &Board) -> Vec<Move> {
    let sets = Vec::from_iter(any_move(board).iter().map(|it| set_of(&it.chain)));
    only(board, |chain| sets.iter().all(|&other| other == set_of(chain) || set_of(chain) & !other != 0))
}

impl Idea {
    pub fn is_needed_for(self, board: &Board) -> bool {
        let never_wins = |style: Style| !can_win(board, style, &mut HashSet::new());
        match self {
            // And no longer chain is a short cut.
            Idea::Pairs => {
                never_wins(|board| only(board, |chain| chain.len() > 2))
                    && Solver::new(*board).finish().len() == board.tiles() - 1
            }
            Idea::Fours => never_wins(|board| only(board, |chain| chain.len() < 4)),
            Idea::Landing => {
                never_wins(|board| only(board, |chain| way(chain).0 <= way(chain).1))
                    && never_wins(|board| only(board, |chain| way(chain).0 >= way(chain).1))
            }
            Idea::Falling => never_wins(without_falling),
            Idea::Waste => never_wins(|board| only(board, |chain| chain.len().is_power_of_two())),
            Idea::Order => never_wins(largest_first),
            Idea::Digging => never_wins(smallest_first),
            Idea::Splitting => never_wins(whole_chains),
            Idea::Detours => never_wins(by_habit),
            Idea::Mastery => [Idea::Digging, Idea::Order, Idea::Splitting].iter().all(|idea| idea.is_needed_for(board)),
        }
    }
}
