//! Keys on other layouts, with modifiers, and held down.

use crate::page;
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::screens::BUSY_2048;
use connect_it_kit::{Player, SHOWCASE};
use serde_json::json;

const ALT: u8 = 1;
const CONTROL: u8 = 2;
const COMMAND: u8 = 4;
const SHIFT: u8 = 8;

fn strike(browser: &Browser, key: &str, code: &str, modifiers: u8, repeats: bool) {
    let event = json!({ "type": "keyDown", "key": key, "code": code, "modifiers": modifiers, "autoRepeat": repeats });
    browser.devtools("Input.dispatchKeyEvent", event);
    browser.next_frame();
}

#[test]
fn keys_work_on_any_layout_and_a_system_shortcut_is_none() {
    let (browser, mut twin) = (Browser::start(Engine::Chromium), Player::open(BUSY_2048));
    browser.open(&page(BUSY_2048));
    for modifiers in [ALT, CONTROL, COMMAND] {
        strike(&browser, "ArrowUp", "ArrowUp", modifiers, false);
        assert_eq!(browser.cells(), twin.cells());
    }
    let keys = [
        ("q", "KeyA", "a"),
        ("ц", "KeyW", "w"),
        ("г", "KeyU", "u"),
        ("Dead", "KeyD", "d"),
        ("2", "Numpad2", "s"),
        ("ArrowLeft", "Numpad4", "a"),
        ("w", "", "w"),
    ];
    for (key, code, meant) in keys {
        strike(&browser, key, code, 0, false);
        assert_eq!(browser.cells(), twin.typing(meant).cells(), "{key} at {code}");
    }
}

#[test]
fn holding_enter_on_reset_resets_once() {
    let (browser, mut twin) = (Browser::start(Engine::Chromium), Player::open(SHOWCASE));
    browser.open(&page(SHOWCASE));
    browser.run(&format!("{}.focus()", Browser::button_element("Reset")));
    (0..5).for_each(|time| strike(&browser, "Enter", "Enter", 0, time > 0));
    assert_eq!(browser.cells(), twin.tap(&["Reset"]).cells());
}

#[test]
fn the_systems_own_shortcuts_undo_and_redo() {
    for (platform, ours, other) in [("Win32", CONTROL, COMMAND), ("MacIntel", COMMAND, CONTROL)] {
        let (browser, mut twin) = (Browser::start(Engine::Chromium), Player::open(BUSY_2048));
        browser.devtools("Emulation.setUserAgentOverride", json!({ "userAgent": "Test", "platform": platform }));
        browser.open(&page(BUSY_2048));
        let keys = [
            ("a", "KeyA", 0, "a"),
            ("z", "KeyZ", other, ""),
            ("z", "KeyZ", ours, "u"),
            ("y", "KeyY", ours, "r"),
            ("z", "KeyW", ours, "u"),
            ("Z", "KeyZ", ours | SHIFT, "r"),
            ("я", "KeyZ", ours, "u"),
            ("к", "KeyR", 0, "r"),
        ];
        for (key, code, modifiers, meant) in keys {
            strike(&browser, key, code, modifiers, false);
            assert_eq!(browser.cells(), twin.typing(meant).cells(), "{platform}: {key} at {code} with {modifiers}");
        }
    }
}

#[test]
fn a_phone_is_not_told_of_keys_until_one_is_pressed() {
    let browser = Browser::phone(1.0);
    browser.open(&page(BUSY_2048));
    browser.expect("Swipe anywhere");
    assert!(!browser.labels().contains("WASD"));
    browser.press("a");
    browser.expect("WASD");
}
