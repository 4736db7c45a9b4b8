//! A press belongs to what the player saw.

use ::connect_it::{Event, Key, MemoryStore, Node, Phase, Role};
use connect_it_kit::player::center;
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, every_screen};
use connect_it_kit::{Player, SHOWCASE, all_equal};

fn headings(player: &Player) -> Vec<String> {
    player.tree.iter().filter(|node| node.role == Role::Heading).map(|node| node.label.clone()).collect()
}

#[test]
fn a_double_tap_that_changes_the_screen_is_one_action_on_every_screen() {
    let mut tried = 0;
    every_screen(|name, original| {
        let twin = || {
            let mut twin = original.twin();
            twin.resize(375, 667, 0.2).wait(400.0);
            twin
        };
        let is_button = |node: &&Node| node.role == Role::Button && node.enabled;
        let start = twin();
        for button in start.tree.iter().filter(is_button) {
            let mut player = twin();
            let at = center(player.scroll_to(&button.label).control(&button.label).rect);
            if headings(player.tap_at(at).wait(120.0)) == headings(&start) {
                continue;
            }
            let state =
                |player: &mut Player| (headings(player), player.board(), player.requests.len(), player.app.export());
            let before = state(&mut player);
            assert!(state(player.tap_at(at)) == before, "{} on {name}", button.label);
            tried += 1;
        }
    });
    assert!(tried > 100, "{tried}");
}

#[test]
fn quick_taps_on_one_screen_and_quick_play_on_a_new_board_all_count() {
    let mut player = Player::open(SHOWCASE);
    let undo = center(player.merge_a_pair().merge_a_pair().control("Undo").rect);
    player.tap_at(undo).wait(80.0).tap_at(undo).expect("Score 0");

    let mut player = Player::open(BUSY_2048);
    let resume = center(player.tap(&["Menu"]).control("Resume").rect);
    player.tap_at(resume).wait(50.0).swipe(resume, (-60.0, 0.0)).expect("Score 12");
}
