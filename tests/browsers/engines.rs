//! The same journey in Chromium, Firefox and WebKit.

use crate::{expect_same_frame, page};
use connect_it::Event;
use connect_it_kit::browser::{Browser, Engine, keys};
use connect_it_kit::process::eventually_equal;
use connect_it_kit::screens::{BUSY_2048, CLIMB_CHALLENGE, EASY_FIFTEEN};
use connect_it_kit::server::Server;
use connect_it_kit::{Picture, Player, SHOWCASE, first_pair, root};
use serde_json::json;
use std::process::Command;

fn plays_all_three_games(engine: Engine) {
    let store = connect_it::MemoryStore::default();
    let (browser, mut twin) = (Browser::start(engine), Player::open_in(&store, SHOWCASE));
    let name = |what: &str| format!("{engine:?}-{what}");
    browser.open(&page(SHOWCASE));
    expect_same_frame(&browser, &mut twin, &name("connect-it"));
    assert_eq!(browser.text("location.href"), page(""), "the link is gone from the address");
    browser.drag(&[1, 6, 12, 13, 18]);
    expect_same_frame(&browser, twin.drag(&[1, 6, 12, 13, 18]).settle(), &name("merged"));
    browser.expect("Made 32. Score 32.");
    browser.reload();
    // The move's tip does not outlast a restart.
    let mut twin = Player::start(&store);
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
    browser.expect("can be solved in 2 moves, and no fewer");
    browser.tap(&["Exit", "Daily"]);
    eventually_equal(|| browser.cells(), twin.tap(&["Menu", "Home", "Daily"]).cells());
    assert_eq!(browser.run("return performance.getEntriesByType('resource').length"), 0, "the page makes no request");
    assert_eq!(browser.run("return Object.keys(localStorage).every(key => key.startsWith('connect-it/'))"), true);
}

fn judges_a_challenge_as_the_native_app_does(engine: Engine) {
    let (browser, mut twin) = (Browser::start(engine), Player::open(CLIMB_CHALLENGE));
    browser.open(&page(CLIMB_CHALLENGE));
    while !twin.sees("Moves left 0") {
        let pair = first_pair(&twin.cells());
        browser.drag(&pair);
        twin.drag(&pair);
    }
    expect_same_frame(&browser, twin.settle(), &format!("{engine:?}-challenge"));
    browser.tap(&["Review my game"]);
    expect_same_frame(&browser, twin.tap(&["Review my game"]).expect("cost about"), &format!("{engine:?}-review"));
}

/// A copy of the site, served to a browser that has made a move there and installed its service worker.
struct Site {
    browser: Browser,
    server: Option<Server>,
    url: String,
    folder: tempfile::TempDir,
}

