//! Larger text and controls.

use connect_it::{Event, Key, MemoryStore, Phase};
use connect_it_kit::player::center;
use connect_it_kit::screens::BUSY_2048;
use connect_it_kit::{Player, SHOWCASE};

fn enlarged(link: &str) -> Player {
    let mut player = Player::open(link);
    player.keys(&[Key::ZoomIn; 5]).wait(9000.0);
    player
}

#[test]
fn a_browsers_zoom_enlarges_controls_in_step() {
    let mut player = Player::open(SHOWCASE);
    for (width, height, zoom) in [(1920, 950, 1.0), (1280, 633, 1.5), (960, 475, 2.0)] {
        assert_eq!(player.resize(width, height, zoom).control("Undo").rect.height, 52.0, "at {zoom}");
    }
    assert_eq!(player.resize(195, 422, 6.0).control("Undo").rect.height, 44.0);
}

#[test]
fn the_keys_step_the_size_which_is_saved_and_holds_in_every_theme() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    let side = |player: &Player| player.control("Menu").rect.width.round();
    assert_eq!(side(player.keys(&[Key::ZoomOut])), 44.0);
    assert_eq!(side(player.keys(&[Key::ZoomIn; 9])), 88.0);
    assert_eq!(side(player.keys(&[Key::ZoomOut; 2]).wait(200.0)), 66.0);
    assert!(player.wait(3500.0).wake_in().is_none_or(|wait| wait > 60_000.0), "no queue of notices is left");

    let mut player = Player::start(&store);
    player.send(Event::System { dark: true, reduced_motion: false });
    assert_eq!((side(&player), player.last.as_ref().unwrap().background.as_str()), (66.0, "#17161b"));
    assert_eq!(side(player.keys(&[Key::ZoomReset])), 44.0);
}

#[test]
fn the_slider_stays_under_the_finger_until_it_lets_go_and_then_in_sight() {
    let mut player = Player::open(SHOWCASE);
    let slider = player.tap(&["Menu", "Settings", "Customise", "Sizes"]).control("Interface text").rect;
    let end = (380.0, center(slider).1);
    player.pointer(Phase::Down, center(slider)).pointer(Phase::Move, end);
    assert_eq!((player.control("Interface text").rect, &*player.control("Interface text").reading), (slider, "200%"));
    let slider = player.pointer(Phase::Up, end).control("Interface text").rect;
    assert!(slider.height >= 112.0 && slider.y > 300.0 && slider.y + slider.height < 844.0, "{slider:?}");
}

#[test]
fn the_board_stays_in_place_and_takes_swipes_while_the_rest_scrolls() {
    let mut player = enlarged(BUSY_2048);
    let (board, cell, undo) = (player.board(), player.cell(5), player.control("Undo").rect);
    player.swipe(center(undo), (0.0, -150.0)).settle();
    assert!(player.control("Undo").rect.y < undo.y - 100.0);
    assert_eq!((player.board(), player.cell(5)), (board.clone(), cell));

    let undo = player.control("Undo").rect;
    let swiped = player.swipe(cell, (0.0, -80.0)).settle().board();
    assert!(swiped != board && player.keys(&[Key::Down]).board() != swiped);
    assert_eq!(player.control("Undo").rect, undo);
    player.tap(&["Statistics"]).expect("2048 statistics");
}

#[test]
fn tab_brings_each_control_into_sight() {
    let mut player = enlarged(SHOWCASE);
    let mut reached = Vec::new();
    for _ in 0..7 {
        let focused = player.keys(&[Key::Tab]).tree.iter().find(|node| node.focused).unwrap();
        assert!(focused.rect.y + focused.rect.height <= 844.0, "{focused:?}");
        reached.push(focused.label.clone());
    }
    assert_eq!(reached, ["Hint", "Reset", "History", "Statistics", "Share board", "Menu", "Board"]);
}

#[test]
fn undo_takes_back_a_zoom_apart_from_the_change_before_it() {
    let mut player = Player::open(SHOWCASE);
    player.tap(&["Menu", "Settings", "Customise", "Sizes", "Less: Circles"]).keys(&[Key::ZoomIn; 2]).keys(&[Key::Undo]);
    assert_eq!(["Circles", "Interface text"].map(|label| &*player.control(label).reading), ["95%", "100%"]);
}

#[test]
fn the_browsers_font_size_enlarges_as_the_text_size_does_and_never_shrinks() {
    let mut player = Player::open(SHOWCASE);
    let usual = player.tree.clone();
    assert_eq!(player.send(Event::TextScale(2.0)).cell_rect(0), enlarged(SHOWCASE).cell_rect(0));
    assert_eq!(player.control("Menu").rect.height, 88.0);
    for scale in [0.75, f32::NAN] {
        assert_eq!(player.send(Event::TextScale(scale)).tree, usual);
    }
}
