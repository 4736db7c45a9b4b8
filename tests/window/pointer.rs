//! The mouse and the clipboard.

use crate::{Desk, click, twin};
use connect_it_kit::SHOWCASE;
use connect_it_kit::player::{center, outlast_a_double_tap};
use connect_it_kit::process::eventually_equal;

#[test]
fn a_drag_merges_and_a_kill_loses_nothing() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    window.expect(&twin.screen, "window-first");
    window.stroke(&[1, 6, 12, 13, 18].map(|cell| twin.cell(cell)));
    window.expect(&twin.drag(&[1, 6, 12, 13, 18]).settle().expect("Score 32").screen, "window-merged");
    drop(window);
    // The move's tip goes when the board is left, as it does at a restart.
    desk.open(None).expect(&twin.tap(&["Menu", "Connect-it!"]).screen, "window-resumed");
}

#[test]
fn thirty_of_thirty_short_clicks_count_and_other_buttons_do_not() {
    let (desk, mut twin) = (Desk::new(), twin("game=2048&seed=7"));
    let window = desk.open(Some("game=2048&seed=7"));
    click(&window, &mut twin, "Menu");
    click(&window, &mut twin, "Settings");
    outlast_a_double_tap();
    let stepper = window.move_to(center(twin.control("Next wait").rect));
    window.xdotool(&format!("{stepper} click 3 click 2 click 4 click --repeat 30 --delay 3 1"));
    window.expect(&twin.tap(&["Next wait"; 30]).expect("Wait: 35 s").screen, "window-clicks");
}

#[test]
fn a_release_outside_moves_and_escape_drops_the_chain() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    window.xdotool(&format!(
        "{} mousedown 1 {} key Escape mouseup 1",
        window.move_to(twin.cell(12)),
        window.move_to(twin.cell(13))
    ));
    window.stroke(&[twin.cell(6), twin.cell(1), (twin.cell(1).0, -100.0)]);
    window.expect(&twin.drag(&[6, 1]).settle().screen, "window-outside");
}

#[test]
fn a_board_is_shared_and_pasted_through_the_clipboard() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    click(&window, &mut twin, "Share board");
    eventually_equal(|| window.clipboard(), twin.copied());
    let shared = twin.board();
    click(&window, &mut twin, "Reset");
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    window.xdotool("key ctrl+v");
    eventually_equal(|| desk.saved_board("connect-it"), shared);
}
