//! What Safari and Firefox do on phones, imitated in Chromium from their sources.

use crate::page;
use connect_it_kit::SHOWCASE;
use connect_it_kit::browser::Browser;
use connect_it_kit::screens::{BUSY_2048, OWN_LOOK};
use serde_json::json;

/// The test sets the two by hand.
const ACTIVATION: &str = "
    window.activation = { isActive: false, hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value: activation });";

const AUDIO: &str = "
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() { super(); contexts.push(this); }
      get currentTime() { return this.stuckAt ?? super.currentTime; }
      suspend() { this.suspensions = (this.suspensions ?? 0) + 1; return super.suspend(); }
    };";

fn phone_with(script: &str, link: &str) -> Browser {
    let browser = Browser::phone(2.0);
    browser.before_load(script);
    browser.open(&page(link));
    browser
}

fn pause(browser: &Browser, milliseconds: u32) {
    browser.run(&format!("return new Promise(done => setTimeout(done, {milliseconds}))"));
}

#[test]
fn a_player_who_only_swipes_is_asked_for_a_tap_which_brings_sound_and_back() {
    let browser = phone_with(&[ACTIVATION, AUDIO].concat(), BUSY_2048);
    for cells in [[6, 5], [5, 6], [5, 9]] {
        assert!(!browser.labels().contains("Tap here"));
        browser.drag(&cells);
    }
    browser.expect("Tap here to hear the sound.");
    pause(&browser, 500);
    assert_eq!(browser.text("[history.state, contexts[0].state].join()"), "0,suspended");

    browser.run("activation.isActive = activation.hasBeenActive = true");
    browser.stroke(&[browser.cell(0)]);
    browser.until("history.state == 2 && contexts[0].state == 'running'");
}

#[test]
fn an_audio_device_whose_clock_stands_still_is_restarted_or_after_a_tap_replaced() {
    let browser = phone_with(&format!("{ACTIVATION}{AUDIO} activation.hasBeenActive = true;"), SHOWCASE);
    let tap_twice = || {
        browser.stroke(&[browser.cell(0)]);
        pause(&browser, 700);
        browser.stroke(&[browser.cell(0)]);
    };
    browser.until("contexts.length == 1");
    tap_twice();
    browser.until("contexts[0].state == 'running'");
    browser.run("contexts[0].suspensions = 0");
    tap_twice();
    assert_eq!(browser.text("contexts[0].suspensions"), "0", "one that runs is left alone");

    browser.run("contexts[0].stuckAt = 1");
    tap_twice();
    browser.until("contexts.length == 1 && contexts[0].suspensions > 0 && contexts[0].state == 'running'");
    browser.run("activation.isActive = true");
    tap_twice();
    browser.until("contexts[0].state == 'closed' && contexts[1]?.state == 'running'");
}

#[test]
fn page_zoom_gets_the_screens_own_pixels_and_a_pinch_changes_nothing() {
    let picture_width = "Math.max(...[...document.querySelectorAll('canvas:not([hidden])')].map(it => it.width))";
    for (scale, share_in_sight, pixels) in [(1.5, 1.0, 1170), (2.0, 0.5, 780)] {
        let viewport = format!("{{ scale: {scale}, width: 390 * {share_in_sight} }}");
        let browser =
            phone_with(&format!("Object.defineProperty(window, 'visualViewport', {{ value: {viewport} }})"), SHOWCASE);
        browser.until(&format!("{picture_width} == {pixels}"));
    }
}

#[test]
fn a_declined_paste_offer_brings_no_prompt_but_a_refusal_does() {
    let script = format!(
        "window.prompts = 0;
        window.prompt = () => (prompts++, {});
        navigator.clipboard.readText = () => new Promise((_, refuse) => setTimeout(() => {{
          window.wasRefused = true;
          refuse(new DOMException('', 'NotAllowedError'));
        }}, window.thinking));",
        json!(OWN_LOOK)
    );
    let browser = phone_with(&script, SHOWCASE);
    browser.run("window.thinking = 700");
    browser.tap(&["Menu", "Settings", "Customise", "Paste"]);
    browser.until("window.wasRefused");
    assert_eq!(browser.text("prompts"), "0");
    browser.run("navigator.clipboard.readText = () => Promise.reject(new DOMException('', 'NotAllowedError'))");
    browser.tap(&["Paste"]);
    browser.expect("Start from: Dark");
}

#[test]
fn firefox_is_offered_no_vibration() {
    let firefox = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
    for (script, is_offered) in [
        (String::new(), true),
        (format!("Object.defineProperty(navigator, 'userAgent', {{ value: '{firefox}' }})"), false),
    ] {
        let browser = phone_with(&script, SHOWCASE);
        browser.tap(&["Menu", "Settings"]);
        browser.expect("Sound");
        assert_eq!(browser.labels().contains("Vibration"), is_offered);
    }
}
