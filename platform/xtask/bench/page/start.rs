//! From navigation to the frame that shows the board.

use super::{Page, VERSIONS, Version, compare};
use connect_it_kit::root;

const LOADS: usize = 15;

/// The board is the first thing with content that the page shows.
fn shown(page: &Page) -> f64 {
    let time = page.number("performance.getEntriesByName('first-contentful-paint')[0].startTime");
    assert!(time > page.number("probe.drawn"));
    time
}

pub fn run(page: &Page) {
    page.throttle(4);
    compare("first visit, 4x", LOADS, |version| {
        page.open(version, "");
        shown(page)
    });

    // The released page has only English.
    for (name, link) in [("Russian", "lang=ru"), ("Japanese", "lang=ja")] {
        compare(&format!("first visit in {name}, 4x"), LOADS, |version| {
            page.open(version, if version == Version::Ours { link } else { "" });
            shown(page)
        });
    }

    let saves = std::fs::read_to_string(root().join("tests/released/saves.json")).unwrap();
    for version in VERSIONS {
        page.open(version, "");
        page.browser.run(&format!(
            "for (const [key, record] of Object.entries(({saves}).records))
               localStorage['connect-it/' + key] = JSON.stringify(record)"
        ));
    }
    compare("with saves of every game, 4x", LOADS, |version| {
        page.reopen(version, "");
        shown(page)
    });
}
