//! Keys, on several layouts.

use crate::{Desk, click, expect_moves, twin};
use connect_it::{Event, Key};
use connect_it_kit::process::{eventually, eventually_equal};
use connect_it_kit::screens::{BUSY_2048, LOSING_2048};
use connect_it_kit::{Player, SHOWCASE};

#[test]
fn fast_keys_all_count_and_quit_closes_the_program() {
    let (desk, mut twin) = (Desk::new(), twin("game=2048&seed=7"));
    let mut window = desk.open(Some("game=2048&seed=7"));
    window.xdotool("key --delay 20 Left Down Right Up a s d w Left Down q Down Down Down Down Down Return");
    twin.keys(&[Key::Left, Key::Down, Key::Right, Key::Up]).typing("asdw").keys(&[Key::Left, Key::Down]);
    assert!(eventually(|| window.program.0.try_wait().unwrap().ok_or("still running".into())).success());
    assert_eq!(desk.saved_board("2048-4x4"), twin.board());
}

/// Wine makes up the scan codes of a Russian layout.
fn has_places(layout: &str) -> bool {
    connect_it_kit::wine::program().is_none() || !layout.contains("ru")
}

/// By their codes: W, A, S and D are 25, 38, 39 and 40, U is 30 and V is 55.
#[test]
fn keys_work_on_french_and_russian_layouts() {
    for layout in ["fr", "ru", "us,ru -option grp:sclk_toggle"].into_iter().filter(|it| has_places(it)) {
        let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
        let window = desk.open(Some(BUSY_2048));
        click(&window, &mut twin, "Share board");
        eventually_equal(|| window.clipboard(), twin.copied());
        window.choose_layout(layout);
        window.xdotool("key 78 38 25 40 39 38 30");
        expect_moves(&desk, &mut twin, "awdsau");
        window.xdotool("keydown 37 key 55 keyup 37");
        let link = twin.copied().to_owned();
        click(&window, twin.send(Event::Paste(link)).settle(), "Replace");
        expect_moves(&desk, &mut twin, "");
    }
}

#[test]
fn the_number_pad_moves_in_either_state_and_a_system_shortcut_does_not() {
    let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
    let window = desk.open(Some(BUSY_2048));
    window.xdotool("key alt+d super+d ctrl+d alt+Right 83 80 Num_Lock 85 88");
    expect_moves(&desk, &mut twin, "awds");
}

#[test]
fn a_held_key_repeats_moves_but_presses_a_button_once() {
    let link = "game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15";
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(link));
    window.xdotool("keydown Left");
    eventually_equal(|| desk.saved_board("fifteen-4x4"), Player::open(link).typing("aaa").board());
    window.xdotool("keyup Left");
    drop(window);

    let window = desk.open(Some(SHOWCASE));
    while !twin.control("Reset").focused {
        window.xdotool("key Tab");
        twin.key(Key::Tab);
    }
    // Longer than the server waits before it repeats.
    window.xdotool("keydown Return sleep 1.5 keyup Return key Tab");
    window.expect(&twin.keys(&[Key::Enter, Key::Tab]).screen, "window-held");
}

/// Loses a game of 2048, presses the keys with these codes, and waits for the name to be saved.
#[track_caller]
fn expect_name(layout: &str, keys: &str, name: &str) {
    let (desk, mut twin) = (Desk::new(), twin(LOSING_2048));
    let window = desk.open(Some(LOSING_2048));
    window.xdotool("key Left");
    // The dialog comes when the tiles have stopped. The rest of the frame shows the time of day.
    let button = twin.keys(&[Key::Left]).control("Enter name").rect;
    let (x, y) = (button.x + 20.0, button.y + 10.0);
    eventually_equal(|| window.screenshot().at(x, y), twin.screen.at(x, y));
    window.choose_layout(layout);
    window.xdotool(&format!("key 36 {keys} key 36"));
    let saved = || std::fs::read_to_string(desk.saves().join("2048-4x4.json")).unwrap();
    eventually(|| saved().contains(&format!("\"{name}\"")).then_some(()).ok_or_else(saved));
}

#[test]
fn a_name_is_typed_in_the_players_layout() {
    // Z, a dead circumflex with E, Alt+X, Q, U and Backspace.
    expect_name("fr", "keydown 50 key 25 keyup 50 key 34 26 keydown 64 key 53 keyup 64 key 38 30 22", "Zêq");
    expect_name("ru", "keydown 50 key 33 keyup 50 key 44 52", "Зоя");
}

/// By their codes: Control is 37, Shift 50 and R 27.
#[test]
fn the_shortcuts_undo_and_redo_on_any_layout() {
    for (layout, z, y) in
        [("us", 52, 29), ("de", 29, 52), ("fr", 25, 29), ("ru", 52, 29)].into_iter().filter(|it| has_places(it.0))
    {
        let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
        let window = desk.open(Some(BUSY_2048));
        window.choose_layout(layout);
        window.xdotool("key Left");
        expect_moves(&desk, &mut twin, "a");
        for redo in [format!("37+{y}"), format!("37+50+{z}"), "27".into()] {
            window.xdotool(&format!("key 37+{z}"));
            expect_moves(&desk, &mut twin, "u");
            window.xdotool(&format!("key {redo}"));
            expect_moves(&desk, &mut twin, "r");
        }
    }
}

#[test]
fn control_with_plus_minus_and_0_sets_the_size_of_text() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    for (pressed, keys) in [
        ("ctrl+plus ctrl+equal ctrl+KP_Add ctrl+plus ctrl+minus", &[Key::ZoomIn; 3][..]),
        ("ctrl+0", &[Key::ZoomReset]),
    ] {
        window.xdotool(&format!("key {pressed}"));
        window.expect(&twin.keys(keys).wait(20_000.0).screen, "window-zoomed");
    }
}
