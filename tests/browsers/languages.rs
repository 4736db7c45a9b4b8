//! The page in browsers that are set to other languages.

use crate::{expect_same_frame, page};
use connect_it::Event;
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::screens::EASY_FIFTEEN;
use connect_it_kit::{Player, SHOWCASE};

fn language_and_title(browser: &Browser) -> [String; 2] {
    ["document.documentElement.lang", "document.title"].map(|expression| browser.text(expression))
}

#[test]
fn a_browser_in_another_language_plays_a_game_in_it() {
    for (engine, languages, tag) in [(Engine::Chromium, "tlh,ja-JP,en", "ja"), (Engine::Firefox, "ru-RU,en", "ru")] {
        let (browser, mut twin) = (Browser::speaking(engine, languages), Player::open(SHOWCASE));
        browser.open(&page(SHOWCASE));
        twin.send(Event::Languages(languages.split(',').map(String::from).collect()));
        browser.drag(&[1, 6, 12, 13, 18]);
        expect_same_frame(&browser, twin.drag(&[1, 6, 12, 13, 18]).settle(), &format!("{engine:?}-{tag}"));
        assert_eq!(language_and_title(&browser), [tag, twin.app.frame(Default::default()).title]);

        browser.go(&page(EASY_FIFTEEN));
        browser.until("document.querySelectorAll('[role=gridcell]').length === 9");
        browser.drag(&[8]);
        browser.expect(if tag == "ja" { "クリア" } else { "Решено" });
    }
}

#[test]
fn a_chosen_language_outlasts_a_reload_and_a_links_does_not() {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&page(&format!("{SHOWCASE}&lang=zh")));
    assert_eq!(language_and_title(&browser)[0], "zh-Hans");
    browser.reload();
    assert_eq!(language_and_title(&browser), ["en", "Connect-it!"]);

    browser.tap(&["Menu", "Language"]);
    assert_eq!(browser.text(&format!("{}.lang", Browser::button_element("Русский"))), "ru");
    browser.tap(&["Deutsch"]);
    browser.expect("Sprache");
    browser.reload();
    assert_eq!(language_and_title(&browser), ["de", "Connect-it! – Zahlenrätsel"]);
}

#[test]
fn a_browser_without_its_own_base64_decoder_unpacks_the_program_too() {
    let browser = Browser::speaking(Engine::Chromium, "de");
    browser.before_load("delete Uint8Array.fromBase64");
    browser.open(&page(SHOWCASE));
    browser.expect("Rückgängig");
}

#[test]
fn a_browser_that_cannot_run_the_program_says_so_in_its_language() {
    let browser = Browser::speaking(Engine::Chromium, "tlh,pt-PT");
    browser.before_load("delete window.DecompressionStream");
    browser.go(&page(""));
    browser.until("document.getElementById('problem').innerText.startsWith('O Connect-it! não')");
    assert_eq!(browser.text("document.documentElement.lang"), "pt-BR");
}
