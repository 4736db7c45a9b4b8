//! How well the hints play.

use crate::heading;
use connect_it::bench::players::{Climber, Route, climb, connect_it_scores, largest_2048_tile};
use connect_it_kit::korf_boards;
use std::sync::Mutex;

/// For seeds from zero, on all cores.
pub fn for_seeds<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let (seeds, results) = (Mutex::new(0..count), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                for result in std::iter::from_fn(|| seeds.lock().unwrap().next()).map(&play) {
                    results.lock().unwrap().push(result);
                }
            });
        }
    });
    results.into_inner().unwrap()
}

pub fn run() {
    heading("The hints", &["Measure", "Result"]);
    let scores = for_seeds(200, connect_it_scores);
    let [hinted, short, long] =
        [0, 1, 2].map(|player| scores.iter().map(|game| game[player] as f64).sum::<f64>() / 200.0);
    println!(
        "| Connect-it!, mean of 200 games of 30 moves | {hinted:.0}: {:.2} times the greedy player ({short:.0} taking the shortest of the \
         highest-scoring chains, {long:.0} the longest) |",
        hinted / short.max(long)
    );

    let length = |board: &str| connect_it::solve(&format!("game=fifteen&board={board}")).unwrap().len();
    let ours: usize = korf_boards().iter().map(|&(board, _)| length(board)).sum();
    let optimum: usize = korf_boards().iter().map(|&(_, optimum)| optimum).sum();
    println!("| Fifteen, Korf's 100 boards | {ours} moves; the optimum is {optimum} |");

    for (size, games, goals) in [(4, 50, [2048, 4096]), (3, 50, [256, 512]), (5, 10, [1024, 2048])] {
        let tiles = for_seeds(games, |seed| largest_2048_tile(size, seed, goals[1]));
        let [first, second] =
            goals.map(|goal| format!("{} reach {goal}", tiles.iter().filter(|&&tile| tile >= goal).count()));
        println!("| 2048 on {size}x{size}, {games} games | {first}, {second} |");
    }
}

pub fn run_climbs() {
    heading("Climb, 200 games", &["Player", "Short: moves", "Tile", "Pressed", "Long: moves", "Tile", "Pressed"]);
    for (name, climber) in [
        ("random", Climber::Random),
        ("always the biggest tile", Climber::BiggestTile),
        ("that, ending beside an equal tile if it can", Climber::BesideAnEqual),
        ("ending beside an equal tile first, then the biggest", Climber::BesideFirst),
        ("the hints", Climber::Hints),
        ("the endless game's hints", Climber::EndlessHints),
        ("destroying pairs", Climber::PairBreaker),
    ] {
        let [short, long] = Route::ALL.map(|route| {
            let climbs = for_seeds(200, |seed| climb(route, climber, seed));
            let mut moves = Vec::from_iter(climbs.iter().map(|climb| climb.moves));
            let mut tiles = Vec::from_iter(climbs.iter().map(|climb| climb.top));
            moves.sort();
            tiles.sort();
            let pressed = 100 * climbs.iter().map(|climb| climb.pressed).sum::<u32>() / moves.iter().sum::<u32>();
            format!("{} ({} to {}) | 2^{} | {pressed}%", moves[100], moves[20], moves[180], tiles[100])
        });
        println!("| {name} | {short} | {long} |");
    }
}
