use ::connect_it::{Event, Key, MemoryStore, Phase, Request, Store};
use connect_it_kit::screens::BUSY_2048;
use connect_it_kit::{Player, SHOWCASE};
use std::cell::Cell;
use std::rc::Rc;

/// Each game's link, record and a way to make a move.
type Subject = (&'static str, &'static str, fn(&mut Player) -> &mut Player);

fn any_arrow(player: &mut Player) -> &mut Player {
    let before = player.board();
    [Key::Left, Key::Up, Key::Right, Key::Down].into_iter().find(|&key| player.key(key).board() != before).unwrap();
    player
}

const GAMES: [Subject; 3] = [
    (SHOWCASE, "connect-it", Player::merge_a_pair),
    (BUSY_2048, "2048-4x4", any_arrow),
    ("game=fifteen&seed=7", "fifteen-4x4", any_arrow),
];

fn text(store: &MemoryStore, key: &str) -> String {
    String::from_utf8(store.clone().read(key).unwrap().unwrap_or_default()).unwrap()
}

/// Past Fifteen's splash.
fn restarted(store: &(impl Store + Clone + 'static)) -> Player {
    let mut player = Player::start(store);
    player.wait(2001.0);
    player
}

#[derive(Clone, Default)]
struct Flaky {
    inner: MemoryStore,
    full: Rc<Cell<bool>>,
    blocked: Rc<Cell<bool>>,
}

impl Flaky {
    fn refuse(&self, writing: bool) -> Result<(), String> {
        if self.blocked.get() || writing && self.full.get() { Err("no room".into()) } else { Ok(()) }
    }
}

impl Store for Flaky {
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.refuse(false).and_then(|()| self.inner.read(key))
    }
    fn write(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.refuse(true).and_then(|()| self.inner.write(key, value))
    }
    fn set_aside(&mut self, key: &str) -> Result<String, String> {
        self.refuse(true).and_then(|()| self.inner.set_aside(key))
    }
}

#[test]
fn a_damaged_record_is_set_aside_and_its_copy_used() {
    for (link, key, play) in GAMES {
        let mut store = MemoryStore::default();
        let board = play(&mut Player::open_in(&store, link)).board();
        let good = text(&store, key);
        let damages = [
            String::new(),
            good[..good.len() / 2].to_owned(),
            good.replacen("\"board\":\"", "\"board\":\"3,", 1),
            good.replacen("\"board\":\"", "\"board\":\"9", 1),
            good.replacen("\"moves\":0", "\"moves\":-1", 1),
            good.replace("\"game\":\"1-", "\"game\":\"7-"),
            good.replacen("\"milliseconds\":0", "\"milliseconds\":18446744073709551615", 1),
        ];
        for (round, damaged) in damages.iter().enumerate() {
            store.write(key, damaged).unwrap();
            assert_eq!(restarted(&store).expect_heard("The last good copy is in use").board(), board);
            assert_eq!(text(&store, &format!("{key}.damaged-{}", round + 1)), *damaged);
            assert_eq!(restarted(&store).times_heard("damaged"), 0);
        }
    }
}

#[test]
fn a_record_of_the_wrong_size_is_damaged() {
    let mut store = MemoryStore::default();
    Player::open_in(&store, BUSY_2048);
    store.write("2048-3x3", &text(&store, "2048-4x4")).unwrap();
    Player::start(&store).expect_heard("2048 3x3: the save was damaged");
}

