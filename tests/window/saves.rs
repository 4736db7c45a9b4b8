//! Saves in real files.

use crate::{Desk, merge_in_both, twin};
use connect_it_kit::process::eventually_equal;
use connect_it_kit::window::Window;
use connect_it_kit::{SHOWCASE, first_pair};
use std::path::Path;

fn shows_not_saved(window: &Window) -> bool {
    window.screenshot().at(18.0, 8.0)[..3] == [0xa8, 0x44, 0x0a]
}

pub fn plays_unsaved_then_resumes(desk: &Desk, window: &Window, mend: impl Fn(&Path)) {
    let mut twin = twin(SHOWCASE);
    merge_in_both(window, &mut twin);
    eventually_equal(|| shows_not_saved(window), true);
    merge_in_both(window, &mut twin);
    assert_eq!(desk.saved_board("connect-it"), "no file");
    mend(&desk.saves());
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    eventually_equal(|| shows_not_saved(window), false);
}

#[test]
fn an_unwritable_folder_leaves_the_game_playable_until_it_is_mended() {
    let desk = Desk::new();
    // A file in its place stops root too.
    std::fs::write(desk.saves(), "").unwrap();
    plays_unsaved_then_resumes(&desk, &desk.open(Some(SHOWCASE)), |path| std::fs::remove_file(path).unwrap());
}

#[test]
fn two_windows_clicked_in_turn_keep_every_move() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let first = desk.open(Some(SHOWCASE));
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    first.xdotool(&format!("set_window --name First {0} windowmove --sync {0} 0 0", first.id));
    let second = desk.open(None);
    second.xdotool(&format!("windowmove --sync {} 1000 0", second.id));
    for window in [&first, &second].into_iter().cycle().take(40) {
        let [from, to] = first_pair(&twin.cells()).map(|cell| window.move_to(twin.cell(cell)));
        // The focus comes with the click, as under a window manager.
        window.xdotool(&format!("{from} windowfocus {} mousedown 1 {to} mouseup 1", window.id));
        twin.merge_a_pair();
        eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    }
}

#[test]
fn a_file_that_is_not_text_is_set_aside_whole() {
    let (desk, twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    eventually_equal(|| desk.saves().join("connect-it.copy.json").exists(), true);
    drop(window);
    std::fs::write(desk.saves().join("connect-it.json"), [0xff, 0, 0xfe]).unwrap();
    let _window = desk.open(None);
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    assert_eq!(std::fs::read(desk.saves().join("connect-it.damaged-1.json")).unwrap(), [0xff, 0, 0xfe]);
}
