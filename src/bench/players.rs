//! Seeded games played by the hints, and by simpler players to compare them with.

use crate::basics::random::{Random, draw};
use crate::games::connect_it::board::{Board, Chain, merged};
use crate::games::connect_it::chains::for_each_chain;
pub use crate::games::connect_it::climb::route::Route;
use crate::games::connect_it::climb::rules::ClimbState;
use crate::games::connect_it::endless::EndlessState;
use crate::games::connect_it::hint::Lookahead;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::twenty48;
use crate::session::rules::{Hinted, Rules, Search};
use rand::RngExt;
use twenty48::position::Progress;

/// Plays from the deal of `seed` for as long as `choose` gives a move.
fn play<R: Rules>(size: usize, seed: u64, choose: impl FnMut(&mut R) -> Option<R::Move>) -> R {
    let (mut random, seed) = draw(seed);
    play_on(R::deal(size, &mut random), seed, choose)
}

/// Likewise from a position, with the tiles of `seed`.
pub(super) fn play_on<R: Rules>(
    mut position: R,
    mut seed: u64,
    mut choose: impl FnMut(&mut R) -> Option<R::Move>,
) -> R {
    while let Some(chosen) = choose(&mut position) {
        let mut random;
        (random, seed) = draw(seed);
        position = position.play(&chosen, &mut random).expect("the move is allowed").0;
    }
    position
}

/// The chain that scores most; of several, the first of the shortest or of the longest.
pub(super) fn greediest(board: &Board, longest: bool) -> Chain {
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
        let choose = |position: &mut Position<EndlessState>| match moves.next().and(Some(greedy))? {
            Some(longest) => Some(greediest(&position.board, longest)),
            None => position.search().finish().pop(),
        };
        play(5, seed, choose).score
    })
}

/// The largest tile of a game of 2048 played by hints, until it is lost or has made `enough`.
pub fn largest_2048_tile(size: usize, seed: u64, enough: u128) -> u128 {
    let largest = |position: &twenty48::position::Position| 1 << position.board.largest();
    largest(&play(size, seed, |position: &mut twenty48::position::Position| {
        position.progress = Progress::Beyond;
        if largest(position) >= enough { None } else { position.search().finish().pop() }
    }))
}

#[derive(Clone, Copy)]
pub enum Climber {
    Random,
    BiggestTile,
    /// Makes the biggest tile, and lets it land beside an equal one if it can.
    BesideAnEqual,
    /// Lets its tile land beside an equal one whenever it can, and of those makes the biggest.
    BesideFirst,
    Hints,
    /// The hints of the endless game, which know nothing of Climb.
    EndlessHints,
    /// Leaves as few pairs as it can, so that the repair of a board without any copies its large tiles.
    PairBreaker,
}

impl Climber {
    pub(super) fn choose<S: ModeRules>(self, position: &Position<S>, luck: &mut Random) -> Option<Chain> {
        let board = position.board;
        let mut merit = |chain: &[usize], set: u32| {
            let end = chain[chain.len() - 1];
            let made = u32::from(merged(board.0[end], chain.len()));
            let (after, sources) = board.collapse(set, end, 0);
            let has_pair = |&cell: &usize| after.has_twin(cell);
            let lands_beside = (0..25).filter(has_pair).any(|cell| sources[cell] == Some(end as u8));
            let chance: u32 = luck.random();
            match self {
                Climber::BiggestTile => (made, 0, chance),
                Climber::BesideAnEqual => (made, lands_beside.into(), chance),
                Climber::BesideFirst => (lands_beside.into(), made, chance),
                Climber::PairBreaker => (25 - (0..25).filter(has_pair).count() as u32, made, chance),
                _ => (0, 0, chance),
            }
        };
        match self {
            Climber::Hints => position.search().finish().pop(),
            Climber::EndlessHints => Lookahead::new(board, EndlessState {}).finish().pop(),
            _ => {
                let mut chains = Vec::new();
                for_each_chain(&board, 200, &mut |chain, set| chains.push((merit(chain, set), chain.to_vec())));
                chains.into_iter().max().map(|(_, chain)| chain)
            }
        }
    }
}

pub struct Climbed {
    pub moves: u32,
    /// The exponent of its largest tile.
    pub top: u8,
    /// The moves that were made with ten or fewer left.
    pub pressed: u32,
}

pub fn climb(route: Route, climber: Climber, seed: u64) -> Climbed {
    let mut luck = draw(!seed).0;
    let (mut moves, mut pressed) = (0, 0);
    let choose = |position: &mut Position<ClimbState>| {
        if position.is_over() {
            return None;
        }
        moves += 1;
        pressed += u32::from(position.state.left <= 10);
        climber.choose(position, &mut luck)
    };
    let top = play(route.size(), seed, choose).state.top;
    Climbed { moves, top, pressed }
}