impl Site {
    fn visited(engine: Engine) -> Site {
        let folder = tempfile::tempdir().unwrap();
        for entry in root().join("target/site").read_dir().unwrap().flatten() {
            std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        std::fs::write(folder.path().join("index.html"), edition("First")).unwrap();
        let (browser, server) = (Browser::start(engine), Server::local(folder.path()));
        browser.open(&format!("{}#{SHOWCASE}", server.url()));
        browser.drag(&[1, 6]);
        browser.until("navigator.serviceWorker.controller");
        Site { browser, url: server.url(), server: Some(server), folder }
    }

    fn put(&self, name: &str, contents: &str) {
        std::fs::write(self.folder.path().join(name), contents).unwrap();
    }

    /// Not a reload, which Firefox's driver sends past the service worker.
    fn edition_at_next_start(&self) -> String {
        self.browser.go("about:blank");
        self.browser.open(&self.url);
        self.browser.text("document.documentElement.dataset.edition")
    }

    fn until_kept(&self, edition: &str) {
        let script =
            format!("return caches.match('./').then(r => r.text()).then(page => page.includes('edition={edition}'))");
        eventually_equal(|| self.browser.run(&script), true);
    }
}

/// The page, marked with this name.
fn edition(name: &str) -> String {
    let page = std::fs::read_to_string(root().join("target/site/index.html")).unwrap();
    page.replacen("<html ", &format!("<html data-edition={name} "), 1)
}

#[test]
fn the_site_has_what_chat_programs_show_for_a_link() {
    let page = std::fs::read_to_string(root().join("target/site/index.html")).unwrap();
    let tag = |name: &str| page.split(&format!("\"og:{name}\" content=\"")).nth(1).unwrap().split('"').next().unwrap();
    assert!(tag("title") == "Connect-it!" && tag("description").starts_with("Drag through equal numbers"));
    let picture = std::fs::read(root().join("target/site").join(tag("image").rsplit('/').next().unwrap())).unwrap();
    let Picture { width, height, .. } = Picture::from_png(&picture);
    assert_eq!([width, height].map(|side| side.to_string()), [tag("image:width"), tag("image:height")]);
}

fn site_updates_and_starts_offline(engine: Engine) {
    let mut site = Site::visited(engine);
    let manifest = "return fetch(document.querySelector('[rel=manifest]').href).then(r => r.json()).then(m => Promise.all(m.icons.map(i => fetch(i.src).then(r => r.ok))))";
    assert_eq!(site.browser.run(manifest), json!([true, true]));

    site.put("index.html", &edition("New"));
    eventually_equal(|| site.edition_at_next_start(), "New");
    site.browser.expect("Score 16");
    site.until_kept("New");

    // A server that was somehow still reached would give another edition.
    site.server = None;
    site.put("index.html", &edition("Unseen"));
    assert_eq!(site.edition_at_next_start(), "New");
    site.browser.drag(&[12, 13]);
    site.browser.expect("Score 32");
}

fn site_keeps_only_the_game(engine: Engine) {
    const MAINTENANCE: &str = "<html><title>Back soon</title><h1>Back soon</h1></html>";
    let mut site = Site::visited(engine);
    for page in [MAINTENANCE, &edition("Cut")[..100_000]] {
        site.put("index.html", page);
        assert_eq!(site.edition_at_next_start(), "First");
    }
    site.put("elsewhere.html", MAINTENANCE);
    site.put("index.html.redirect", "/elsewhere.html");
    assert_eq!(site.edition_at_next_start(), "First");

    site.put("elsewhere.html", &edition("Moved"));
    eventually_equal(|| site.edition_at_next_start(), "Moved");
    site.until_kept("Moved");
    site.server = None;
    assert_eq!(site.edition_at_next_start(), "Moved");
    site.browser.expect("Score 16");
}

#[test]
fn site_updates_while_its_cache_is_full() {
    let site = Site::visited(Engine::Chromium);
    let origin = site.url.trim_end_matches('/');
    site.browser.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 1 }));
    site.put("index.html", &edition("New"));
    eventually_equal(|| site.edition_at_next_start(), "New");
    site.until_kept("First");
}

macro_rules! in_each_engine {
    ($($module:ident: $engine:ident),*) => {$(
        mod $module {
            #[test]
            fn plays_all_three_games() {
                super::plays_all_three_games(super::Engine::$engine);
            }

            #[test]
            fn judges_a_challenge_as_the_native_app_does() {
                super::judges_a_challenge_as_the_native_app_does(super::Engine::$engine);
            }

            #[test]
            fn site_updates_and_starts_offline() {
                super::site_updates_and_starts_offline(super::Engine::$engine);
            }

            #[test]
            fn site_keeps_only_the_game() {
                super::site_keeps_only_the_game(super::Engine::$engine);
            }
        }
    )*};
}
in_each_engine!(chromium: Chromium, firefox: Firefox, webkit: WebKit);

#[test]
fn the_page_stays_within_its_size() {
    let gzip = Command::new("gzip").arg("--stdout").arg(root().join("target/page/index.html")).output().unwrap();
    assert!(gzip.status.success());
    assert!(gzip.stdout.len() <= 750_000, "{} bytes", gzip.stdout.len());
}

#[test]
fn the_page_is_quick_to_parse_for_having_only_ascii() {
    let page = std::fs::read_to_string(root().join("target/page/index.html")).unwrap();
    assert_eq!(page.chars().find(|character| !character.is_ascii()), None);
}
