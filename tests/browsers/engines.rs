//! The same journey in Chromium, Firefox and WebKit.

use crate::{expect_same_frame, page};
use connect_it::Event;
use connect_it_kit::browser::{Browser, Engine, keys};
use connect_it_kit::process::eventually_equal;
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN};
use connect_it_kit::server::Server;
use connect_it_kit::{Player, SHOWCASE, root};

fn plays_all_three_games(engine: Engine) {
    let (browser, mut twin) = (Browser::start(engine), Player::open(SHOWCASE));
    let name = |what: &str| format!("{engine:?}-{what}");
    browser.open(&page(SHOWCASE));
    expect_same_frame(&browser, &mut twin, &name("connect-it"));
    assert_eq!(browser.text("location.href"), page(""), "the link is gone from the address");
    browser.drag(&[1, 6, 12, 13, 18]);
    expect_same_frame(&browser, twin.drag(&[1, 6, 12, 13, 18]).settle(), &name("merged"));
    browser.expect("Made 32. Score 32.");
    browser.reload();
    expect_same_frame(&browser, &mut twin, &name("resumed"));
    browser.tap(&["Hint"]);
    expect_same_frame(&browser, twin.tap(&["Hint"]), &name("hint"));

    browser.go(&page(BUSY_2048));
    expect_same_frame(&browser, twin.send(Event::Link(BUSY_2048.into())).settle(), &name("2048"));
    browser.stroke(&[browser.cell(7), browser.cell(5)]);
    browser.press(keys::UP);
    eventually_equal(|| browser.cells(), twin.typing("aw").cells());
    browser.tap(&["Menu", "Top Scores"]);
    browser.expect("No scores yet");

    browser.go(&page(EASY_FIFTEEN));
    expect_same_frame(&browser, Player::open(EASY_FIFTEEN).settle().tap_at((1.0, 1.0)), &name("fifteen"));
    browser.drag(&[8]);
    browser.expect("The optimum for this deal is 2 moves");
    browser.tap(&["Exit", "Daily"]);
    eventually_equal(|| browser.cells(), twin.tap(&["Menu", "Home", "Daily"]).cells());
    assert_eq!(browser.run("return performance.getEntriesByType('resource').length"), 0, "the page makes no request");
    assert_eq!(browser.run("return Object.keys(localStorage).every(key => key.startsWith('connect-it/'))"), true);
}

fn site_updates_and_starts_offline(engine: Engine) {
    let folder = tempfile::tempdir().unwrap();
    for entry in root().join("target/site").read_dir().unwrap().flatten() {
        std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    let (browser, server, index) =
        (Browser::start(engine), Server::local(folder.path()), folder.path().join("index.html"));
    browser.open(&format!("{}#{SHOWCASE}", server.url()));
    browser.drag(&[1, 6]);
    browser.until("navigator.serviceWorker.controller");
    let manifest = "return fetch(document.querySelector('[rel=manifest]').href).then(r => r.json()).then(m => Promise.all(m.icons.map(i => fetch(i.src).then(r => r.ok))))";
    assert_eq!(browser.run(manifest), serde_json::json!([true, true]));

    let publish = |title: &str| {
        std::fs::write(&index, std::fs::read_to_string(&index).unwrap().replace("<title>", &format!("<title>{title}")))
            .unwrap()
    };
    publish("New ");
    // Not a reload, which Firefox's driver sends past the service worker.
    let url = server.url();
    let title_at_next_start = || {
        browser.go("about:blank");
        browser.open(&url);
        browser.text("document.title")
    };
    eventually_equal(title_at_next_start, "New Connect-it!");
    browser.expect("Score 16");

    // A server that was somehow still reached would give another title.
    drop(server);
    publish("Unseen ");
    assert_eq!(title_at_next_start(), "New Connect-it!");
    browser.drag(&[12, 13]);
    browser.expect("Score 32");
}

macro_rules! in_each_engine {
    ($($module:ident: $engine:ident),*) => {$(
        mod $module {
            #[test]
            fn plays_all_three_games() {
                super::plays_all_three_games(super::Engine::$engine);
            }

            #[test]
            fn site_updates_and_starts_offline() {
                super::site_updates_and_starts_offline(super::Engine::$engine);
            }
        }
    )*};
}
in_each_engine!(chromium: Chromium, firefox: Firefox, webkit: WebKit);

#[test]
fn the_page_stays_within_its_size() {
    let bytes = root().join("target/page/index.html").metadata().unwrap().len();
    assert!(bytes <= 500_000, "{bytes}");
}
