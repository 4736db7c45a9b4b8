//! What a long history costs: after one day of play, and after ten years with every shelf full.

use crate::{heading, median};
use connect_it::bench::decade;
use connect_it::{App, Event, Key, MemoryStore, Phase, Platform};
use connect_it_kit::player::DAY;
use connect_it_kit::{Player, first_pair};
use std::time::Instant;

const TODAY: i32 = 20526;
const ROUNDS: usize = 30;

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

/// The event that makes the move, with its save.
pub fn merge(player: &mut Player) -> f64 {
    let pair = first_pair(&player.cells());
    let (x, y) = player.hold(&pair).cell(pair[1]);
    let time = microseconds(|| _ = player.post(Event::Pointer { id: 1, phase: Phase::Up, x, y }));
    player.frame();
    time
}

fn open<'a>(player: &'a mut Player, game: &str) -> &'a mut Player {
    player.send(Event::Link(format!("game={game}"))).settle()
}

const MEASURES: [&str; 6] = [
    "a move of the Daily",
    "a move of Connect-it!",
    "a move of 2048",
    "the move that ends a Daily, which writes its shelf",
    "Reset, likewise",
    "loading all saves",
];

/// A day's play, with a time for each of `MEASURES`.
fn round(player: &mut Player, store: &MemoryStore) -> [f64; 6] {
    open(player, "daily");
    let daily = median((0..29).map(|_| merge(player)).collect());
    let end = merge(player);
    let reset = open(player, "connect-it").tree.iter().position(|node| node.label == "Reset").unwrap();
    let reset = microseconds(|| _ = player.post(Event::Activate(reset)));
    let endless = median((0..29).map(|_| merge(player.frame())).collect());
    open(player, "2048").tap(&["New Game"]);
    let slide = |key| microseconds(|| _ = player.post(Event::Key(key)));
    let slides = median([Key::Left, Key::Down, Key::Right, Key::Up].repeat(8).into_iter().map(slide).collect());
    let load = microseconds(|| _ = App::new(0, Box::new(store.clone()), Platform::default()));
    [daily, endless, slides, end, reset, load]
}

pub fn run() {
    heading("A long history", &["Measure", "1 day", "10 years", "Ratio"]);
    let decade = decade::saves(TODAY - 1, 3653, 1);
    let mut times = [(); 2].map(|()| MEASURES.map(|_| Vec::new()));
    for day in 0..ROUNDS {
        // The first starts afresh each time, and the second has a day more.
        for (store, times) in [decade::saves(TODAY - 1, 1, 1), decade.clone()].iter().zip(&mut times) {
            let mut player = Player::on_date(store, TODAY.into());
            player.epoch += day as i64 * DAY;
            let round = round(player.resize(64, 108, 1.0), store);
            times.iter_mut().zip(round).for_each(|(times, time)| times.push(time));
        }
    }
    let [short, long] = times.map(|times| times.map(median));
    for (name, (short, long)) in MEASURES.iter().zip(short.into_iter().zip(long)) {
        println!("| {name} | {short:.0} µs | {long:.0} µs | {:.1} |", long / short);
    }
}
