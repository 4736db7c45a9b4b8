//! Records tell the truth.

use ::connect_it::{Event, Key, MemoryStore};
use connect_it_kit::{Player, all_equal};

const ONE_MOVE: &str = "game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15";

/// Plays a dealt game of 2048 on 3x3 to its end.
fn lose_a_small_game(player: &mut Player) -> &mut Player {
    player.send(Event::Link("game=2048".into())).settle().tap(&["Menu"]);
    while !player.sees("3x3") {
        player.tap(&["Next mode"]);
    }
    player.tap(&["New Game"]);
    while !player.sees("No moves left") {
        player.typing("asdw");
    }
    player
}

#[test]
fn a_linked_board_of_connect_it_sets_no_record() {
    let mut player = Player::open(&all_equal(4096));
    player.drag(&[0, 1, 2, 3, 4, 9, 8, 7, 6, 5]).expect("Best (link) 32,768").tap(&["Reset"]).expect("Best 0");
    let own = player.merge_a_pair().figure("Score");
    player.tap(&["Statistics"]).expect_row("Largest tile made", &[&own]).expect_row("Longest chain", &["2"]);
    player.expect_row("Best score", &[&own]).expect_row("From links", &["32,768 (link)"]);
}

#[test]
fn a_linked_solve_hides_no_record_of_fifteen() {
    let mut player = Player::open("game=fifteen&seed=7");
    let moves = player.tap(&["Hint"]).solve_fifteen();
    player.send(Event::Link(ONE_MOVE.into())).settle();

    player
        .tap(&["Hint"])
        .keys(&[Key::Left])
        .expect(&format!("Best (hints) {moves}"))
        .tap(&["Another game", "Statistics"]);
    player.expect_row("With hints", &["–", &format!("{moves} moves")]).expect_row("Solved", &["0", "1"]);
}

#[test]
fn a_linked_win_of_2048_comes_after_every_dealt_game() {
    let mut player = Player::open("game=2048&board=2048,2048,0,0,0,0,0,0,0");
    player.keys(&[Key::Left]).tap(&["New Game"]).expect("High score 0");
    lose_a_small_game(&mut player).expect("New high score!").tap(&["Menu", "Top Scores"]);
    assert!(player.figure("1, Name").ends_with("Loss") && player.figure("2, Name").ends_with("Win (link)"));
}

#[test]
fn an_entry_of_2048_has_the_time_and_the_marks_of_the_games_end() {
    let mut player = Player::open("game=2048&seed=1&board=1024,1024,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
    player.keys(&[Key::Left]).tap(&["Keep going", "Hint"]).wait(7000.0).keys(&[Key::Down]).tap(&["Menu", "Top Scores"]);
    player.expect("Score: 2,048, Time: 0:07, Result: Win (link, hints)");
}

#[test]
fn a_deal_that_was_hinted_and_undone_comes_back_only_with_its_mark() {
    let mut player = Player::open("game=fifteen&seed=7");
    let hinted = player.keys(&[Key::Up]).tap(&["New Game", "Hint"]).board();
    assert_eq!(player.tap(&["Undo", "Redo"]).board(), hinted);
    assert_ne!(player.twin().resize(390, 844, 1.0).tap(&["Undo", "New Game"]).board(), hinted);
    player.solve_fifteen();
    player.expect("Best (hints)");
}

#[test]
fn any_name_can_be_corrected_and_the_newest_entry_is_highlighted() {
    let mut player = Player::start(&MemoryStore::default());
    lose_a_small_game(&mut player).tap(&["Enter name"]).typing("Ade").tap(&["Save"]);
    lose_a_small_game(&mut player).tap(&["Enter name"]).typing("Bo").tap(&["Save"]);
    let row = |player: &Player, name: &str| player.tree.iter().find(|node| node.label.contains(name)).unwrap().clone();
    assert_eq!(["Ade", "Bo"].map(|name| row(&player, name).value), ["", "New"]);
    let label = row(&player, "Ade").label;
    assert_eq!(player.tap(&[&label]).control("Name").value, "Ade");
    player.typing("Ada").tap(&["Save"]).expect(&label.replace("Ade", "Ada")).expect("Name: Bo");
}
