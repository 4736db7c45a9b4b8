//! From navigation to the frame that shows the board.

use super::{Page, VERSIONS, Version};
use crate::median;
use connect_it::bench::decade;
use connect_it::{App, Platform, Store};
use serde_json::{Map, Value};
use std::time::SystemTime;

const LOADS: usize = 15;
const TEN_YEARS: i32 = 3653;

/// The board is the first thing with content that the page shows.
fn shown(page: &Page) -> f64 {
    let time = page.number("performance.getEntriesByName('first-contentful-paint')[0].startTime");
    assert!(time > page.number("probe.drawn") && !page.browser.cells().is_empty());
    time
}

/// A row of the table: the medians of both pages' loads, taken in turn.
fn compare(page: &Page, name: &str, load: impl Fn(Version)) {
    let time_of = |version| {
        load(version);
        shown(page)
    };
    let pairs = Vec::from_iter((0..LOADS).map(|_| VERSIONS.map(time_of)));
    let [ours, released] = [0, 1].map(|version| median(pairs.iter().map(|pair| pair[version]).collect()));
    println!("| {name} | {ours:.0} ms | {released:.0} ms | {:.2} |", ours / released);
}

/// What localStorage holds after ten years of Dailies, the last of them yesterday, with every shelf full.
fn full_shelves() -> Value {
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / (24 * 60 * 60);
    let mut store = decade::saves(today as i32 - 1, TEN_YEARS, 1);
    let export = App::new(0, Box::new(store.clone()), Platform::default()).export();
    let export: Value = serde_json::from_str(&export).unwrap();
    let mut items = Map::new();
    for record in export["records"].as_object().unwrap().keys() {
        for key in [record.clone(), format!("{record}-shelf")] {
            let json = store.read(&key).unwrap().map(|bytes| String::from_utf8(bytes).unwrap());
            items.extend(json.map(|json| (format!("connect-it/{key}"), json.into())));
        }
    }
    items.into()
}

pub fn run(page: &Page) {
    page.throttle(4);
    compare(page, "first visit, 4x", |version| page.open(version, ""));
    // The released page has only English.
    let link = |version| if version == Version::Ours { "lang=ja" } else { "" };
    compare(page, "first visit in Japanese, 4x", |version| page.open(version, link(version)));

    let items = full_shelves();
    for version in VERSIONS {
        page.open(version, "");
        page.browser.run(&format!("localStorage.clear(); Object.assign(localStorage, {items})"));
        // Leaving the page would save over them.
        page.browser.run("Storage.prototype.setItem = () => {}");
    }
    compare(page, "with full shelves, 4x", |version| page.reopen(version, ""));
}
