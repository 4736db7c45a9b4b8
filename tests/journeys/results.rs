//! What a result's card, and the ring that leads up to it, say of a score.

use ::connect_it::{Key, MemoryStore};
use connect_it_kit::Player;

fn number(text: &str) -> u32 {
    text.replace(',', "").parse().unwrap()
}

#[test]
fn the_daily_counts_down_to_the_next_star_and_says_how_far_it_fell_short() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "Daily"]).expect("To the next star 1,444");
    player.play_well(|player| player.sees("2 stars")).settle();
    assert_eq!(number(&player.figure("To the next star")) + number(&player.figure("Score")), 2600);
    let score = number(&player.use_up_moves().figure("You scored"));
    player.expect(&format!("{} points short of the third star.", 2600 - score));
}

#[test]
fn a_climb_is_set_against_the_best_of_the_others() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "Climb"]).use_up_moves().expect("Now you have a climb to beat.");
    let result = |player: &Player| format!("{} with {}.", player.figure("You reached"), player.figure("Score"));
    let first = result(&player);
    player.tap(&["New Game"]).play_well(|player| player.sees("Next tile 1K")).use_up_moves();
    let second = result(player.expect(&format!("That beats your earlier best, {first}")));
    player.tap(&["New Game"]).use_up_moves().expect(&format!("Your best is {second}"));
}

#[test]
fn a_game_of_2048_is_set_against_the_high_score_and_its_menu_lists_the_best() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "2048"]).keys(&[Key::Enter]).tap(&["New Game"]).lose().expect("New high score!");
    let high = player.figure("Score");
    player.tap(&["Menu"]).expect(&format!("1, {high}, 0:"));

    // The small board has scores of its own.
    player.tap(&["Small 3x3"]).expect("Mode: Small 3x3").expect("No scores yet");
    let mut best = 0;
    let worse = std::iter::repeat_with(|| number(&player.tap(&["New Game"]).lose().figure("Score"))).find(|&score| {
        best = best.max(score);
        score < best
    });
    player.expect(&format!("{} points short of your high score.", best - worse.unwrap()));
}

#[test]
fn a_solve_is_set_against_the_fewest_moves() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "Fifteen", "Skip", "Menu"]).expect("3x3, –, No best yet").tap(&["Start 3x3"]);
    let best = player.solve_fifteen();
    player.wait(4000.0).expect("That is your best on this size.").tap(&["Same deal"]);
    player.keys(&[Key::Left, Key::Right, Key::Left, Key::Right]);
    let detour = number(&player.figure("Moves")) as usize;
    let more = detour + player.solve_fifteen() - best;
    player.wait(4000.0).expect(&format!("{more} moves more than your best."));
    player.tap(&["Menu"]).expect(&format!("3x3, {best} moves, Best time 0:"));
}

#[test]
fn a_best_that_hints_helped_is_named_with_its_mark() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "Climb", "Hint"]).play_well(|player| player.sees("Next tile 1K")).use_up_moves();
    assert!(player.tap(&["New Game"]).use_up_moves().figure("Your best is").ends_with("(hints)."));
}
