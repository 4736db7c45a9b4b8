//! The page as it is shipped, in Chromium as a phone.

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

/// Watches the page from outside: frames and their gaps, timers, uploads and memory.
const PROBE: &str = "
    window.probe = { frames: 0, gaps: [], timers: 0, pixels: 0, uploading: 0, lags: [] };
    const ask = requestAnimationFrame, later = setTimeout, put = CanvasRenderingContext2D.prototype.putImageData;
    let running = null, pressedAt = null;
    window.lateFrames = () => probe.gaps.filter(gap => gap > 25).length;
    window.pause = time => new Promise(done => later(done, time));
    window.requestAnimationFrame = callback => {
      const previous = running;
      return ask(time => {
        probe.frames++;
        if (previous !== null) probe.gaps.push(time - previous);
        running = time; callback(time); running = null;
      });
    };
    window.setTimeout = (callback, time) => later(() => { probe.timers++; callback(); }, time);
    addEventListener('pointerdown', () => pressedAt = probe.frames, true);
    CanvasRenderingContext2D.prototype.putImageData = function (...all) {
      const start = performance.now();
      put.apply(this, all);
      probe.uploading += performance.now() - start;
      probe.pixels += all[0].width * all[0].height;
      if (probe.drawn === undefined) ask(() => later(() => probe.handedOver = performance.now()));
      if (probe.frames == 0) probe.drawn = performance.now();
      if (pressedAt !== null) probe.lags.push(probe.frames - pressedAt);
      pressedAt = null;
    };
    const make = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...all) => make(...all).then(made => (probe.memory = made.instance.exports.memory, made));";

struct Page {
    browser: Browser,
    server: Server,
    floor: Server,
}

impl Page {
    fn open(&self, link: &str) {
        self.visit(&self.server.url(), link);
    }

    fn open_floor(&self, link: &str) {
        self.visit(&self.floor.url(), link);
    }

    /// With nothing saved.
    fn visit(&self, origin: &str, link: &str) {
        self.browser.go("about:blank");
        self.browser
            .devtools("Storage.clearDataForOrigin", json!({ "origin": origin, "storageTypes": "local_storage" }));
        self.browser.open(&format!("{origin}?isolated#{link}"));
        self.rest();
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

    /// Sends the recording's touches, each no sooner than it was made.
    fn play(&self, recording: &Recording) {
        let start = std::time::Instant::now();
        for (time, event) in &recording.events {
            if let Event::Pointer { phase, x, y, .. } = event {
                std::thread::sleep(Duration::from_secs_f64(time / 1000.0).saturating_sub(start.elapsed()));
                let (kind, points) = match phase {
                    Phase::Down => ("touchStart", json!([{ "x": x, "y": y }])),
                    Phase::Move => ("touchMove", json!([{ "x": x, "y": y }])),
                    _ => ("touchEnd", json!([])),
                };
                self.browser.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
            }
        }
        self.rest();
    }
}

pub fn run() {
    let (folder, floor_folder) = (root().join("target/page"), tempfile::tempdir().unwrap());
    floor::write(floor_folder.path());
    let (server, floor) = (Server::local(&folder), Server::local(floor_folder.path()));
    let page = Page { browser: Browser::phone(3.0), server, floor };
    page.browser.before_load(PROBE);

    heading("The page, beside its floor", &["Measure", "Ours", "Floor"]);
    page.throttle(4);
    start::run(&page);
    play::four_cell_move(&page);
    play::late_frames(&page);

    heading("The page", &["Measure", "Result"]);
    println!("| `index.html` on disk | {} kB |", folder.join("index.html").metadata().unwrap().len().div_ceil(1000));
    hints::run(&page);
    page.throttle(1);
    upkeep::idle(&page);
    upkeep::memory(&page);
}
