//! Ten years of daily play, with every shelf full of the longest games, fit into a browser's storage and into an export.

use connect_it::bench::decade;
use connect_it::{App, Event, IMPORT_LIMIT, MemoryStore, Platform, Store};
use connect_it_kit::Player;
use serde_json::Value;

const TODAY: i32 = 20526;
const TEN_YEARS: i32 = 3653;

fn app(store: &MemoryStore) -> App {
    App::new(0, Box::new(store.clone()), Platform::default())
}

/// As localStorage counts them, with the keys.
fn characters(store: &MemoryStore, export: &str) -> usize {
    let file: Value = serde_json::from_str(export).unwrap();
    let names = |key: &String| ["", ".copy", "-shelf", "-shelf.copy"].map(|ending| format!("{key}{ending}"));
    let keys = file["records"].as_object().unwrap().keys().flat_map(names).chain(["before-import".into()]);
    keys.filter_map(|key| Some("connect-it/".len() + key.len() + store.clone().read(&key).unwrap()?.len())).sum()
}

#[test]
fn ten_years_fit() {
    let store = decade::saves(TODAY - 1, TEN_YEARS, 1);
    let export = app(&store).export();
    let mut player = Player::on_date(&store, TODAY.into());
    player.send(Event::Link("game=daily".into())).settle().tap(&["Statistics"]).expect_row("Streak", &["3,653"]);
    player.go_home().tap(&["History"]);
    // The Daily, Climb, Puzzles, 2048, Fifteen and Connect-it!: each size's shelf, and its game on the board.
    for games in [148, 2 * 31, 121, 3 * 31, 3 * 31, 15 + 1] {
        assert_eq!(player.described("Continue").len() + player.described("Watch").len(), games);
        player.tap(&["Next mode"]);
    }
    let plain = characters(&store, &export);

    // Another device as full: what an import replaces is kept to take it back.
    let other = app(&decade::saves(TODAY - 1, TEN_YEARS, 2)).export();
    app(&store).import(other.as_bytes(), |_| true).unwrap();
    let with_a_way_back = characters(&store, &export);
    app(&store).merge(export.as_bytes(), |_| true).unwrap();
    let merged = app(&store).export();
    println!(
        "{plain} characters, {with_a_way_back} after an import, {} merged with another; exports of {} and {} bytes",
        characters(&store, &export),
        export.len(),
        merged.len()
    );
    assert!(plain < 2_000_000 && with_a_way_back < 2_000_000 && merged.len() < IMPORT_LIMIT / 2);
    assert!(characters(&store, &export) < 4_000_000, "a browser gives five million");
    app(&MemoryStore::default()).import(merged.as_bytes(), |_| true).unwrap();
}
