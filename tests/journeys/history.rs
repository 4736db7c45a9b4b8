use ::connect_it::{Event, Key, MemoryStore};
use connect_it_kit::player::DAY;
use connect_it_kit::screens::{BUSY_2048, LOSING_2048, WINNING_2048};
use connect_it_kit::{Player, SHOWCASE};

fn merge_pairs(player: &mut Player, count: usize) -> &mut Player {
    (0..count).fold(player, |player, _| player.merge_a_pair()).settle()
}

/// The moves of the games that History offers with this button, from the top down.
fn moves_of(player: &mut Player, button: &str) -> Vec<usize> {
    let descriptions = player.tap(&["History"]).described(button);
    player.tap(&["Back"]);
    let moves = |text: &String| text.split(" move").next()?.rsplit(' ').next()?.parse().ok();
    descriptions.iter().map(|text| moves(text).expect(text)).collect()
}

#[test]
fn no_number_of_links_pushes_out_the_players_own_game() {
    let store = MemoryStore::default();
    let mut player = Player::device(1, &store);
    let own = merge_pairs(&mut player, 1).board();
    for seed in 1..=8 {
        merge_pairs(player.send(Event::Link(format!("game=connect-it&seed={seed}"))).settle().tap(&["Replace"]), 2);
    }
    let mut player = Player::start(&store);
    let kept = player.tap(&["History"]).described("Continue");
    assert_eq!(kept.iter().filter(|game| game.ends_with("2 moves, from a link")).count(), 5, "{kept:?}");
    assert_eq!(player.choose("Continue", "Today, 1 move").board(), own);
}

#[test]
fn each_game_keeps_its_own_undo_and_redo_across_a_restart() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    let first = [(); 4].map(|()| merge_pairs(&mut player, 1).board());
    player.tap(&["Undo", "Reset"]);
    let second = [(); 2].map(|()| merge_pairs(&mut player, 1).board());
    player.tap(&["History", "Continue"]);

    let mut player = Player::start(&store);
    assert_eq!(player.tap(&["Redo"]).board(), first[3]);
    assert_eq!(player.tap(&["History", "Continue", "Undo"]).board(), second[0]);
    assert_eq!(player.tap(&["History", "Continue", "Undo", "Undo", "Undo"]).board(), first[0]);
    assert_eq!(player.tap(&["History", "Continue", "Redo"]).board(), second[1]);
    assert_eq!(moves_of(&mut player, "Continue"), [1], "no game is there twice");
}

#[test]
fn in_2048_that_is_one_step_however_often_it_is_left() {
    let mut player = Player::open(BUSY_2048);
    let first = player.keys(&[Key::Left]).board();
    player.keys(&[Key::Up]).tap(&["New Game"]).typing("asdw");
    assert_eq!(player.tap(&["History", "Continue", "Undo"]).board(), first);
    assert!(!player.tap(&["History", "Continue", "History", "Continue"]).control("Undo").enabled);
}

