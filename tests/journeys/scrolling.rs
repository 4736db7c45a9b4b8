use ::connect_it::{Event, Key, Phase};
use connect_it_kit::screens::long_export;
use connect_it_kit::{Player, SHOWCASE};

/// A question that is too long for the smallest screen.
fn long_question() -> Player {
    let mut player = Player::open(SHOWCASE);
    player.resize(568, 300, 1.0).merge_a_pair().send(Event::Import(long_export().into())).settle();
    player
}

fn bottom(player: &Player) -> f32 {
    let area = player.control("Merge").rect;
    area.y + area.height
}

#[test]
fn a_finger_scrolls_without_pressing_and_the_text_stays_inside_the_card() {
    let mut player = long_question();
    let (start, before) = (bottom(&player), player.screen.clone());
    assert!(start > 300.0);
    player.pointer(Phase::Down, (280.0, 200.0)).pointer(Phase::Move, (280.0, 180.0)).wait(900.0);
    assert!((bottom(player.pointer(Phase::Up, (280.0, 180.0)).settle()) - (start - 20.0)).abs() < 2.0);
    let title = ..568 * 4 * 52;
    assert!(player.screen != before && player.screen.rgba[title] == before.rgba[title]);
    assert!(bottom(player.swipe((280.0, 200.0), (0.0, -150.0)).settle()) < 280.0);
    player.tap(&["Merge"]).expect_heard("Imported");
}

#[test]
fn so_do_the_wheel_and_the_keys() {
    let mut player = long_question();
    let start = bottom(&player);
    assert_eq!(bottom(player.send(Event::Wheel(10.0)).send(Event::Wheel(f32::NAN))), start - 10.0);
    let end = bottom(player.send(Event::Wheel(9999.0)));
    for (key, expected) in [(Key::Home, start), (Key::PageDown, end), (Key::PageUp, start), (Key::End, end)] {
        assert_eq!(bottom(player.keys(&[key; 2])), expected, "{key:?}");
    }
    assert_eq!(bottom(player.keys(&[Key::Up; 2])), start);
}

#[test]
fn the_focus_is_kept_in_view() {
    let mut player = long_question();
    assert!(player.keys(&[Key::BackTab, Key::Tab]).control("Merge").focused && bottom(&player) < 280.0);
}

#[test]
fn the_next_games_help_opens_at_its_top() {
    let next_page = |scrolled: f32| {
        let mut player = Player::open(connect_it_kit::SHOWCASE);
        player.tap(&["Menu", "How to play"]).send(Event::Key(Key::ZoomIn)).wait(9000.0).resize(180, 320, 1.0);
        let top = player.tree.clone();
        assert_eq!(player.send(Event::Wheel(scrolled)).tree == top, scrolled == 0.0);
        player.keys(&[Key::Right]).expect("Game: Daily").tree.clone()
    };
    assert_eq!(next_page(999.0), next_page(0.0));
}
