//! Points, bursts and celebrations: what they show, and what they leave alone.

use connect_it::{Event, Key, MemoryStore};
use connect_it_kit::player::FRAME;
use connect_it_kit::screens::{EASY_FIFTEEN, LOSING_2048, WINNING_2048};
use connect_it_kit::{Player, SHOWCASE};

/// Milliseconds until nothing moves.
fn time_to_rest(player: &mut Player) -> f64 {
    let start = player.now;
    player.settle().now - start
}

fn minimal(link: &str) -> Player {
    let mut player = Player::open(link);
    player.send(Event::System { dark: false, reduced_motion: true });
    player
}

#[test]
fn the_score_counts_up_on_screen_while_the_tree_has_its_settled_value() {
    let mut player = Player::open(SHOWCASE);
    player.drag(&[1, 6, 12, 13]).expect("Score 32").expect_heard("Score 32");
    let area = player.tree.iter().find(|node| node.label == "Score 32").unwrap().rect;
    let row = |player: &Player| (0..60).map(|x| player.screen.at(area.x + x as f32, area.y + 30.0)).collect::<Vec<_>>();
    let (changes, mut seen) = (player.tree_changes, vec![row(&player)]);
    while player.is_animating() {
        seen.push(row(player.skip(FRAME)));
    }
    seen.dedup();
    assert!(seen.len() > 8, "{}", seen.len());
    assert_eq!(player.tree_changes, changes);
}

#[test]
fn a_plain_move_is_over_in_half_a_second() {
    assert!(time_to_rest(Player::open(SHOWCASE).drag(&[1, 6])) <= 500.0 + FRAME);
}

#[test]
fn a_win_and_a_solve_are_celebrated_for_about_a_second_and_a_loss_is_quiet() {
    let win = time_to_rest(Player::open(WINNING_2048).key(Key::Left));
    let solve = time_to_rest(Player::open(EASY_FIFTEEN).keys(&[Key::Left]).key(Key::Left));
    let loss = time_to_rest(Player::open(LOSING_2048).key(Key::Left));
    assert!([win, solve].iter().all(|time| (1000.0..1600.0).contains(time)), "{win} {solve}");
    assert!(loss < 600.0, "{loss}");
}

#[test]
fn a_star_is_celebrated_and_the_next_move_does_not_wait() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "Daily"]).settle();
    while !player.sees("1 star") {
        let chain = player.settle().good_chain();
        player.drag(&chain);
    }
    let left = player.wait(1200.0).figure("Moves left");
    assert!(player.is_animating());
    assert_ne!(player.merge_a_pair().figure("Moves left"), left);
}

#[test]
fn minimal_animation_has_no_effects() {
    let mut player = minimal(WINNING_2048);
    assert!(time_to_rest(player.key(Key::Left)) < 300.0);

    // The points would float over the cell above the merge.
    let mut player = minimal(SHOWCASE);
    let (x, y) = player.cell(6);
    player.drag(&[1, 6]);
    while player.is_animating() {
        let above = (0..30).map(|up| player.screen.at(x - 20.0, y - 25.0 - up as f32));
        assert!(above.filter(|&pixel| pixel == [255; 4]).count() < 10);
        player.skip(4.0);
    }
}
