use ::connect_it::{Event, IMPORT_LIMIT, MemoryStore, Request, Store};
use connect_it_kit::player::DAY;
use connect_it_kit::{Player, SHOWCASE, meaning};
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Written by the first release. It must open for ever; add a file for each new version and never edit one.
const VERSION_1: &str = include_str!("../fixtures/version-1.json");
const VERSION_2: &str = include_str!("../fixtures/version-2.json");
const VERSION_3: &str = include_str!("../fixtures/version-3.json");

fn imported(file: &str) -> Player {
    let mut player = Player::start(&MemoryStore::default());
    player.send(Event::Import(file.into())).settle().tap(&["Replace"]);
    player
}

fn check_version_1(player: &mut Player) {
    assert_eq!(player.last.as_ref().unwrap().background, "#06222e");
    assert_eq!(
        player.tap(&["Connect-it!"]).expect("Best (link, hints) 96").tap(&["Undo"]).expect("Score 32").cells()[20],
        "512K"
    );
    player.tap(&["Menu", "Daily"]).expect("1-day streak").expect("Par ");
    player.tap(&["Menu", "2048", "Continue", "Top Scores"]).expect("1, Name: Zoë 李, Score: 2,048");
    player.tap(&["Back", "Settings"]).expect("Wait: 15 s");
    player.tap(&["Back", "Home", "Fifteen"]).expect("Moves 1").tap(&["Undo"]).expect("Moves 0");
    player.tap(&["Statistics"]).expect_row("From links", &["2 moves"]);
}

#[test]
fn version_1_opens_as_an_export_and_as_stored_records() {
    check_version_1(&mut imported(VERSION_1));
    let (mut store, file) = (MemoryStore::default(), serde_json::from_str::<Value>(VERSION_1).unwrap());
    for (key, record) in file["records"].as_object().unwrap() {
        store.write(key, &record.to_string()).unwrap();
    }
    let mut player = Player::start(&store);
    assert_eq!(player.times_heard("damaged"), 0);
    check_version_1(player.send(Event::Back).send(Event::Back).settle());
}

#[test]
fn version_2_opens_whole() {
    let mut player = imported(VERSION_2);
    player.tap(&["Connect-it!"]).expect("Score 12").expect("Best 324");
    assert!(player.control("Redo").enabled);
    player.tap(&["History", "Continue"]).expect("Score 324");
    player.go_home().tap(&["Climb"]).expect("Score 1,952").expect("Moves left 63").expect("Next tile 1K");
    player.tap(&["Statistics"]).expect("Tile: 512, Score: 6,872, Moves: 80");
    player.go_home().tap(&["Daily"]).expect("You scored 2,336").expect("2 stars").tap(&["Calendar"]);
    assert!(player.control("12 Mar 2026").value.ends_with("late"));
    assert_eq!(player.control("10 Mar 2026").value, "Begun");
    player.go_home().tap(&["Fifteen", "Skip"]).expect("3x3 · practice").expect("Moves 3").expect("Best 24");
    player.go_home().tap(&["2048", "Continue", "Previous mode", "Top Scores"]).expect("1, Name: Аня, Score: 52");
}

#[test]
fn version_3_opens_whole() {
    let mut player = imported(VERSION_3);
    player.epoch += DAY;
    player.tap(&["Connect-it!"]).expect("Score 16").expect("Best 48").tap(&["History"]);
    assert_eq!(player.described("Continue").len(), 3);
    player.choose("Continue", "score 32. Yesterday, 1 move").tap(&["Redo"]).expect("Score 48").tap(&["Statistics"]);
    player.expect_row("Games played", &["4"]).expect_row("Moves", &["8"]);
    player.go_home().tap(&["Daily"]).expect("You scored 1,212").expect("2-day streak").tap(&["Calendar"]);
    let standings = [10, 12].map(|day| player.control(&format!("{day} Mar 2026")).value.clone());
    assert_eq!(standings, ["Begun", "No stars, late"]);
    player.go_home().tap(&["Climb", "Statistics"]).expect("Links: 1, Tile: 512 (link)");
    player.expect_row("Best score", &["2,556"]).tap(&["Take back the reset"]).expect_row("Best score", &["3,124"]);
    player.go_home().tap(&["2048", "Continue", "Top Scores"]).expect("1, Name: Ada, Score: 172");
    player.go_home().tap(&["Fifteen"]).expect("3x3 · practice").expect("Best 23");
}

