//! The player's own look, and the browser's zoom.

use crate::{expect_same_frame, page};
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::process::eventually_equal;
use connect_it_kit::screens::OWN_LOOK;
use connect_it_kit::{Player, SHOWCASE};
use serde_json::json;

#[test]
fn a_look_is_pasted_by_a_button_typed_and_copied_and_is_there_before_the_first_frame() {
    let browser = Browser::phone(1.0);
    browser.open(&page(SHOWCASE));
    browser.devtools(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    browser.run(&format!("return navigator.clipboard.writeText({})", json!(OWN_LOOK)));
    browser.tap(&["Menu", "Settings", "Customise", "Paste"]);
    browser.expect("Start from: Dark");

    browser.tap(&["Colours", "Background"]);
    let field = browser.spot("document.querySelector('input')");
    assert_eq!(browser.text("document.activeElement.tagName"), "BODY");
    connect_it_kit::player::outlast_a_double_tap();
    browser.stroke(&[field]);
    browser.until("document.activeElement.tagName == 'INPUT'");
    // The browser gives the focus at once, but the app selects the text only with its next frame.
    browser.until("document.activeElement.selectionStart == 0 && document.activeElement.selectionEnd == 7");
    browser.press("036");
    browser.until("document.querySelector('[aria-label=Hue]').ariaValueText == '210°'");
    browser.tap(&["More: Hue", "Less: Hue"]);
    browser.until("document.activeElement.tagName != 'INPUT' && document.querySelector('input').value == '#003366'");
    browser.tap(&["Back", "Back", "Copy as JSON"]);
    eventually_equal(|| browser.run("return navigator.clipboard.readText()").to_string().contains("#003366"), true);

    browser.before_load("WebAssembly.instantiate = () => new Promise(() => {})");
    browser.post("refresh", json!({}));
    assert!(browser.screenshot().pixels().iter().all(|&pixel| pixel == [0x00, 0x33, 0x66, 255]));
}

#[test]
fn controls_grow_with_the_zoom() {
    let (browser, mut twin) = (Browser::start(Engine::Chromium), Player::open(SHOWCASE));
    browser.open(&page(SHOWCASE));
    let undo = format!("Math.round({}.offsetHeight * devicePixelRatio)", Browser::button_element("Undo"));
    for (width, height, zoom, pixels) in [(1920, 950, 1.0, 52), (1280, 634, 1.5, 78), (960, 475, 2.0, 104)] {
        browser.emulate(width, height, zoom);
        browser.until(&format!("innerWidth == {width} && {undo} == {pixels}"));
        expect_same_frame(&browser, &mut twin, "zoomed");
    }
}

#[test]
fn so_they_do_with_the_browsers_own_setting() {
    // Chromium counts its zoom in steps of a fifth.
    let (profile, level) = (tempfile::tempdir().unwrap(), 2f64.ln() / 1.2f64.ln());
    let browser =
        Browser::with_profile(profile.path(), json!({ "partition": { "default_zoom_level": { "x": level } } }));
    browser.open(&page(SHOWCASE));
    browser.until(&format!("devicePixelRatio == 2 && {}.offsetHeight == 44", Browser::button_element("Menu")));
}

#[test]
fn and_with_its_font_size() {
    let profile = tempfile::tempdir().unwrap();
    let browser =
        Browser::with_profile(profile.path(), json!({ "webkit": { "webprefs": { "default_font_size": 24 } } }));
    browser.open(&page(SHOWCASE));
    browser.until(&format!("devicePixelRatio == 1 && {}.offsetHeight == 66", Browser::button_element("Menu")));
    browser.devtools("Page.setFontSizes", json!({ "fontSizes": { "standard": 20 } }));
    browser.until(&format!("{}.offsetHeight == 55", Browser::button_element("Menu")));
}
