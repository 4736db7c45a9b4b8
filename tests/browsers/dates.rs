//! What the page makes of the browser's time zone and language.

use crate::page;
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::first_pair;
use serde_json::json;

#[test]
fn the_night_when_the_clocks_go_forward_is_short_and_the_week_starts_by_the_locale() {
    let browser = Browser::start(Engine::Chromium);
    browser.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": "Europe/Berlin" }));
    browser.before_load(
        "Date = class extends Date { constructor(...given) { super(...(given.length ? given : ['2026-03-29T01:00'])) } }",
    );
    browser.open(&page("game=daily"));
    for _ in 0..30 {
        let [from, to] = first_pair(&browser.cells()).map(Browser::cell_element);
        browser.run(&format!("{from}.click(); {to}.click(); {to}.click()"));
        browser.next_frame();
    }
    browser.expect("Next board in 22 h 0 min");

    browser.tap(&["Menu"]);
    let banner = format!("{}.getAttribute('aria-description')", Browser::button_element("Daily"));
    for (language, first_day) in [("de-DE", "Monday"), ("en-US", "Sunday")] {
        browser.run(&format!(
            "Object.defineProperty(navigator, 'language', {{ value: '{language}', configurable: true }});
             dispatchEvent(new Event('languagechange'))"
        ));
        browser.until(&format!("{banner}.includes('1-day streak. {first_day}')"));
    }
}
