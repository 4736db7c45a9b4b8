//! Whether the review's advice is good, and its accuracy tells players apart.

use crate::heading;
use crate::hints::for_seeds;
use connect_it::bench::advice::{Flag, Reviewed, review_2048, review_a_climb, review_a_daily};
use connect_it::bench::players::{Climber, Route};

const PLAYERS: [(&str, Climber); 4] = [
    ("random", Climber::Random),
    ("always the biggest tile", Climber::BiggestTile),
    ("that, ending beside an equal tile if it can", Climber::BesideAnEqual),
    ("the hints", Climber::Hints),
];

fn accuracy(games: &[Reviewed]) -> String {
    let mut all = Vec::from_iter(games.iter().map(|game| game.accuracy));
    all.sort();
    let mean = all.iter().sum::<u32>() as f64 / all.len() as f64;
    format!("{mean:.0} ({} to {})", all[all.len() / 10], all[all.len() * 9 / 10])
}

fn better(flags: &[&Flag]) -> String {
    let share = |who: usize| 100 * flags.iter().filter(|flag| flag.leads[who] > 0.0).count() / flags.len().max(1);
    format!("{} | {}% | {}%", flags.len(), share(0), share(1))
}

fn advice(title: &str, games: u64, review: impl Fn(Climber, u64) -> Reviewed + Sync) -> Vec<Flag> {
    heading(title, &["Player", "Moves shown", "Better, if the same player goes on", "If the hints go on"]);
    let mut all = Vec::new();
    for (name, player) in PLAYERS {
        let flags = Vec::from_iter(for_seeds(games, |seed| review(player, seed)).into_iter().flat_map(|it| it.flags));
        println!("| {name} | {} |", better(&Vec::from_iter(&flags)));
        all.extend(flags);
    }
    println!("| all | {} |", better(&Vec::from_iter(&all)));
    all
}

fn accuracies() {
    heading("Accuracy, mean of 100 games (10th to 90th percentile)", &["Player", "Daily", "Short", "Long"]);
    for (name, player) in PLAYERS {
        let daily = accuracy(&for_seeds(100, |seed| review_a_daily(player, seed, 0)));
        let [short, long] =
            Route::ALL.map(|route| accuracy(&for_seeds(100, |seed| review_a_climb(route, player, seed, 0))));
        println!("| {name} | {daily} | {short} | {long} |");
    }
}

fn dailies() {
    let flags =
        advice("Advice in 40 Dailies, played on 100 times", 40, |player, seed| review_a_daily(player, seed, 100));
    let mean = |of: fn(&Flag) -> f64| flags.iter().map(of).sum::<f64>() / flags.len() as f64;
    println!(
        "\nThe mean cost is given as {:.0} points, and comes to {:.0} and {:.0}.",
        mean(|flag| flag.cost.into()),
        mean(|flag| flag.leads[0]),
        mean(|flag| flag.leads[1])
    );
}

fn climbs() {
    advice("Advice in 20 short climbs, played on 100 times", 20, |player, seed| {
        review_a_climb(Route::Short, player, seed, 100)
    });
}

fn lost_games_of_2048() {
    let games = for_seeds(30, |seed| review_2048(seed, 20));
    let flags = Vec::from_iter(games.iter().flatten());
    let lasted = |way: usize| 100 * flags.iter().map(|flag| flag[way]).sum::<usize>() / (20 * flags.len()).max(1);
    println!(
        "\n2048: {} of 30 lost games get a move shown. The suggested one lasts more often in {} and less often in {}: {}% against {}%.",
        flags.len(),
        flags.iter().filter(|[suggested, played]| suggested > played).count(),
        flags.iter().filter(|[suggested, played]| suggested < played).count(),
        lasted(0),
        lasted(1)
    );
}

pub fn run() {
    accuracies();
    dailies();
    climbs();
    lost_games_of_2048();
}
