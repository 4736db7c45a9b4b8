//! The page as it is shipped, in Chromium as a phone, in turn with the released page.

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

#[derive(Clone, Copy, Debug, PartialEq)]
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
        let (before, start) = (meter(self), std::time::Instant::now());
        for (time, touch) in touches {
            std::thread::sleep(Duration::from_secs_f64(time / 1000.0).saturating_sub(start.elapsed()));
            self.browser.devtools("Input.dispatchTouchEvent", touch);
        }
        std::thread::sleep(Duration::from_secs_f64(recording.motion / 1000.0));
        self.rest();
        let after = meter(self);
        assert_eq!(self.browser.cells(), recording.last_cells, "every move of {} was made", recording.name);
        assert!(version == Version::Released || self.number("probe.sounds") > 0.0, "sound is on");
        std::array::from_fn(|index| after[index] - before[index])
    }
}

/// A row of the table: the medians of `runs` measurements of each version, taken in turn.
fn compare(name: &str, runs: usize, measure: impl Fn(Version) -> f64) {
    let pairs: Vec<[f64; 2]> = (0..runs).map(|_| VERSIONS.map(&measure)).collect();
    let [ours, released] = [0, 1].map(|version| crate::median(pairs.iter().map(|pair| pair[version]).collect()));
    println!("| {name} | {ours:.0} ms | {released:.0} ms | {:.2} |", ours / released);
}

fn comparison(title: &str) {
    heading(title, &["Measure", "Ours", "Released", "Ratio"]);
}

pub fn run_start() {
    comparison("Start");
    start::run(&Page::new(Browser::phone(3.0)));
}

pub fn run_moves() {
    let page = Page::new(Browser::phone(3.0));
    comparison("A move");
    play::main_thread(&page);
    play::all_processes(&page, "all processes");
    drop(page);
    play::all_processes(&Page::new(Browser::phone_with_swiftshader(3.0)), "all processes, SwiftShader");
}

pub fn run_profile() {
    let columns = ["Play", "Page", "Frames", "Script", "Style and layout", "The browser's own work"];
    heading("Where a move's main thread goes, 4x", &columns);
    play::profile(&Page::new(Browser::phone(3.0)));
}

pub fn run_late() {
    heading("Frames later than 25 ms, 4x", &["Play", "Ours", "Released"]);
    play::late_frames(&Page::new(Browser::phone(3.0)));
}

pub fn run_waits() {
    let page = Page::new(Browser::phone(3.0));
    heading("Waits", &["Measure", "Result"]);
    page.throttle(4);
    hints::run(&page);
    hints::more_puzzles(&page);
    hints::review(&page);
}

pub fn run_upkeep() {
    let page = Page::new(Browser::phone(3.0));
    heading("The page", &["Measure", "Result"]);
    upkeep::size();
    upkeep::idle(&page);
    upkeep::memory(&page);
}
