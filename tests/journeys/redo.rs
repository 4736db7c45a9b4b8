use ::connect_it::{Key, MemoryStore};
use connect_it_kit::screens::{BUSY_2048, WINNING_2048};
use connect_it_kit::{Player, SHOWCASE};

#[test]
fn redo_retraces_moves_and_resets_across_a_restart() {
    let store = MemoryStore::default();
    let mut player = Player::open_in(&store, SHOWCASE);
    let mut seen = vec![(player.board(), player.figure("Score"))];
    for turn in 0..12 {
        if turn % 5 < 3 {
            player.merge_a_pair()
        } else {
            player.tap(&["Reset"])
        };
        seen.push((player.board(), player.figure("Score")));
    }
    assert!(!player.control("Redo").enabled);
    assert_eq!(player.keys(&[Key::Undo; 12]).board(), seen[0].0);
    let mut player = Player::start(&store);
    for expected in &seen[1..] {
        assert_eq!(&(player.key(Key::Redo).board(), player.figure("Score")), expected);
    }
    assert!(!player.control("Redo").enabled);
    player.tap(&["Statistics"]).expect_row("Moves", &["8"]);
}

#[test]
fn a_new_move_or_deal_leaves_nothing_to_redo() {
    let mut player = Player::open(SHOWCASE);
    assert!(player.merge_a_pair().tap(&["Reset", "Undo", "Undo"]).control("Redo").enabled);
    assert!(!player.merge_a_pair().control("Redo").enabled);
    assert!(!player.tap(&["Undo", "Reset"]).control("Redo").enabled);
    assert_eq!(player.tap(&["Undo", "Redo"]).figure("Score"), "0");
}

#[test]
fn it_is_a_single_step_in_2048_and_keeps_the_tiles_to_come() {
    let mut player = Player::open(BUSY_2048);
    let first = player.keys(&[Key::Left]).board();
    let second = player.keys(&[Key::Up]).board();
    assert_eq!(player.typing("uurr").board(), second);
    assert_eq!(player.typing("uu").board(), first);
    let undisturbed = Player::open(BUSY_2048).keys(&[Key::Left, Key::Up, Key::Right]).board();
    assert_eq!(player.tap(&["Redo"]).keys(&[Key::Right]).board(), undisturbed);
}

#[test]
fn a_win_is_redone_with_its_answer_and_counted_once() {
    let mut player = Player::open(WINNING_2048);
    player.keys(&[Key::Left]).tap(&["Keep going", "Undo", "Redo"]).expect("Score 2,048");
    assert!(!player.sees("You win"));
    player.tap(&["Statistics"]).expect_row("Moves", &["0", "1"]);
}

#[test]
fn a_tap_on_several_stones_is_one_step() {
    let mut player = Player::open("game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15");
    let board = player.tap_at(player.cell(2)).board();
    assert_eq!(player.tap(&["Undo", "Redo"]).expect("Moves 3").board(), board);
}