#[test]
fn so_does_its_link_to_another_device() {
    let mut player = Player::open(include_str!("../fixtures/version-3.link"));
    player.settle().expect("Merge adds 3 days").tap(&["Merge", "Connect-it!"]).expect("Best 48");
    player.go_home().tap(&["Fifteen", "Skip", "Menu", "Start 3x3"]).expect("Best 23");
}

#[test]
fn export_hands_over_a_file_that_imports_to_the_same() {
    let mut player = imported(VERSION_1);
    let [Request::Download { name, contents }, Request::ChooseFile] =
        &player.tap(&["Settings", "Export", "Import"]).requests[..]
    else {
        panic!("{:?}", player.requests)
    };
    assert_eq!(name, "connect-it-2026-03-14.json");
    assert_eq!(imported(contents).app.export(), *contents);
}

#[test]
fn export_names_the_saves_that_it_leaves_out() {
    let mut store = MemoryStore::default();
    store.write("daily", r#"{"version":999}"#).unwrap();
    store.write("2048-3x3", "{oops").unwrap();
    let mut player = Player::start(&store);
    player.go_home().tap(&["Settings", "Export"]);
    player.expect_heard("The export lacks these saves: Daily (from a newer version of the app); 2048 3x3 (damaged).");
    assert!(matches!(player.requests[..], [Request::Download { .. }]));
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let sorted = serde_json::to_string_pretty(&serde_json::from_str::<Value>(VERSION_1).unwrap()).unwrap();
    let edited =
        format!("\u{feff}{}\r\n\r\n", sorted.replace('\n', "\r\n").replace("  ", "\t").replace('ë', "\\u00eb"));
    assert_eq!(imported(&edited).app.export(), imported(VERSION_1).app.export());
}

#[test]
fn import_says_what_it_replaces_and_cancel_changes_nothing() {
    let mut player = Player::open(SHOWCASE);
    let before = player.merge_a_pair().app.export();
    player
        .send(Event::Import(VERSION_1.into()))
        .settle()
        .expect("Replace gives up what you have saved in Connect-it! You would lose 1 game");
    assert_eq!(player.tap(&["Cancel"]).app.export(), before);
    player.tap(&["Menu", "Settings", "Theme", "Dark"]);
    player.send(Event::Import(VERSION_1.into())).settle().expect("what you have saved in Connect-it!, Settings.");
}

#[test]
fn a_game_is_listed_as_replaced_only_once_it_has_had_a_move() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Hint", "Reset", "Menu", "Daily"]).go_home().tap(&["2048", "Continue", "New Game"]).wait(3000.0);
    assert!(!player.go_home().send(Event::Import(VERSION_1.into())).settle().expect("Merge adds").sees("gives up"));
    player.tap(&["Cancel", "Connect-it!"]).merge_a_pair().settle().tap(&["Undo", "Reset"]);
    player.send(Event::Import(VERSION_1.into())).settle().expect("what you have saved in Connect-it! You");
}

