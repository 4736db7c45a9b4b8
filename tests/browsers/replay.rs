//! What the page does while a game is watched.

use crate::page;
use connect_it_kit::SHOWCASE;
use connect_it_kit::browser::Browser;

#[test]
fn the_screen_is_kept_on_until_the_replay_ends() {
    let browser = Browser::phone(1.0);
    // A browser without a screen refuses the real one.
    browser.before_load(
        "window.locks = [];
        navigator.wakeLock.request = async (kind) => (locks.push(kind), { release: () => locks.push('released') })",
    );
    browser.open(&page(SHOWCASE));
    browser.drag(&[1, 6, 12, 13, 18]);
    browser.tap(&["History"]);
    assert_eq!(browser.text("locks.join()"), "");
    browser.tap(&["Watch"]);
    browser.until("locks.join() == 'screen,released'");
}
