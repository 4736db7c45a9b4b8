//! The picture's live parts and stills: no seam, flash or stale area.

use crate::{compare_frames, expect_same_frame, page};
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::process::eventually;
use connect_it_kit::{Player, SHOWCASE};

const LIVE_PARTS: &str =
    "[...document.querySelectorAll('canvas:not([hidden])')].filter(c => c.getContext('2d')).length";
const STILLS: &str = "[...document.querySelectorAll('canvas:not([hidden])')].filter(c => !c.getContext('2d')).length";
/// The page gets its bitmaps only from `release()`.
const HOLD_BITMAPS: &str = "const make = createImageBitmap; window.held = [];
    window.release = () => held.splice(0).forEach(give => give());
    window.createImageBitmap = source => make(source).then(bitmap => new Promise(done => held.push(() => done(bitmap))));";

/// Every screenshot must be right, until only the board is live.
#[track_caller]
fn expect_steady(browser: &Browser, twin: &mut Player, name: &str) {
    expect_same_frame(browser, twin, name);
    eventually(|| {
        let is_still = browser.run(&format!("return {LIVE_PARTS} == 1 && {STILLS} > 1")) == true;
        compare_frames(browser, twin, name).unwrap();
        is_still.then_some(()).ok_or("more than the board is live".into())
    });
}

fn it_is_the_native_frame(engine: Engine, ratio: f64) {
    let (browser, mut twin) = (Browser::at_ratio(engine, ratio), Player::open(SHOWCASE));
    let name = |what: &str| format!("{engine:?}-{ratio}-{what}");
    browser.open(&page(SHOWCASE));
    assert_eq!(browser.run("return devicePixelRatio"), ratio);
    expect_steady(&browser, &mut twin, &name("first"));
    browser.drag(&[1, 6, 12]);
    expect_same_frame(&browser, twin.drag(&[1, 6, 12]).settle(), &name("merged"));
    // Whole screens slide across the cuts.
    let (there, back) = (["Menu", "Settings", "Theme"], ["Lagoon", "Back", "Back", "Connect-it!"]);
    browser.tap(&there);
    expect_same_frame(&browser, twin.tap(&there), &name("themes"));
    browser.tap(&back);
    expect_steady(&browser, twin.tap(&back), &name("back"));
}

#[test]
fn chromium_shows_the_native_frame_at_fractional_ratios() {
    [1.25, 2.625].into_iter().for_each(|ratio| it_is_the_native_frame(Engine::Chromium, ratio));
}

#[test]
fn so_does_firefox() {
    [1.25, 1.5].into_iter().for_each(|ratio| it_is_the_native_frame(Engine::Firefox, ratio));
}

#[test]
fn so_does_webkit_whose_ratios_are_whole() {
    [1.0, 2.0].into_iter().for_each(|ratio| it_is_the_native_frame(Engine::WebKit, ratio));
}

#[test]
fn a_still_that_comes_after_its_part_has_changed_is_not_shown() {
    let (browser, mut twin) = (Browser::phone(2.0), Player::open(SHOWCASE));
    browser.before_load(HOLD_BITMAPS);
    browser.open(&page(SHOWCASE));
    browser.until("held.length > 1");
    expect_same_frame(&browser, &mut twin, "held");
    browser.drag(&[1, 6, 12]);
    expect_same_frame(&browser, twin.drag(&[1, 6, 12]).settle(), "held");
    browser.run("release()");
    browser.until(&format!("{STILLS} > 0"));
    compare_frames(&browser, &mut twin, "released").unwrap();
}

#[test]
fn without_stills_the_parts_stay_live() {
    let (browser, mut twin) = (Browser::phone(2.0), Player::open(SHOWCASE));
    browser.before_load("window.createImageBitmap = () => (window.refused = true, Promise.reject(new Error()))");
    browser.open(&page(SHOWCASE));
    browser.until("window.refused");
    browser.drag(&[1, 6]);
    expect_same_frame(&browser, twin.drag(&[1, 6]).settle(), "no-stills");
}
