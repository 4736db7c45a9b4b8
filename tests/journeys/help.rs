//! How to play, whose rules are moves on small boards.

use ::connect_it::{Event, Role};
use connect_it_kit::player::center;
use connect_it_kit::{Player, SHOWCASE};

const FIRST_RULE: &str =
    "Drag through equal numbers that touch by a side or a corner. Let go, and they merge into the last one.";

fn opening_help() -> Player {
    let mut player = Player::open(SHOWCASE);
    let button = center(player.tap(&["Menu"]).control("How to play").rect);
    player.tap_at(button).wait(400.0);
    player
}

/// Until it rests: how often the first rule's board comes to show the 16 that its chain makes.
fn merges_shown(player: &mut Player) -> usize {
    let card = player.control(FIRST_RULE).rect;
    // In the bottom right cell, within the tile and beside its number.
    let (x, y) = ((card.x + 105.0) as usize, (card.y + 93.0) as usize);
    let mut reds = Vec::new();
    while player.is_animating() {
        let pixel = &player.skip(50.0).screen.rgba[(y * 390 + x) * 4..][..3];
        reds.push(pixel == [0xc9, 0x2f, 0x2f]);
    }
    reds.dedup();
    reds.into_iter().filter(|&is_red| is_red).count()
}

#[test]
fn a_rule_plays_twice_and_rests_and_plays_again_at_a_tap() {
    let mut player = opening_help();
    assert_eq!(merges_shown(&mut player), 2);
    assert_eq!(player.wake_in(), None);
    let card = center(player.control(FIRST_RULE).rect);
    assert_eq!(merges_shown(player.tap_at(card)), 2);
}

#[test]
fn a_rule_waits_until_it_is_scrolled_into_sight() {
    let mut player = opening_help();
    player.resize(320, 400, 1.0).settle();
    assert!(player.send(Event::Wheel(300.0)).is_animating());
}

#[test]
fn minimal_animation_gets_stills() {
    let mut player = opening_help();
    player.send(Event::System { dark: false, reduced_motion: true }).wait(300.0);
    for _ in 0..6 {
        assert!(!player.is_animating());
        assert!(player.tree.iter().all(|node| node.role != Role::Button || node.label.len() < 20));
        let next = center(player.control("Next game").rect);
        player.tap_at(next).wait(400.0);
    }
    player.expect(FIRST_RULE);
}
