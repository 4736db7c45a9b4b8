//! The page as it is shipped, in Chromium as a phone, in turn with the released page and the floor.

mod floor;
mod hints;
mod play;
mod start;
mod upkeep;

use crate::heading;
use crate::recordings::Recording;
use connect_it::{Event, Phase};
use connect_it_kit::browser::Browser;
use connect_it_kit::root;
use connect_it_kit::server::Server;
use serde_json::json;
use std::time::Duration;

const PROBE: &str = include_str!("../../../web/bench/probe.js");

#[derive(Clone, Copy, PartialEq)]
enum Version {
    Ours,
    Released,
}

const VERSIONS: [Version; 2] = [Version::Ours, Version::Released];

struct Page {
    browser: Browser,
    ours: Server,
    released: Server,
}

impl Page {
    fn new(browser: Browser) -> Page {
        browser.before_load(PROBE);
        let serve = |folder: &str| Server::local(&root().join(folder));
        Page { browser, ours: serve("target/page"), released: serve("target/released/dist") }
    }

    fn origin(&self, version: Version) -> String {
        match version {
            Version::Ours => self.ours.url(),
            Version::Released => self.released.url(),
        }
    }

    /// With nothing saved.
    fn open(&self, version: Version, link: &str) {
        self.browser.go("about:blank");
        // The page that has just been left may still be saving.
        std::thread::sleep(Duration::from_millis(300));
        let what = json!({ "origin": self.origin(version), "storageTypes": "local_storage" });
        self.browser.devtools("Storage.clearDataForOrigin", what);
        self.reopen(version, link);
    }

    /// Asks the page nothing while it starts, which would slow it.
    fn reopen(&self, version: Version, link: &str) {
        self.browser.go("about:blank");
        self.browser.go(&format!("{}?isolated#{link}", self.origin(version)));
        self.rest();
        self.browser.until("document.querySelector('h1')");
    }

    fn rest(&self) {
        std::thread::sleep(Duration::from_millis(900));
    }

    fn throttle(&self, rate: u32) {
        self.browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
    }

    fn number(&self, expression: &str) -> f64 {
        self.browser.run(&format!("return {expression}")).as_f64().unwrap()
    }

    /// The recording's touches with their times, moved to where this page has its board.
    fn touches(&self, recording: &Recording) -> Vec<(f64, serde_json::Value)> {
        let [left, top, width] = ["x", "y", "width"]
            .map(|side| self.number(&format!("document.querySelector('[role=grid]').getBoundingClientRect().{side}")));
        let (board, scale) = (recording.board, width / f64::from(recording.board.width));
        let touch = |(time, event): &(f64, Event)| {
            let Event::Pointer { phase, x, y, .. } = event else { return None };
            let at = json!({ "x": left + f64::from(x - board.x) * scale, "y": top + f64::from(y - board.y) * scale });
            let (kind, points) = match phase {
                Phase::Down => ("touchStart", json!([at])),
                Phase::Move => ("touchMove", json!([at])),
                _ => ("touchEnd", json!([])),
            };
            Some((*time, json!({ "type": kind, "touchPoints": points })))
        };
        recording.events.iter().filter_map(touch).collect()
    }

    /// Plays the recording from a fresh load, and gives how much each of `meter`'s figures has risen meanwhile.
    fn play<const N: usize>(&self, version: Version, recording: &Recording, meter: fn(&Page) -> [f64; N]) -> [f64; N] {
        self.open(version, &recording.link);
        let touches = self.touches(recording);
        self.browser.run("probe.uploads = []");
        let (before, start) = (meter(self), std::time::Instant::now());
        for (time, touch) in touches {
            std::thread::sleep(Duration::from_secs_f64(time / 1000.0).saturating_sub(start.elapsed()));
            self.browser.devtools("Input.dispatchTouchEvent", touch);
        }
        std::thread::sleep(Duration::from_secs_f64(recording.motion / 1000.0));
        self.rest();
        let after = meter(self);
        assert_eq!(self.browser.cells(), recording.last_cells, "every move of {} was made", recording.name);
        assert!(self.number("probe.sounds") > 0.0, "sound is on");
        std::array::from_fn(|index| after[index] - before[index])
    }
}

pub fn run_start() {
    heading("Start", &["Measure", "Ours", "Released", "Ratio"]);
    start::run(&Page::new(Browser::phone(3.0)));
}

pub fn run_play() {
    play::run(&Page::new(Browser::phone(3.0)));
}

pub fn run_waits() {
    let page = Page::new(Browser::phone(3.0));
    heading("Waits, 4x", &["Measure", "Median", "Slowest", "Late frames"]);
    page.throttle(4);
    hints::run(&page);
    hints::more_puzzles(&page);
    hints::review(&page);
}

pub fn run_upkeep() {
    let page = Page::new(Browser::phone(3.0));
    heading("The page", &["Measure", "Result"]);
    upkeep::size();
    upkeep::after_the_start(&page);
    upkeep::idle(&page);
    upkeep::memory(&page);
}
