use crate::merging::{daily_on, device, finish_days, statistics};
use ::connect_it::{Key, MemoryStore};
use connect_it_kit::Player;

#[test]
fn the_pictures_of_climb_are_in_the_tree_as_words() {
    let mut player = Player::open("game=climb");
    let mut results = Vec::new();
    for _ in 0..3 {
        let tile = player.use_up_moves().figure("You reached");
        results.push((player.figure("Score"), tile));
        player.tap(&["New Game"]);
    }
    let recent: Vec<String> = results.iter().map(|(score, tile)| format!("{score} with {tile}")).collect();
    player
        .tap(&["Statistics"])
        .expect(&format!("From oldest to latest: {}", recent.join("; ")))
        .expect("Place: 3, Tile: ");
    for (_, tile) in &results {
        player.expect(&format!("{tile}: {} game", results.iter().filter(|other| other.1 == *tile).count()));
    }
    let best = player.figure("Largest tile,");
    player.expect(&format!("All up to {best}"));
}

#[test]
fn a_game_of_2048_that_is_lost_again_after_an_undo_ends_once() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "2048", "Continue", "Previous mode", "New Game"]);
    for _ in 0..2 {
        while !player.sees("No moves left") {
            player.keys(&[Key::Left, Key::Down, Key::Right, Key::Up]);
        }
        player.tap(&["Undo"]);
    }
    player.tap(&["Statistics"]).expect("Where games ended on 3x3");
    assert_eq!(player.labels().iter().filter(|label| label.ends_with(" game") || label.ends_with(" games")).count(), 1);
    player.expect(": 1 game");
}

#[test]
fn rows_that_do_not_apply_are_left_out() {
    let mut player = Player::open("game=daily");
    player.use_up_moves().tap(&["Statistics"]).expect("14 Mar 2026, 40%");
    assert!(!player.sees("Hints") && !player.sees("Games played"));
    player.go_home().tap(&["Connect-it!", "Statistics"]).expect("None yet");
    assert!(!player.sees("From links") && !player.sees("Best score"));
}

#[test]
fn a_reset_is_of_one_game_and_can_be_taken_back_after_more_play_and_a_restart() {
    let store = MemoryStore::default();
    let mut player = Player::open_in(&store, "game=connect-it");
    player.merge_a_pair().go_home().tap(&["Climb"]).play_well(|player| player.sees("Next tile 2K"));
    let best = player.use_up_moves().figure("Score");
    player.tap(&["Statistics", "Reset statistics", "Cancel"]).expect_row("Best score", &[&best]);
    player.tap(&["Reset statistics", "Reset"]).expect_row("Games played", &["0"]).expect_row("Moves", &["0"]);
    assert!(!player.sees("Best") && !player.sees("From oldest") && !player.sees("Reset statistics"));
    player.tap(&["Back", "New Game"]).use_up_moves().expect("Your best climb");

    let mut player = Player::start(&store);
    statistics(&mut player, "connect-it").expect_row("Moves", &["1"]);
    statistics(&mut player, "climb").expect_row("Games played", &["1"]).tap(&["Take back the reset"]);
    player.expect_row("Games played", &["2"]).expect_row("Best score", &[&best]).expect("Place: 2, Tile");
    assert!(!Player::start(&store).tap(&["Statistics"]).sees("Take back"));
}

#[test]
fn a_reset_deals_no_finished_day_again() {
    let mut player = device(1);
    let score = finish_days(&mut player, 0..2).figure("You scored");
    player.tap(&["Statistics", "Reset statistics", "Reset"]).expect_row("Streak", &["0"]);
    daily_on(&mut player, 1).expect(&format!("You scored {score}")).expect("of par · Finished");
    finish_days(&mut player, 2..3).expect("1-day streak").tap(&["Statistics", "Take back the reset"]);
    player.expect_row("Streak", &["3"]);
}

#[test]
fn an_empty_chart_says_how_to_fill_it() {
    let mut player = Player::start(&MemoryStore::default());
    let advice = ["Make a 256 to fill in", "Finish a game to see which tile", "Finish a game, and its result"];
    player.tap(&["Menu", "Climb", "Statistics"]);
    assert_eq!(advice.map(|words| player.sees(words)), [true; 3]);
    player.tap(&["Back"]).play_well(|player| player.sees("Next tile 512")).use_up_moves().tap(&["Statistics"]);
    assert_eq!(advice.map(|words| player.sees(words)), [false; 3]);
    player.go_home().tap(&["Daily", "Statistics"]).expect("Finish a Daily, and its score shows here.");
}
