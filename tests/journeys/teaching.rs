use connect_it::{Event, Key, MemoryStore, Role};
use connect_it_kit::screens::{CLIMB, ROW_PUZZLE};
use connect_it_kit::{Player, SHOWCASE, board_with};

const LESSON: &str = "Drag through equal numbers";
const THREE: &str = "Three make no more than two";
const FOUR: &str = "Four make double";
const OTHER_END: &str = "From its other end, that chain would have landed beside another 256.";
const FIRST_BOARDS: [&str; 8] = [
    "game=connect-it",
    SHOWCASE,
    "game=climb",
    CLIMB,
    "game=daily",
    "game=puzzle",
    "game=puzzle&level=57",
    "game=puzzle&seed=1",
];

/// The bottom row has four 64s. Above them are two 128s, of which the left one touches a 256.
fn open_examples(store: &MemoryStore) -> Player {
    let link = board_with(&[(20, 64), (21, 64), (22, 64), (23, 64), (11, 128), (12, 128), (5, 256)]);
    let mut player = Player::open_in(store, &link);
    if player.settle().sees("Open this link?") {
        player.tap(&["Replace"]);
    }
    player
}

/// Which of the three tips the moves that they are about bring.
fn tips(store: &MemoryStore) -> [bool; 3] {
    let chains: [(&[usize], &str); 3] = [(&[20, 21, 22], THREE), (&[20, 21, 22, 23], FOUR), (&[11, 12], OTHER_END)];
    chains.map(|(chain, tip)| {
        let mut player = open_examples(store);
        let is_shown = player.drag(chain).sees(tip);
        assert_eq!(player.times_heard(tip), usize::from(is_shown));
        is_shown
    })
}

#[test]
fn the_first_board_of_any_mode_shows_the_drag_until_one_is_made_in_any() {
    for first in FIRST_BOARDS {
        let store = MemoryStore::default();
        assert!(!Player::open_in(&store, "game=2048&seed=7").typing("as").sees(LESSON));
        let mut player = Player::open_in(&store, first);
        assert!(player.settle().expect(LESSON).tree.iter().all(|node| node.role != Role::Dialog));
        Player::open_in(&store, first).keys(&[Key::Left]).expect(LESSON).expect("With keys");
        assert!(!player.merge_a_pair().sees(LESSON), "{first}");
        for later in ["game=connect-it", "game=climb", "game=daily", "game=puzzle"] {
            assert!(!Player::open_in(&store, later).sees(LESSON), "{later} after {first}");
        }
    }
}

#[test]
fn in_the_daily_the_lesson_leaves_the_board_as_everyone_sees_it() {
    let veteran = MemoryStore::default();
    Player::start(&veteran).merge_a_pair();
    let [first, later] = [MemoryStore::default(), veteran].map(|store| {
        let mut player = Player::open_in(&store, "game=daily");
        let (top, bottom) = (player.settle().cell_rect(0).y as usize, player.cell(24).1 as usize + 35);
        let pixels = player.screen.pixels();
        (pixels[..top * 390].to_vec(), pixels[top * 390..bottom * 390].to_vec())
    });
    assert!(first.0 != later.0 && first.1 == later.1);
}

#[test]
fn each_tip_comes_once_and_goes_with_its_board() {
    let store = MemoryStore::default();
    assert_eq!([tips(&store), tips(&store)], [[true; 3], [false; 3]]);

    let mut player = open_examples(&MemoryStore::default());
    assert!(!player.hold(&[20, 21, 22]).key(Key::Escape).sees(THREE));
    let mut player = open_examples(&MemoryStore::default());
    player.drag(&[20, 21, 22]).wait(60_000.0).expect("a pair would have made that 128 too");
    assert!(!player.tap(&["Undo"]).sees(THREE) && !player.tap(&["Redo"]).sees(THREE));
    assert!(!player.tap(&["Undo"]).drag(&[12, 11]).sees("other end"));
}

#[test]
fn tips_can_be_switched_off_and_are_not_used_up_meanwhile() {
    let store = MemoryStore::default();
    Player::start(&store).tap(&["Menu", "Settings", "Tips"]);
    assert_eq!(tips(&store), [false; 3]);
    Player::start(&store).tap(&["Menu", "Settings", "Tips"]);
    assert_eq!(tips(&store), [true; 3]);
}

#[test]
fn a_player_with_saves_gets_no_lesson_and_no_basic_tip() {
    for file in [include_str!("../released/saves.json"), include_str!("../released/second/saves.json")] {
        let mut store = MemoryStore::default();
        let export: serde_json::Value = serde_json::from_str(file).unwrap();
        for (key, record) in export["records"].as_object().unwrap() {
            connect_it::Store::write(&mut store, key, &record.to_string()).unwrap();
        }
        assert!(!Player::open_in(&store, "game=climb").sees(LESSON));
        assert_eq!(tips(&store), [false, false, true]);

        let store = MemoryStore::default();
        open_examples(&store).drag(&[21, 20]).settle().import(file, "Merge");
        assert_eq!(tips(&store), [false, false, true]);
    }
}

#[test]
fn a_merge_that_brings_settings_brings_no_tip_back() {
    let store = MemoryStore::default();
    assert_eq!(tips(&store), [true; 3]);
    let mut player = Player::start(&store);
    player.send(Event::Import(include_str!("../released/saves.json").into())).settle().expect("the file's settings");
    player.tap(&["Merge"]);
    assert_eq!(tips(&store), [false; 3]);
}

#[test]
fn a_player_who_has_brought_days_by_a_link_gets_no_basic_tip() {
    let store = MemoryStore::default();
    let link = Event::Link(include_str!("../fixtures/version-3.link").into());
    open_examples(&store).drag(&[21, 20]).settle().send(link).settle().tap(&["Merge"]);
    assert_eq!(tips(&store), [false, false, true]);
}

#[test]
fn no_tip_in_a_daily_or_a_puzzle_points_to_a_move() {
    let heard = |link: &str| {
        let mut player = Player::open(link);
        player.resize(390, 844, 0.25).use_up_moves().times_heard("other end")
    };
    assert_eq!([heard(CLIMB), heard("game=daily")], [1, 0]);
    assert!(!Player::open(ROW_PUZZLE).drag(&[21, 20]).sees("other end"));
}

#[test]
fn where_the_caption_is_out_of_sight_a_tip_is_a_notice() {
    let mut player = open_examples(&MemoryStore::default());
    player.send(Event::TextScale(2.0)).resize(360, 640, 1.0).drag(&[20, 21, 22]).wait(600.0).expect_heard(THREE);
    let with_tip = player.screen.clone();
    assert!(player.wait(9000.0).screen != with_tip);
}
