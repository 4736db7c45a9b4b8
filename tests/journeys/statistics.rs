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
    player.tap(&["Statistics"]).expect(&format!("The latest last: {}", recent.join("; "))).expect("Best: 3, Tile: ");
    for (_, tile) in &results {
        player.expect(&format!("{tile}: {} game", results.iter().filter(|other| other.1 == *tile).count()));
    }
    let best = player.figure("Best tile,");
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
