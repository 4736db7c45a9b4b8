//! Climb against a second implementation, which works on plain values and takes new tiles as it finds them.

use super::route::Route;
use super::rules::ClimbState;
use crate::basics::random::Random;
use crate::games::connect_it::board::Chain;
use crate::games::connect_it::chains::for_each_chain;
use crate::games::connect_it::position::Position;
use crate::session::rules::{Hinted, Rules, Saveable, Search};
use rand::{RngExt, SeedableRng};

struct Naive {
    left: u32,
    most: u32,
    score: u128,
    next_rung: u128,
    rewards: Vec<u32>,
    smallest: u128,
}

impl Naive {
    /// The tiles that remain in each column, from the bottom up.
    fn play(&mut self, mut board: Vec<u128>, chain: &[usize]) -> Vec<Vec<u128>> {
        let sum: u128 = chain.iter().map(|&cell| std::mem::take(&mut board[cell])).sum();
        let made = (sum + 1).next_power_of_two() / 2;
        board[chain[chain.len() - 1]] = made;
        self.score += made;
        self.left -= 1;
        while made >= self.next_rung {
            self.left += self.rewards.pop().unwrap_or(0);
            if self.next_rung >= 512 {
                self.smallest *= 2;
            }
            self.next_rung *= 2;
        }
        self.left = self.left.min(self.most);
        let column =
            |x: usize| (0..5).rev().map(|y| board[5 * y + x]).filter(|&value| value >= self.smallest).collect();
        (0..5).map(column).collect()
    }
}

#[test]
fn both_agree_on_every_move_of_seeded_games() {
    let (mut highest, mut skips) = (0, 0);
    for (route, seed) in Route::ALL.into_iter().flat_map(|route| (0..40).map(move |seed| (route, seed))) {
        let random = &mut Random::seed_from_u64(seed);
        let mut position = Position::<ClimbState>::deal(route.size(), random);
        if seed % 8 == 1 {
            // Play hardly ever skips a value by itself, but eight of these do.
            position.board.0[..10].fill(7);
        }
        let (left, most, rewards) = match route {
            Route::Short => (25, 25, (1..=15).collect()),
            Route::Long => (50, u32::MAX, (1..=15).flat_map(|moves| [moves, moves]).collect()),
        };
        let mut naive = Naive { left, most, score: 0, next_rung: 256, rewards, smallest: 2 };
        while naive.left > 0 {
            let mut chains: Vec<Chain> = Vec::new();
            for_each_chain(&position.board, 8, &mut |chain, _| chains.push(chain.to_vec()));
            let chain = match seed % 4 {
                0 => position.search().finish().remove(0),
                1 if position.score == 0 && position.board.0[0] == 7 => vec![0, 1, 2, 3, 4, 9, 8, 7],
                _ => chains.remove(random.random_range(0..chains.len())),
            };
            let rung = naive.next_rung;
            let columns = naive.play(position.values(), &chain);
            position = position.play(&chain, random).unwrap().0;

            let values = position.values();
            let mut out_of_range = 0;
            for (cell, &value) in values.iter().enumerate() {
                match columns[cell % 5].get(4 - cell / 5) {
                    Some(&kept) => assert_eq!(value, kept, "seed {seed}"),
                    None => out_of_range += usize::from(!(naive.smallest..=16 * naive.smallest).contains(&value)),
                }
            }
            assert!(out_of_range <= 1, "only the repair of a board without a pair copies a neighbour");
            assert!(values.iter().all(|&value| value >= naive.smallest) && position.is_valid());
            assert_eq!((position.state.left, position.score), (naive.left, naive.score), "seed {seed}");
            assert_eq!(position.is_over(), naive.left == 0);
            highest = highest.max(naive.next_rung);
            skips += usize::from(naive.next_rung > 2 * rung);
        }
    }
    assert!(highest > 1 << 22 && skips > 0, "{highest}, {skips} skips");
}