#[test]
fn losing_a_record_and_its_copy_costs_nothing_else() {
    let mut store = MemoryStore::default();
    let board = Player::open_in(&store, BUSY_2048).key(Key::Left).board();
    Player::open_in(&store, SHOWCASE);
    store.write("connect-it", "one").unwrap();
    store.write("connect-it.copy", "two").unwrap();
    Player::start(&store).expect_heard("There was no good copy").merge_a_pair();
    assert_eq!([text(&store, "connect-it.damaged-1"), text(&store, "connect-it.copy.damaged-1")], ["one", "two"]);
    assert_eq!(Player::open_in(&store, "game=2048").board(), board);
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_written_over() {
    let mut store = Flaky::default();
    Player::open_in(&store, SHOWCASE);
    store.write("connect-it", "broken").unwrap();
    store.full.set(true);
    let mut player = Player::start(&store);
    let board = player.merge_a_pair().settle().expect("Not saved").board();
    store.full.set(false);
    assert!(!player.wait(2500.0).expect_heard("was damaged").sees("Not saved"));
    assert_eq!((text(&store.inner, "connect-it.damaged-1"), Player::start(&store).board()), ("broken".into(), board));
}

#[test]
fn a_newer_record_is_left_untouched() {
    const NEWER: &str = r#"{"version":99,"shape":"unknown"}"#;
    for (link, key, play) in GAMES {
        let mut store = MemoryStore::default();
        store.write(key, NEWER).unwrap();
        let mut player = Player::open_in(&store, link);
        play(&mut player)
            .wait(9000.0)
            .expect("Not saved")
            .expect_heard("newer version of the app. It is left untouched");
        assert!(!player.send(Event::Visible(false)).app.export().contains(&format!("\"{key}\":")));
        assert_eq!([text(&store, key), text(&store, &format!("{key}.copy"))], [NEWER, ""]);
    }
}

#[test]
fn full_or_blocked_storage_leaves_the_game_playable_and_saving_resumes() {
    for (link, _, play) in GAMES {
        for blocked in [false, true] {
            let store = Flaky::default();
            let mut player = Player::open_in(&store, link);
            let fault = if blocked { &store.blocked } else { &store.full };
            fault.set(true);
            let board = play(play(&mut player)).settle().expect("Not saved").expect_heard("Not saved: no room").board();
            fault.set(false);
            assert!(!player.wait(2500.0).expect_heard("Saving works again").sees("Not saved"));
            assert_eq!([player.board(), restarted(&store).board()], [board.clone(), board]);
        }
    }
}

#[test]
fn a_game_that_could_not_be_read_at_the_start_is_not_written_over() {
    let store = Flaky::default();
    let board = Player::open_in(&store, SHOWCASE).merge_a_pair().board();
    store.blocked.set(true);
    let mut player = Player::start(&store);
    player.merge_a_pair().settle();
    store.blocked.set(false);
    assert_eq!([player.wait(2500.0).board(), Player::start(&store).board()], [board.clone(), board]);
}

#[test]
fn a_game_played_while_nothing_could_be_saved_joins_the_shelf() {
    for is_damaged in [false, true] {
        let mut store = Flaky::default();
        let saved = Player::device(1, &store).merge_a_pair().board();
        if is_damaged {
            store.write("connect-it", "broken").unwrap();
        }
        store.blocked.set(true);
        let mut player = Player::device(2, &store);
        let first = player.merge_a_pair().merge_a_pair().settle().board();
        let second = player.tap(&["Reset"]).merge_a_pair().merge_a_pair().merge_a_pair().settle().board();
        store.blocked.set(false);
        assert_eq!(player.wait(2500.0).expect_heard("History has the one that you played meanwhile").board(), saved);

        let mut player = Player::start(&store);
        assert_eq!(player.tap(&["History"]).choose("Continue", "2 moves").board(), first);
        assert_eq!(player.tap(&["History"]).choose("Continue", "3 moves").board(), second);
        player.tap(&["Statistics"]).expect_row("Games played", &["3"]).expect_row("Moves", &["6"]);
    }
}

#[test]
fn so_does_one_that_found_no_room_while_another_window_saved() {
    let store = Flaky::default();
    let mut player = Player::open_in(&store, SHOWCASE);
    player.drag(&[13, 18]).settle();
    store.full.set(true);
    let unsaved = player.merge_a_pair().merge_a_pair().settle().board();
    store.full.set(false);
    let saved = Player::start(&store).tap(&["Reset"]).merge_a_pair().board();
    assert_eq!(player.wait(2500.0).board(), saved);
    assert_eq!(Player::start(&store).tap(&["History"]).choose("Continue", "3 moves").board(), unsaved);
}

#[test]
fn a_game_stays_in_its_ledger_until_the_shelf_has_it() {
    let mut store = MemoryStore::default();
    store.write("climb-short-shelf", r#"{"version":99}"#).unwrap();
    let mut player = Player::open_in(&store, "game=climb");
    let board = player.merge_a_pair().board();
    player.tap(&["New Game"]).merge_a_pair().settle().expect("Not saved");
    store.remove("climb-short-shelf").unwrap();
    assert_eq!(Player::start(&store).tap(&["History", "Continue"]).board(), board);
}

#[test]
fn a_stale_window_takes_up_the_newer_state_and_never_overwrites_it() {
    for (link, key, play) in GAMES {
        let store = MemoryStore::default();
        let (mut stale, mut other) = (Player::open_in(&store, link), restarted(&store));
        play(&mut stale).wait(1500.0);
        other.send(Event::StoreChanged);
        let newest = play(play(&mut other)).board();
        assert_eq!(restarted(&store).board(), newest);
        stale.send(Event::Visible(false)).send(Event::Visible(true));
        assert_eq!([stale.board(), restarted(&store).board()], [newest.clone(), newest]);

        let newest = play(&mut other).board();
        assert_eq!(stale.key(Key::Char('x')).board(), newest, "it catches up before it acts on a key");
        play(&mut stale);
        let record: serde_json::Value = serde_json::from_str(&text(&store, key)).unwrap();
        let tallies = Vec::from_iter(record["data"]["totals"]["devices"].as_object().unwrap().values());
        assert!(matches!(tallies[..], [tally] if tally["games"] == 1 && tally["moves"] == 5), "{tallies:?}");
    }
}

#[test]
fn a_chain_drawn_on_a_stale_board_is_dropped() {
    let store = MemoryStore::default();
    let mut stale = Player::open_in(&store, SHOWCASE);
    stale.hold(&[1, 6]);
    let newest = Player::start(&store).drag(&[13, 18]).board();
    assert_eq!(stale.pointer(Phase::Up, stale.cell(6)).board(), newest);
}

#[test]
fn a_stale_windows_automatic_move_is_not_made() {
    let store = MemoryStore::default();
    let mut stale = Player::open_in(&store, BUSY_2048);
    stale.key(Key::Left);
    let newest = Player::start(&store).key(Key::Up).board();
    assert_eq!([stale.wait(30_000.0).board(), Player::start(&store).board()], [newest.clone(), newest]);
}

#[test]
fn two_windows_settings_add_up() {
    let store = MemoryStore::default();
    let [mut first, mut second] = [0, 1].map(|_| Player::start(&store));
    second.tap(&["Menu", "Settings"]);
    first.tap(&["Menu", "Settings", "Theme", "Dark"]);
    second.tap(&["Previous animation", "Previous animation"]);
    assert!(text(&store, "settings").contains(r#""theme":"dark","speed":"fast""#));
}

#[test]
fn a_game_opens_as_saved_even_if_its_moves_do_not_replay() {
    for (link, key, play) in GAMES {
        for spoilt in ["", "?", "yy L", "é é é"] {
            let mut store = MemoryStore::default();
            let board = play(play(&mut Player::open_in(&store, link))).board();
            let mut record: serde_json::Value = serde_json::from_str(&text(&store, key)).unwrap();
            record["data"]["games"][0]["moves"] = spoilt.into();
            store.write(key, &record.to_string()).unwrap();
            let mut player = restarted(&store);
            assert_eq!((player.board(), player.times_heard("damaged")), (board.clone(), 0));
            assert!(!player.control("Undo").enabled);
            assert_eq!(play(&mut player).tap(&["Undo"]).board(), board);
        }
    }
}

#[test]
fn a_second_window_adds_no_time_to_the_firsts_new_game() {
    let store = MemoryStore::default();
    let mut second = Player::open_in(&store, "game=fifteen&seed=7");
    second.key(Key::Up).wait(9000.0);
    restarted(&store).tap(&["New Game"]);
    second.key(Key::Escape);
    restarted(&store).expect("Moves 0").expect("Time 0:00");
}

#[test]
fn with_storage_blocked_an_export_says_what_it_holds() {
    let store = Flaky::default();
    store.blocked.set(true);
    let mut player = Player::start(&store);
    let board = player.merge_a_pair().board();
    player.go_home().tap(&["Settings", "Export"]).expect_heard("only what you have played since");
    assert_eq!(player.times_heard("lacks"), 0);
    let Some(Request::Download { contents, .. }) = player.requests.pop() else { panic!("no download") };
    assert_eq!(Player::start(&MemoryStore::default()).import(&contents, "Merge").tap(&["Connect-it!"]).board(), board);
    assert!(player.app.checked_export().left_out.unwrap().starts_with("a part of Connect-it!, Daily,"));
}
