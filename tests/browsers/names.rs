//! The text field for a name.

use crate::page;
use connect_it_kit::Picture;
use connect_it_kit::browser::{Browser, Engine, keys};
use connect_it_kit::process::{eventually, eventually_equal};
use connect_it_kit::screens::LOSING_2048;
use serde_json::json;

const FIELD: &str = "document.querySelector('input')";

fn naming(engine: Engine) -> Browser {
    let browser = Browser::start(engine);
    browser.open(&page(LOSING_2048));
    browser.press(keys::LEFT);
    browser.tap(&["Enter name"]);
    browser.until("document.activeElement.tagName == 'INPUT' && !document.getAnimations().length");
    browser
}

/// With a bar where the caret is.
#[track_caller]
fn expect_field(browser: &Browser, text: &str) {
    let marked = format!("(f => f.value.slice(0, f.selectionStart) + '|' + f.value.slice(f.selectionEnd))({FIELD})");
    eventually_equal(|| browser.text(&marked), text);
}

/// How many pixels on the field's middle line, inside its frame, are not of its background.
fn marks(browser: &Browser, picture: &Picture) -> usize {
    let (x, y) = browser.spot(FIELD);
    let left = x as f32 - browser.text(&format!("{FIELD}.offsetWidth")).parse::<f32>().unwrap() / 2.0;
    let at = |offset: usize| picture.at(left + offset as f32, y as f32);
    (10..200).filter(|&offset| at(offset) != at(8)).count()
}

#[test]
fn the_text_and_selection_that_show_are_the_fields_own() {
    let browser = naming(Engine::Chromium);
    browser.press("Wilhelmina");
    browser.run(&format!("{FIELD}.style.opacity = 0"));
    eventually_equal(|| marks(&browser, &browser.screenshot()), 0);
    browser.run(&format!("{FIELD}.style.opacity = ''"));
    browser.next_frame();
    let plain = marks(&browser, &browser.screenshot());
    assert!(plain > 20, "{plain}");
    browser.run(&format!("{FIELD}.setSelectionRange(0, 9)"));
    eventually(|| (marks(&browser, &browser.screenshot()) > plain + 10).then_some(()).ok_or("no selection".into()));
}

#[test]
fn the_field_holds_what_will_be_saved_and_keeps_its_caret() {
    for engine in [Engine::Chromium, Engine::Firefox, Engine::WebKit] {
        let browser = naming(engine);
        browser.press("0123456789abcdefg");
        expect_field(&browser, "0123456789abcdef|");
        browser.press(&[keys::HOME, keys::RIGHT, "x"].concat());
        expect_field(&browser, "0|123456789abcdef");
        browser.press(keys::ENTER);
        browser.expect("1, Name: 0123456789abcdef,");
    }
}

#[test]
fn an_input_method_is_not_interrupted_and_its_accents_are_joined_afterwards() {
    let browser = naming(Engine::Chromium);
    let compose = |text: &str| {
        let end = text.chars().count();
        browser
            .devtools("Input.imeSetComposition", json!({ "text": text, "selectionStart": end, "selectionEnd": end }));
        browser.next_frame();
    };
    compose("Jose\u{301}");
    expect_field(&browser, "Jose\u{301}|");
    browser.devtools("Input.insertText", json!({ "text": "Jose\u{301} " }));
    expect_field(&browser, "José |");
    compose("Vie\u{323}\u{302}t");
    browser.tap(&["Save"]);
    browser.expect("1, Name: José Việt,");
}

#[test]
fn the_field_gets_the_focus_within_the_gesture_and_an_input_methods_enter_does_not_submit() {
    let browser = Browser::phone(1.0);
    browser.open(&page(LOSING_2048));
    browser.press(keys::LEFT);
    browser.run("addEventListener('pointerup', () => window.focusedThen = document.activeElement.tagName)");
    browser.tap(&["Enter name"]);
    assert_eq!(browser.text("focusedThen"), "INPUT");
    for (code, stays) in [(229, true), (13, false)] {
        browser.run(&format!(
            "{FIELD}.dispatchEvent(new KeyboardEvent('keydown', {{ key: 'Enter', keyCode: {code}, bubbles: true }}))"
        ));
        browser.next_frame();
        assert_eq!(browser.run(&format!("return Boolean({FIELD})")), stays);
    }
}
