//! Climbs and days give what they gave then, whatever the hint has become.

use connect_it::{Event, MemoryStore};
use connect_it_kit::Player;
use serde_json::{Map, Value};

#[test]
fn a_climbs_seed_gives_the_same_deal_tiles_and_moves() {
    let climbs: Map<String, Value> = serde_json::from_str(include_str!("climbs.json")).unwrap();
    assert_eq!(climbs.len(), 5);
    for (link, expected) in climbs {
        let mut player = Player::open(&link);
        assert_eq!(player.board(), expected["dealt"], "{link}");
        for chain in expected["chains"].as_str().unwrap().split(' ') {
            player.drag(&Vec::from_iter(chain.bytes().map(|letter| usize::from(letter - b'a'))));
        }
        assert_eq!(player.board(), expected["board"], "{link}");
        assert_eq!(player.figure("Score"), expected["score"], "{link}");
        assert_eq!(player.figure("Moves left"), expected["moves_left"], "{link}");
    }
}

#[test]
fn a_hundred_days_of_three_years_have_the_same_board_and_par() {
    let days: Vec<(i64, u32, String)> = serde_json::from_str(include_str!("pars.json")).unwrap();
    assert_eq!(days.len(), 100);
    for (day, par, board) in days {
        let mut player = Player::on_date(&MemoryStore::default(), day);
        player.resize(32, 54, 1.0).send(Event::Link("game=daily".into())).settle();
        assert_eq!(player.board(), board, "day {day}");
        assert!(player.figure("Par ").replace(',', "").starts_with(&format!("{par}.")), "day {day}");
    }
}
