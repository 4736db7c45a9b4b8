//! All eleven records of a player open whole, from the store and from an export.

use connect_it::{App, Event, Key, MemoryStore, Platform, Store, Time, Viewport};
use connect_it_kit::Player;
use serde_json::Value;

const SAVES: &str = include_str!("saves.json");
/// The day of the half-played Daily, 20 March 2026.
const LAST_DAY: i64 = 20532;

fn records() -> serde_json::Map<String, Value> {
    serde_json::from_str::<Value>(SAVES).unwrap()["records"].as_object().unwrap().clone()
}

/// On the home screen: from the records as they were stored, from their import, and from an export of that.
fn in_each_way(check: impl Fn(&mut Player)) {
    let imported = |file: &str| {
        let store = MemoryStore::default();
        Player::on_date(&store, LAST_DAY).app.import(file.as_bytes(), |_| true).unwrap();
        store
    };
    let mut stored = MemoryStore::default();
    assert_eq!(records().len(), 11);
    for (key, record) in records() {
        stored.write(&key, &record.to_string()).unwrap();
    }
    let exported = Player::on_date(&imported(SAVES), LAST_DAY).app.export();
    for store in [stored, imported(SAVES), imported(&exported)] {
        let mut player = Player::on_date(&store, LAST_DAY);
        check(player.resize(320, 568, 0.5).go_home());
        assert_eq!(player.times_heard("damaged") + player.times_heard("newer"), 0);
    }
}

/// A saved board as the screen labels it.
fn labels(board: &Value, key: &str) -> String {
    let label = |value: u128| match value {
        0 => "_".to_owned(),
        1_048_576.. => format!("{}M", value >> 20),
        1024.. if key == "connect-it" => format!("{}K", value >> 10),
        _ => value.to_string(),
    };
    board.as_str().unwrap().split(',').map(|value| label(value.parse().unwrap())).collect::<Vec<_>>().join(" ")
}

/// Undo leads through every turn that the record held, and no further.
fn undo_all(player: &mut Player, key: &str) {
    let turns = records()[key]["data"]["turns"].as_array().unwrap().clone();
    for (index, turn) in turns.iter().enumerate().rev() {
        let position = &turn["position"];
        assert_eq!(player.board(), labels(&position["board"], key), "{key}, turn {index}");
        match position["score"].as_str() {
            Some(score) => assert_eq!(player.figure("Score").replace(',', ""), score),
            None => assert_eq!(player.figure("Moves"), turn["moves"].to_string()),
        }
        assert_eq!(player.control("Undo").enabled, index > 0, "{key}, turn {index}");
        player.key(Key::Char('u'));
    }
}

#[test]
fn the_settings() {
    in_each_way(|player| {
        assert_eq!(player.last.as_ref().unwrap().background, "#06222e");
        player.tap(&["Settings"]).expect("Animation: Fast").tap(&["2048 settings"]);
        assert!(!player.control("Automatic move").on);
        player.tap(&["Automatic move"]).expect("Wait: 15 s");
        player.tap(&["Back", "Fifteen settings"]).expect("Splash: Off").expect("Start with: 3x3");
    });
}

#[test]
fn connect_it_with_a_hundred_undos_through_resets_and_a_link() {
    in_each_way(|player| {
        player.tap(&["Connect-it!"]).expect("Best 3,060").tap(&["Statistics"]);
        player.expect_row("Moves", &["112"]).expect_row("Largest tile", &["256"]).expect_row("Hints", &["1"]);
        undo_all(player.tap(&["Back"]), "connect-it");
    });
}

#[test]
fn the_half_played_daily_and_its_streak() {
    in_each_way(|player| {
        player.tap(&["Daily"]).expect("Moves left 13").expect("Score 460").tap(&["Statistics"]);
        player.expect_row("Best score", &["1,264"]).expect_row("Streak", &["2"]);
        player.expect_row("Longest streak", &["3"]).expect_row("Days finished", &["5"]).tap(&["Back"]);
        (0..13).for_each(|_| _ = player.merge_a_pair());
        let mut fresh = Player::on_date(&MemoryStore::default(), LAST_DAY);
        fresh.go_home().tap(&["Daily"]);
        (0..30).for_each(|_| _ = fresh.merge_a_pair());
        assert_eq!(player.board(), fresh.board(), "the random state was kept");
        player.settle().expect_heard("3-day streak");
    });
}

#[test]
fn the_three_modes_of_2048_with_their_named_top_scores() {
    in_each_way(|player| {
        player.tap(&["2048", "Continue"]).expect("Mode: Classic 4x4").tap(&["Top Scores"]);
        player.expect("Name: Grace, Score: 1,212, Time: 0:39, Result: Loss");
        player.expect("Score: 2,048, Time: 0:00, Result: Win (link)").tap(&["Back", "Previous mode", "Top Scores"]);
        player.expect("1, Name: Zoë 李, Score: 256").expect("2, Name: Ada, Score: 240, Time: 0:12");
        player.expect("3, Name: Bo, Score: 148").expect("4, Name: –, Score: 108").tap(&["Back"]);
        for key in ["2048-3x3", "2048-4x4", "2048-5x5"] {
            undo_all(player.tap(&["Resume"]), key);
            player.tap(&["Menu", "Next mode"]);
        }
    });
}

#[test]
fn the_three_sizes_of_fifteen_with_their_bests() {
    in_each_way(|player| {
        player.tap(&["Fifteen"]).expect("Time 0:01").expect("Best 22").tap(&["Statistics"]);
        player.expect_row("Fewest moves", &["22", "52"]).expect_row("Best time", &["0:08", "0:20"]);
        player.expect_row("With hints", &["12 moves"]).expect_row("Moves", &["40", "79", "147"]);
        undo_all(player.tap(&["Back"]), "fifteen-3x3");
        undo_all(player.go_home().tap(&["Fifteen", "Menu", "Start 4x4", "Undo"]), "fifteen-4x4");
        player.go_home().tap(&["Fifteen", "Menu", "Start 5x5", "Undo"]).expect("Moves 147").expect("Time 0:52");
    });
}

#[test]
fn a_lazy_start_shows_the_same_frame_without_reading_other_games() {
    let time = Time { monotonic: 0.0, wall: Some(LAST_DAY * 86_400_000) };
    let first_frame = |app: &mut App| {
        app.handle(time, Event::Resize(Viewport::new(320, 568, 1.0)));
        (app.frame(time).tree, app.pixels())
    };
    for (game, unread) in
        [("connect-it", "2048-4x4"), ("daily", "connect-it"), ("2048", "fifteen-4x4"), ("fifteen", "2048-4x4")]
    {
        let [mut usual, mut lazy] = [App::new, App::lazy].map(|start| {
            let (mut store, mut records) = (MemoryStore::default(), records());
            records["settings"]["data"]["game"] = game.into();
            records.iter().for_each(|(key, record)| store.write(key, &record.to_string()).unwrap());
            (start(1, Box::new(store.clone()), Platform::default()), store)
        });
        assert!(first_frame(&mut usual.0) == first_frame(&mut lazy.0), "{game}");

        // Had it been read, the app would write the record again from memory.
        for ((mut app, mut store), was_read) in [(usual, true), (lazy, false)] {
            store.remove(unread).unwrap();
            app.handle(time, Event::StoreChanged);
            assert_eq!(store.read(unread).unwrap().is_some(), was_read, "{unread} beside {game}");
        }
    }
}
