use ::connect_it::{Event, Key, MemoryStore};
use connect_it_kit::screens::{BUSY_2048, LOSING_2048, WINNING_2048};
use connect_it_kit::{Player, SHOWCASE};

const BACK: [&str; 2] = ["History", "Previous game"];

#[test]
fn the_game_that_a_link_replaced_outlasts_any_number_of_moves_and_a_restart() {
    let store = MemoryStore::default();
    let mut player = Player::open_in(&store, BUSY_2048);
    let own = player.keys(&[Key::Left]).board();
    player.send(Event::Link("game=2048&seed=3".into())).settle().tap(&["Replace"]);
    let linked = player.typing(&"asdw".repeat(10)).board();
    let mut player = Player::start(&store);
    assert_eq!(player.tap(&["History"]).control("Previous game").value, "1 move in 0:00");
    assert_eq!(player.tap(&["Previous game"]).expect("Score 12").board(), own);
    assert!(!player.control("Undo").enabled, "going to and fro gives no second step");
    assert_eq!(player.tap(&BACK).board(), linked);
}

#[test]
fn untouched_deals_and_long_play_never_push_it_out() {
    let mut player = Player::open(SHOWCASE);
    let first = player.resize(320, 568, 0.5).merge_a_pair().board();
    player.tap(&["Reset"; 130]);
    (0..130).for_each(|_| _ = player.merge_a_pair());
    let second = player.board();
    assert_eq!(player.tap(&["Reset", "Undo"]).board(), second);
    assert_eq!(player.tap(&BACK).board(), first);
    assert_eq!(player.tap(&["Reset"]).tap(&BACK).tap(&BACK).board(), second);
}

#[test]
fn nor_does_a_game_that_was_lost_but_a_win_without_an_answer_is_kept() {
    let mut player = Player::open(WINNING_2048);
    player.keys(&[Key::Left]).send(Event::Link(LOSING_2048.into())).settle().tap(&["Replace"]);
    player.keys(&[Key::Left]).tap(&["New Game"]).keys(&[Key::Left, Key::Right]).tap(&BACK).expect("You made 2048");
}

#[test]
fn a_game_of_another_size_is_offered_too() {
    let mut player = Player::open("game=fifteen&seed=7");
    assert!(!player.tap(&["History"]).expect("is kept here").sees("Previous game"));
    let board = player.tap(&["Close"]).keys(&[Key::Up]).board();
    player.tap(&["Menu", "Start 3x3"]).keys(&[Key::Up, Key::Down]);
    assert_eq!(player.tap(&["History", "Continue 4x4"]).board(), board);
    assert_eq!(player.go_home().tap(&["Fifteen", "Skip"]).board(), board);
}

#[test]
fn a_new_deal_names_the_way_back_that_works() {
    let (undo, history) = ("Undo brings your last game back", "History, the clock button");
    let mut player = Player::open(SHOWCASE);
    let board = player.merge_a_pair().settle().board();
    player.tap(&["Reset"]).expect(undo).expect_heard(undo);
    assert_eq!(player.tap(&["Undo"]).board(), board);
    assert!(!player.sees(undo));

    player.tap(&["Reset", "Reset"]).expect(history);
    assert_eq!(player.tap(&["History", "Previous game"]).board(), board);
    assert!(!player.tap(&["Reset"]).merge_a_pair().sees("your last game"));

    assert!(!player.tap(&["Menu", "Climb", "New Game"]).sees("your last game"));
    player.merge_a_pair().tap(&["New Game"]).expect(history);
}
