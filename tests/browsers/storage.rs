//! Saves in a real localStorage, and the ways in and out of it.

use crate::{choose_file, page};
use connect_it::Event;
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::process::{eventually, eventually_equal};
use connect_it_kit::server::Server;
use connect_it_kit::{Player, SHOWCASE, first_pair, meaning, root};
use serde_json::json;

const FIXTURE: &str = "tests/fixtures/version-1.json";

fn fill_storage(browser: &Browser) {
    browser.run("for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem('f' + n++, 'x'.repeat(size)) } catch { size >>= 1 }");
}

/// From the settings, up to the question.
fn choose_the_fixture(browser: &Browser) {
    choose_file(browser, &root().join(FIXTURE));
    browser.expect("what you have saved in Connect-it!");
}

#[test]
fn saving_resumes_when_a_full_storage_has_room_again() {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&page(SHOWCASE));
    fill_storage(&browser);
    browser.drag(&[1, 6]);
    browser.expect("Not saved: the browser's storage is full");
    browser.run("Object.keys(localStorage).filter(key => key[0] == 'f').forEach(key => localStorage.removeItem(key))");
    browser.expect("Saving works again");
    browser.reload();
    browser.expect("Score 16");
}

#[test]
fn a_damaged_record_is_set_aside() {
    // Served, since from a file a script that runs before the page's own has been seen to find the storage empty.
    let (browser, server) = (Browser::start(Engine::Chromium), Server::local(&root().join("target/page")));
    browser.open(&format!("{}#{SHOWCASE}", server.url()));
    browser.drag(&[1, 6]);
    browser.before_load("localStorage.setItem('connect-it/connect-it', '{oops')");
    browser.reload();
    browser.expect("The last good copy is in use");
    browser.expect("Score 16");
    assert_eq!(browser.text("localStorage.getItem('connect-it/connect-it.damaged-1')"), "{oops");
}

#[test]
fn two_tabs_play_one_game() {
    let (browser, server, mut twin) =
        (Browser::start(Engine::Chromium), Server::local(&root().join("target/page")), Player::open(SHOWCASE));
    browser.open(&format!("{}#{SHOWCASE}", server.url()));
    let tabs = [browser.get("window"), browser.post("window/new", json!({ "type": "tab" }))["handle"].take()];
    browser.post("window", json!({ "handle": tabs[1] }));
    browser.open(&server.url());
    for tab in [1, 0, 1, 0] {
        browser.post("window", json!({ "handle": tabs[tab] }));
        eventually_equal(|| browser.cells(), twin.cells());
        browser.drag(&first_pair(&twin.cells()));
        twin.merge_a_pair();
    }
    browser.reload();
    assert_eq!(browser.cells(), twin.cells());
}

#[test]
fn an_import_for_which_the_storage_has_too_little_room_changes_nothing() {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&page(SHOWCASE));
    browser.drag(&[1, 6]);
    browser.tap(&["Menu", "Settings"]);
    browser.run("localStorage.setItem('room', 'x'.repeat(900))");
    fill_storage(&browser);
    browser.run("localStorage.removeItem('room')");
    let saves = || browser.text("Object.entries(localStorage).filter(([key]) => key[0] != 'f').sort()");
    let before = saves();
    choose_the_fixture(&browser);
    browser.tap(&["Replace"]);
    browser.expect("The file was not imported: the browser's storage is full");
    assert_eq!(saves(), before);
}

#[test]
fn a_file_moves_from_the_desktop_to_the_web_and_back() {
    let (browser, downloads) = (Browser::start(Engine::Chromium), tempfile::tempdir().unwrap());
    browser.devtools("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": downloads.path() }));
    browser.open(&page(SHOWCASE));
    browser.drag(&[1, 6]);
    browser.tap(&["Menu", "Settings"]);
    choose_the_fixture(&browser);
    browser.tap(&["Replace", "Settings", "Export"]);

    let is_whole = |path: &std::path::PathBuf| path.extension().is_some_and(|ending| ending == "json");
    let file = eventually(|| {
        downloads
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .find(is_whole)
            .ok_or("no download".into())
    });
    assert_eq!(std::fs::read_to_string(file).unwrap(), meaning(&std::fs::read(root().join(FIXTURE)).unwrap()));
}

#[test]
fn share_copies_an_address_and_pasting_one_opens_it() {
    let (browser, server) = (Browser::start(Engine::Chromium), Server::local(&root().join("target/page")));
    browser.devtools(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    browser.open(&format!("{}#{SHOWCASE}", server.url()));
    browser.tap(&["Share board"]);
    browser.expect("Link to this board copied");
    let (link, cells) =
        (browser.run("return navigator.clipboard.readText()").as_str().unwrap().to_owned(), browser.cells());
    assert!(link.starts_with(&server.url()));
    assert_eq!(Player::open("game=2048").send(Event::Link(link)).cells(), cells);
    browser.tap(&["Reset"]);
    assert_ne!(browser.cells(), cells);
    browser.devtools(
        "Input.dispatchKeyEvent",
        json!({ "type": "keyDown", "key": "v", "modifiers": 2, "commands": ["paste"] }),
    );
    eventually_equal(|| browser.cells(), cells);
}

#[test]
fn from_a_file_share_gives_the_link_alone_and_says_where_to_paste_it() {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&page(SHOWCASE));
    browser.run("navigator.clipboard.writeText = async text => { window.copied = text }");
    browser.tap(&["Share board"]);
    browser.expect("start the game and paste it there");
    assert_eq!(browser.text("window.copied"), Player::open(SHOWCASE).tap(&["Share board"]).copied());
}