#[test]
fn a_bad_file_changes_nothing_and_names_the_cause() {
    let mut player = Player::open(SHOWCASE);
    let before = player.merge_a_pair().app.export();
    let files: [(Vec<u8>, &str); 14] = [
        (VERSION_1[..900].into(), "empty or cut short. Export it again"),
        ("Dear diary".into(), "it is no export, or is damaged in line 1. Choose a file that Export made"),
        ("[1]".into(), "not a Connect-it! export"),
        (vec![0xff, 0xfe, b'{', 0], "not UTF-8"),
        (vec![b' '; IMPORT_LIMIT + 1], "larger than 5 MB"),
        (format!("\n{}", "[".repeat(1_000_000)).into(), "damaged in line 2"),
        (r#"{"app":"connect-it","version":1}"#.into(), "holds no records"),
        (
            VERSION_1.replacen("\"version\":1", "\"version\":2", 1).into(),
            "it is from a newer version of the app. Update the app",
        ),
        (
            VERSION_1.replace("\"settings\":{\"version\":1", "\"settings\":{\"version\":9").into(),
            "Settings record is from a newer",
        ),
        (r#"{"app":"connect-it","version":1,"records":{"../x":1}}"#.into(), "unknown here: \"../x\""),
        (VERSION_1.replace("524288", "524289").into(), "Connect-it! record is damaged: 524289 is not a power of two"),
        (VERSION_1.replace("\"seconds\":15", "\"seconds\":0").into(), "2048 settings record is damaged"),
        (VERSION_1.replace("\"vibration\":true", "\"vibration\":7").into(), "a value in it is of the wrong kind."),
        (VERSION_1.replace("\"vibration\":true,", "").into(), "a part of it is missing."),
    ];
    for (file, cause) in files {
        assert!(!player.send(Event::Import(file)).expect_heard(cause).sees("Import this file?"));
        assert_eq!(player.app.export(), before);
    }
}

/// A store with room for so many bytes.
#[derive(Clone, Default)]
struct Cramped {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    room: Rc<Cell<usize>>,
}

impl Store for Cramped {
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.values.borrow().get(key).cloned().map(String::into_bytes))
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), String> {
        let mut values = self.values.borrow_mut();
        let others: usize = values.iter().filter(|(other, _)| *other != key).map(|(_, value)| value.len()).sum();
        if others + value.len() > self.room.get() {
            return Err("no room".into());
        }
        values.insert(key.into(), value.into());
        Ok(())
    }

    fn set_aside(&mut self, key: &str) -> Result<String, String> {
        panic!("{key} is not damaged")
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        self.values.borrow_mut().remove(key);
        Ok(())
    }
}

#[test]
fn however_little_room_there_is_an_import_is_all_or_nothing() {
    let store = Cramped::default();
    store.room.set(usize::MAX);
    let mut player = Player::open_in(&store, SHOWCASE);
    player.resize(320, 568, 0.5).merge_a_pair().go_home();
    let before = (player.app.export(), store.values.borrow().clone());
    store.room.set(before.1.values().map(String::len).sum());

    let mut refusals = 0;
    while player.send(Event::Import(VERSION_1.into())).settle().tap(&["Replace"]).times_heard("Imported.") == 0 {
        refusals += 1;
        assert_eq!(player.times_heard("not imported: no room. Your saves are as they were. Make room"), refusals);
        assert_eq!((player.app.export(), store.values.borrow().clone()), before);
        store.room.set(store.room.get() + 200);
        player.wait(20_000.0);
    }
    assert!(refusals > 1);
    assert_eq!(Player::unstarted(store, Default::default()).app.export(), meaning(VERSION_1.as_bytes()));
}

#[test]
fn a_window_that_loses_the_focus_writes_nothing_that_could_beat_anothers_move() {
    let mut store = MemoryStore::default();
    let mut player = Player::open_in(&store, SHOWCASE);
    player.merge_a_pair().wait(3000.0);
    let saved = store.read("connect-it");
    player.send(Event::Focused(false));
    assert_eq!(store.read("connect-it"), saved);
    player.send(Event::Visible(false));
    assert_ne!(store.read("connect-it"), saved, "the play time is saved once the board is out of sight");
}

#[test]
fn an_unknown_record_is_named_and_skipped() {
    let (mut store, file) = (MemoryStore::default(), VERSION_1.replace("\"daily\":", "\"chess\":"));
    let mut player = Player::start(&store);
    player.send(Event::Import(file.into())).settle().expect("It skips what is unknown here: \"chess\".");
    player.tap(&["Merge", "Connect-it!"]).expect("Score 96");
    assert_eq!(store.read("chess"), Ok(None));
}

#[test]
fn an_unknown_theme_game_or_field_spoils_nothing() {
    let mut store = MemoryStore::default();
    let data = r#"{"theme":"aurora","speed":"fast","vibration":true,"game":"chess","volume":3}"#;
    store.write("settings", &format!(r#"{{"version":1,"data":{data}}}"#)).unwrap();
    let mut player = Player::start(&store);
    player.expect("Connect-it!").tap(&["Menu", "Settings"]).expect("Animation: Fast");
    assert_eq!((player.last.as_ref().unwrap().background.as_str(), player.times_heard("damaged")), ("#fbf8ef", 0));
}
