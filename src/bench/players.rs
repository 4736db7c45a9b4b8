//! Seeded games played by the hints.

use crate::games::connect_it::board::{Board, Chain, merged};
use crate::games::connect_it::hint::for_each_chain;
use crate::games::{connect_it, twenty48};
use crate::random::draw;
use crate::session::mode::Mode;
use crate::session::rules::{Rules, Search};
use twenty48::position::Stage;

/// Plays from the deal of `seed` for as long as `choose` gives a move.
fn play<R: Rules>(
    mode: &Mode<R::Goal>,
    size: usize,
    seed: u64,
    mut choose: impl FnMut(&mut R) -> Option<R::Move>,
) -> R {
    let (mut random, mut seed) = draw(seed);
    let mut position = R::deal(mode, size, &mut random);
    while let Some(chosen) = choose(&mut position) {
        (random, seed) = draw(seed);
        position = position.play(&chosen, &mut random).expect("the move is allowed").0;
    }
    position
}

/// The chain that scores most; of several, the first of the shortest or of the longest.
fn greediest(board: &Board, longest: bool) -> Chain {
    let mut best = ((0, 0), Chain::new());
    for_each_chain(board, usize::MAX, &mut |chain, _| {
        let merit = (merged(board.0[chain[0]], chain.len()), if longest { chain.len() } else { 25 - chain.len() });
        if merit > best.0 {
            best = (merit, chain.to_vec());
        }
    });
    best.1
}

/// The scores of a 30-move game: by hints, greedily with short chains, and greedily with long ones.
pub fn connect_it_scores(seed: u64) -> [u128; 3] {
    [None, Some(false), Some(true)].map(|greedy| {
        let mut moves = 0..30;
        let choose = |position: &mut connect_it::position::Position| match moves.next().and(Some(greedy))? {
            Some(longest) => Some(greediest(&position.board, longest)),
            None => position.search().finish().pop(),
        };
        play(&connect_it::modes::ENDLESS, 5, seed, choose).score
    })
}

/// The largest tile of a game of 2048 played by hints, until it is lost or has made `enough`.
pub fn largest_2048_tile(size: usize, seed: u64, enough: u128) -> u128 {
    let largest = |position: &twenty48::position::Position| 1 << position.board.largest();
    largest(&play(&twenty48::rules::MODE, size, seed, |position: &mut twenty48::position::Position| {
        position.stage = Stage::Beyond;
        if largest(position) >= enough { None } else { position.search().finish().pop() }
    }))
}
