//! Progress goes from one browser to another by its QR code.

use crate::choose_file;
use connect_it_kit::browser::{Browser, Engine};
use connect_it_kit::root;
use connect_it_kit::server::Server;

#[test]
fn a_screenshot_of_the_code_opens_in_another_browser_and_is_merged() {
    let (phone, server) = (Browser::phone(2.625), Server::local(&root().join("target/page")));
    phone.open(&server.url());
    phone.tap(&["Menu", "Settings"]);
    choose_file(&phone, &root().join("tests/fixtures/version-3.json"));
    phone.tap(&["Merge", "Settings", "Continue on another device"]);
    phone.expect("Scan this code");
    // The page has slid in by then.
    connect_it_kit::player::outlast_a_double_tap();
    let (link, _) = phone.screenshot().qr_code();
    assert!(link.starts_with(&format!("{}#progress=", server.url())), "{link}");

    let laptop = Browser::start(Engine::Firefox);
    laptop.open(&link);
    laptop.expect("Merge adds 3 days");
    laptop.tap(&["Merge", "Connect-it!"]);
    laptop.reload();
    laptop.expect("Best 48");
    assert_eq!(laptop.text("location.hash"), "");
}