#[test]
fn a_full_shelf_loses_the_game_with_the_fewest_moves_but_never_the_one_just_left() {
    let mut player = Player::device(1, &MemoryStore::default());
    for moves in [5, 3, 6, 7, 8, 9, 10, 11, 12, 13] {
        merge_pairs(&mut player, moves).tap(&["Reset", "Reset"]);
    }
    assert_eq!(moves_of(&mut player, "Continue"), [13, 12, 11, 10, 9, 8, 7, 6, 3, 5]);
    merge_pairs(&mut player, 1).tap(&["Reset"]);
    assert_eq!(moves_of(&mut player, "Continue"), [1, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
    merge_pairs(&mut player, 2).tap(&["History"]).choose("Continue", ", 1 move");
    assert_eq!(moves_of(&mut player, "Continue"), [2, 13, 12, 11, 10, 9, 8, 7, 6, 5], "a swap costs no game");
}

#[test]
fn or_the_oldest_finished_game_but_never_the_best() {
    let mut player = Player::device(1, &MemoryStore::default());
    player.send(Event::Link("game=climb".into())).play_well(|player| player.sees("Next tile 4K"));
    let mut scores = Vec::new();
    for _ in 0..12 {
        scores.push(format!("score {}.", player.use_up_moves().figure("Score")));
        player.tap(&["New Game"]);
    }
    let kept = player.tap(&["History"]).described("Watch");
    assert!(kept.len() == 10 && kept[9].contains(&scores[0]) && kept[9].ends_with("your best"), "{kept:?}");
    assert!(kept[..9].iter().zip(scores.iter().rev()).all(|(game, score)| game.contains(score)), "{kept:?}");
    player.choose("Watch", "your best").wait(200_000.0).expect(scores[0].trim_start_matches('s').trim_end_matches('.'));
}

#[test]
fn a_row_says_how_its_game_stands_and_when_it_was_played() {
    let store = MemoryStore::default();
    merge_pairs(&mut Player::open_in(&store, "game=climb"), 2);
    let row = |days: i64| {
        let mut player = Player::start(&store);
        player.epoch += days * DAY;
        player.go_home().tap(&["History"]).described("Continue").concat()
    };
    let days = ["Today", "Yesterday", "Saturday", "14 Mar 2026", "14 Mar 2026"];
    assert_eq!([0, 1, 6, 7, -1].map(row), days.map(|day| format!("Short · 32 · 23 moves left. {day}, 2 moves")));
}

#[test]
fn untouched_deals_take_no_place_and_long_play_pushes_nothing_out() {
    let mut player = Player::open(SHOWCASE);
    let first = player.resize(320, 568, 0.5).merge_a_pair().board();
    player.tap(&["Reset"; 130]);
    let second = merge_pairs(&mut player, 130).board();
    assert_eq!(player.tap(&["Reset", "Undo"]).board(), second);
    assert_eq!(moves_of(&mut player, "Continue"), [1]);
    assert_eq!(player.tap(&["History", "Continue"]).board(), first);
}

#[test]
fn a_win_without_an_answer_is_unfinished_and_a_loss_is_finished() {
    let mut player = Player::open(WINNING_2048);
    player.keys(&[Key::Left]).send(Event::Link(LOSING_2048.into())).settle().tap(&["Replace"]);
    player.keys(&[Key::Left]).tap(&["New Game", "History"]);
    assert_eq!(player.described("Watch"), ["4x4 · score 16. Today, 1 move, from a link"]);
    player.choose("Continue", "won with 2,048").expect("You made 2048");
}

#[test]
fn home_and_the_menus_lead_to_the_games_of_every_mode_and_size() {
    let mut player = Player::open("game=fifteen&seed=7");
    let board = player.tap(&["History"]).expect("are kept here").tap(&["Back"]).keys(&[Key::Up]).board();
    let small = player.tap(&["Menu", "Start 3x3"]).keys(&[Key::Up, Key::Down]).board();
    assert_eq!(player.tap(&["Menu", "History"]).choose("Continue", "4x4").board(), board);
    assert_eq!(player.go_home().tap(&["Fifteen", "Skip"]).board(), board);
    player.go_home().tap(&["2048", "Continue", "History"]).expect("Mode: 2048");
    player.go_home().tap(&["History", "Next mode"]);
    assert_eq!(player.choose("Continue", "3x3").board(), small);
}

#[test]
fn a_new_deal_names_the_way_back_that_works() {
    let (undo, history) = ("Undo brings your last game back", "Your last game is in History");
    let mut player = Player::open(SHOWCASE);
    let board = player.merge_a_pair().settle().board();
    player.tap(&["Reset"]).expect(undo).expect_heard(undo);
    assert_eq!(player.tap(&["Undo"]).board(), board);
    assert!(!player.sees(undo));

    player.tap(&["Reset", "Reset"]).expect(history);
    assert_eq!(player.tap(&["History", "Continue"]).board(), board);
    assert!(!player.tap(&["Reset"]).merge_a_pair().sees("your last game"));

    assert!(!player.tap(&["Menu", "Climb", "New Game"]).sees("your last game"));
    player.merge_a_pair().tap(&["New Game"]).expect(history);
}

#[test]
fn a_row_whose_game_another_window_has_played_on_says_so() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    player.merge_a_pair().go_home().tap(&["History"]);
    let board = merge_pairs(&mut Player::start(&store), 1).board();
    assert_eq!(player.tap(&["Continue"]).expect_heard("another window").tap(&["Continue"]).board(), board);
}
