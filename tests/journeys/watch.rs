use ::connect_it::{Event, Key, MemoryStore, Phase};
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN};
use connect_it_kit::{Player, SHOWCASE};

/// Watching ten merges, with the boards from the start on.
fn watching(store: &MemoryStore) -> (Player, Vec<String>) {
    Player::open_in(store, SHOWCASE);
    let mut player = Player::start(store);
    let mut boards = vec![player.board()];
    boards.extend((0..10).map(|_| player.merge_a_pair().board()));
    player.tap(&["History", "Watch"]);
    (player, boards)
}

#[test]
fn it_plays_every_move_with_its_animation_and_changes_nothing() {
    let store = MemoryStore::default();
    let (mut player, boards) = watching(&store);
    let saved = Player::start(&store).app.export();
    let (mut seen, frames) = (vec![player.board()], player.frames);
    while player.sees("Pause") {
        seen.push(player.wait(100.0).board());
    }
    seen.dedup();
    assert_eq!(seen, boards);
    assert!(player.frames - frames > 9 * 30);
    assert_eq!(player.settle().expect("Move 10 of 10").wake_in(), None);
    player.merge_a_pair().typing("uh").tap(&["Play"]).expect("Move 0 of 10").tap(&["Back", "Back"]);
    assert_eq!((player.board(), player.app.export()), (boards[10].clone(), saved));
}

#[test]
fn it_pauses_steps_and_speeds_up() {
    let (mut player, boards) = watching(&MemoryStore::default());
    assert_eq!(player.tap(&["Pause"]).wait(9000.0).board(), boards[0]);
    assert_eq!(player.tap(&["Step", "Step", "Step", "Step back"]).board(), boards[2]);
    assert_eq!(player.tap(&["Speed"; 3]).control("Speed").value, "8×");
    assert_eq!(player.tap(&["Play"]).wait(1000.0).board(), boards[10]);
}

#[test]
fn the_slider_is_tapped_dragged_and_moved_by_keys() {
    let (mut player, boards) = watching(&MemoryStore::default());
    assert_eq!(player.keys(&[Key::Right, Key::Right, Key::Left]).board(), boards[1]);
    assert_eq!(player.tap(&["Position"]).control("Position").value, "5");
    let y = player.control("Position").rect.y + 9.0;
    assert_eq!(player.pointer(Phase::Down, (195.0, y)).pointer(Phase::Move, (900.0, y)).board(), boards[10]);
    assert_eq!(player.pointer(Phase::Up, (-9.0, y - 200.0)).wait(5000.0).board(), boards[0]);
}

#[test]
fn it_stands_still_while_hidden() {
    let (mut player, _) = watching(&MemoryStore::default());
    player.send(Event::Visible(false)).skip(50_000.0).send(Event::Visible(true)).expect("Move 0 of 10");
}

#[test]
fn a_game_that_has_just_ended_can_be_watched_also_after_the_next_deal() {
    assert!(!Player::open(BUSY_2048).tap(&["History"]).sees("Watch"));
    let mut player = Player::open(EASY_FIFTEEN);
    let start = player.board();
    assert_eq!(player.keys(&[Key::Left, Key::Left]).tap(&["Watch"]).board(), start);
    player.tap(&["Back"]).expect("Solved!").tap(&["Another game", "History", "Watch"]);
    assert_eq!(player.board(), start);
    player.wait(3000.0).expect("Move 2 of 2");
}

#[test]
fn the_screen_is_kept_on_only_while_it_plays_in_sight() {
    let (mut player, _) = watching(&MemoryStore::default());
    assert!(player.app.keeps_screen_on());
    assert!(!player.send(Event::Visible(false)).app.keeps_screen_on());
    assert!(player.send(Event::Visible(true)).app.keeps_screen_on());
    assert!(!player.wait(60_000.0).app.keeps_screen_on());
    assert!(player.tap(&["Play"]).app.keeps_screen_on());
    assert!(!player.send(Event::Back).app.keeps_screen_on());
}
