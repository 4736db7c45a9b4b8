//! Chromium with a profile on disk, as players have it.

use crate::page;
use connect_it_kit::SHOWCASE;
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::process::eventually_equal;
use serde_json::json;

const COUNT_REQUESTS: &str = "window.asked = 0; navigator.storage.persist = async () => asked++";

#[test]
fn a_game_outlasts_closing_and_killing_the_browser() {
    let profile = tempfile::tempdir().unwrap();
    let start = |link: &str| {
        let browser = Browser::with_profile(profile.path(), json!({}));
        browser.open(&page(link));
        browser
    };
    let browser = start(SHOWCASE);
    browser.drag(&[1, 6]);
    browser.expect("Score 16");
    drop(browser);

    let browser = start("");
    browser.expect("Score 16");
    browser.drag(&[12, 13]);
    browser.expect("Score 32");
    let cells = browser.cells();
    // Chromium writes localStorage to the disk some seconds later, and nothing that a page does can hasten that.
    let is_written = || {
        let files = profile.path().join("Default/Local Storage/leveldb").read_dir().unwrap();
        files.flatten().any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.path()).unwrap_or_default()).contains(r#""score":"32""#)
        })
    };
    eventually_equal(is_written, true);
    browser.kill();
    assert_eq!(start("").cells(), cells);
}

#[test]
fn with_site_data_blocked_it_plays_and_says_that_nothing_is_saved() {
    let profile = tempfile::tempdir().unwrap();
    let browser = Browser::with_profile(profile.path(), json!({ "profile.default_content_setting_values.cookies": 2 }));
    browser.open(&page(SHOWCASE));
    browser.expect("Not saved: the browser blocks storage");
    browser.drag(&[1, 6]);
    browser.expect("Score 16");
    browser.expect("Not saved");
}

#[test]
fn it_asks_once_to_keep_the_storage_after_the_first_move_unless_that_would_prompt() {
    for (engine, expected) in [(Engine::Chromium, 1), (Engine::Firefox, 0)] {
        let browser = Browser::start(engine);
        browser.open(&page(""));
        browser.run(COUNT_REQUESTS);
        browser.tap(&["Statistics", "Back"]);
        assert_eq!(browser.run("return asked"), 0);
        for _ in 0..2 {
            let cells = browser.cells();
            browser.drag(&connect_it_kit::first_pair(&cells));
            eventually_equal(|| browser.cells() != cells, true);
        }
        assert_eq!(browser.run("return asked"), expected, "{engine:?}");
    }
}

#[test]
fn an_iphones_home_screen_app_says_that_it_starts_empty_until_it_has_a_game() {
    let browser = Browser::phone(1.0);
    browser.before_load("navigator.standalone = true");
    browser.open(&page(SHOWCASE));
    browser.expect("starts without the games you played in Safari");
    browser.drag(&[12, 13]);
    browser.expect("Score 16");
    browser.reload();
    browser.next_frame();
    assert!(!browser.labels().contains("Safari"));
    browser.tap(&["Menu", "Settings"]);
    browser.expect("each keep their own games");
}
