//! Seeds and dates give what they gave then.

use connect_it::{Key, MemoryStore};
use connect_it_kit::Player;
use serde_json::Value;

fn pinned(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_seed_gives_the_same_deal_hint_tiles_and_next_deal() {
    let deals = pinned(include_str!("deals.json"));
    assert_eq!(deals.as_object().unwrap().len(), 18);
    for (link, expected) in deals.as_object().unwrap() {
        let mut player = Player::open(link);
        assert_eq!(player.board(), expected["dealt"], "{link}");
        assert_eq!(connect_it::solve(link).unwrap(), expected["hint"], "{link}");
        let again = if link.contains("connect-it") {
            (0..20).for_each(|_| _ = player.merge_a_pair());
            "Reset"
        } else {
            player.keys(&[Key::Left, Key::Down, Key::Right, Key::Up].repeat(5));
            "New Game"
        };
        assert_eq!(player.settle().board(), expected["after_twenty_moves"], "{link}");
        assert_eq!(player.tap(&[again]).board(), expected["next_deal"], "{link}");
    }
}

#[test]
fn a_day_has_the_same_board_tiles_and_par() {
    let days = pinned(include_str!("days.json"));
    assert_eq!(days.as_array().unwrap().len(), 7);
    for expected in days.as_array().unwrap() {
        let mut player = Player::on_date(&MemoryStore::default(), expected["day"].as_i64().unwrap());
        assert_eq!(player.go_home().tap(&["Daily"]).board(), expected["dealt"]);
        (0..30).for_each(|_| _ = player.merge_a_pair());
        assert_eq!(player.board(), expected["after_thirty_pairs"]);
        let said = player.settle().heard.join(" ").replace(',', "");
        assert!(said.contains(&format!("Score {}. Par {}.", expected["score"], expected["par"])), "{said}");
    }
}
