//! A player's records open whole, from the store and from an export.

use connect_it::{Event, MemoryStore, Store};
use connect_it_kit::Player;
use serde_json::Value;

const SAVES: &str = include_str!("saves.json");
/// 14 March 2026, on which they were saved.
const LAST_DAY: i64 = 20526;

/// On the home screen: from the records as they were stored, and from their import.
fn in_each_way(check: impl Fn(&mut Player)) {
    let mut stored = MemoryStore::default();
    for (key, record) in serde_json::from_str::<Value>(SAVES).unwrap()["records"].as_object().unwrap() {
        stored.write(key, &record.to_string()).unwrap();
    }
    let imported = MemoryStore::default();
    Player::on_date(&imported, LAST_DAY).app.import(SAVES.as_bytes(), |_| true).unwrap();
    for store in [stored, imported] {
        let mut player = Player::on_date(&store, LAST_DAY);
        check(player.go_home());
        assert_eq!(player.times_heard("damaged") + player.times_heard("newer"), 0);
    }
}

#[test]
fn a_climb_under_way_the_one_before_it_and_the_best_climbs() {
    in_each_way(|player| {
        player.tap(&["Climb"]).expect("Score 2,128").expect("Moves left 59").expect("Next tile 1K, earns 14 moves");
        assert_eq!(player.board(), "4 8 32 64 4 64 16 32 4 4 16 32 16 4 16 32 4 16 4 4 512 16 16 64 4");
        player.tap(&["Statistics"]).expect_row("Best score", &["39,296"]).expect_row("Games played", &["4"]);
        player.expect("Place: 1, Tile: 4K, Score: 39,296, Moves: 121").expect("Place: 2, Tile: 256 (hints)");
        player.expect("39,296 with 4K; 3,228 with 256").tap(&["Back", "History"]);
        player.tap(&["Continue"]).expect("Moves left 47");
    });
}

#[test]
fn the_dailies_on_time_late_and_begun() {
    in_each_way(|player| {
        player.tap(&["Daily"]).expect("Score 108").expect("Moves left 26").tap(&["Calendar"]).expect("2-day streak");
        let standings = [9, 10, 11, 12, 13].map(|day| player.control(&format!("{day} Mar 2026")).value.clone());
        assert_eq!(standings, ["Begun", "3 stars, late", "Not played", "2 stars", "1 star"]);
        player.tap(&["9 Mar 2026"]).expect("9 Mar 2026 · late").expect("Score 176").expect("Moves left 23");
        assert_eq!(player.board(), "16 16 32 32 8 64 4 4 8 2 2 32 2 4 32 2 2 4 2 2 32 32 4 16 16");
        player.tap(&["Calendar", "10 Mar 2026"]).expect("You scored 2,536").expect("100% of par · Played late");
        player.tap(&["Watch my game"]).expect("of 30");
    });
}

#[test]
fn undone_moves_a_win_played_on_and_a_practice() {
    in_each_way(|player| {
        player.tap(&["Connect-it!"]).expect("Score 164").tap(&["Redo", "Redo"]).expect("Score 324");
        player.send(Event::Link("game=2048".into())).settle().expect("High score (link) 2,048");
        assert_eq!(player.board(), "_ _ _ _ _ _ _ _ _ 4 2 _ 2048 2 2 _");
        player.send(Event::Link("game=fifteen".into())).settle().expect("3x3 · practice").expect("Moves 1");
    });
}

#[test]
fn a_customised_look_with_its_undo() {
    in_each_way(|player| {
        assert_eq!(player.last.as_ref().unwrap().background, "#241036");
        player.tap(&["Settings", "Customise", "Copy as JSON"]);
        let look: Value = serde_json::from_str(player.copied()).unwrap();
        assert!(look["start_from"] == "dark" && look["accent"] == "#ffd166" && look["rim_size"] == 150, "{look}");
        assert!(look["fall_ms"] == 180 && look["text_size"] == 110, "{look}");
        player.tap(&["Back", "Undo", "Undo", "Copy as JSON"]);
        assert!(player.copied().contains("\"fall_ms\": 170") && player.copied().contains("#241036"));
    });
}
