//! The page as it is shipped, in Chromium as a phone, with real touch events.

use crate::recordings::{self, Recording};
use crate::{heading, median};
use connect_it::{Event, Phase};
use connect_it_kit::browser::Browser;
use connect_it_kit::screens::BUSY_2048;
use connect_it_kit::server::Server;
use connect_it_kit::{SHOWCASE, all_equal, root};
use serde_json::{Value, json};
use std::time::Duration;

/// Watches the page from outside: frames and their gaps, timers, uploads and memory.
const PROBE: &str = "
    window.probe = { frames: 0, gaps: [], timers: 0, pixels: 0, uploading: 0, lags: [] };
    const ask = requestAnimationFrame, later = setTimeout, put = CanvasRenderingContext2D.prototype.putImageData;
    let running = null, pressedAt = null;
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
      probe.pixels += all[5] * all[6];
      probe.firstBoard ??= start;
      if (pressedAt !== null) probe.lags.push(probe.frames - pressedAt);
      pressedAt = null;
    };
    const make = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...all) => make(...all).then(made => (probe.memory = made.instance.exports.memory, made));";

struct Page {
    browser: Browser,
    server: Server,
}

impl Page {
    /// With nothing saved.
    fn open(&self, link: &str) {
        self.browser.go("about:blank");
        let origin = self.server.url();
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

    /// Milliseconds of the main thread so far: in all, in script, and in style and layout.
    fn main_thread(&self) -> [f64; 3] {
        let metrics = self.browser.devtools("Performance.getMetrics", json!({}));
        let of = |name: &str| {
            let found = metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == name);
            found.and_then(|metric| metric["value"].as_f64()).unwrap() * 1000.0
        };
        [
            of("TaskDuration") - of("DevToolsCommandDuration"),
            of("ScriptDuration"),
            of("RecalcStyleDuration") + of("LayoutDuration"),
        ]
    }
}

fn late_frames(page: &Page) {
    for recording in recordings::games(3.0, 4) {
        page.open(&recording.link);
        page.play(&recording);
        let (late, all) = (page.number("probe.gaps.filter(gap => gap > 25).length"), page.number("probe.gaps.length"));
        println!("| frames later than 25 ms, {}, 4x | {:.1}% ({late} of {all}) |", recording.name, 100.0 * late / all);
    }
}

fn four_cell_move(page: &Page) {
    let recording = recordings::four_cell_move();
    let run = |_| {
        page.open(&recording.link);
        page.browser.devtools("Performance.enable", json!({}));
        let (before, uploading, frames) =
            (page.main_thread(), page.number("probe.uploading"), page.number("probe.frames"));
        page.play(&recording);
        let [all, script, layout] = std::array::from_fn({
            let after = page.main_thread();
            move |index| after[index] - before[index]
        });
        assert!(page.browser.labels().contains("Score 32"));
        let uploading = page.number("probe.uploading") - uploading;
        [
            all,
            script - uploading,
            uploading,
            layout,
            all - script - layout,
            page.number("probe.frames") - frames,
            page.number("probe.lags[0]"),
        ]
    };
    let runs: Vec<[f64; 7]> = (0..7).map(run).collect();
    let [all, script, upload, layout, rest, frames, lag] =
        std::array::from_fn(|index| median(runs.iter().map(|run| run[index]).collect()));
    println!(
        "| main thread for a first four-cell move, 4x | {all:.0} ms in {frames} frames: program {script:.0}, upload {upload:.0}, style and \
         layout {layout:.0}, the browser's own work {rest:.0} |"
    );
    println!("| frames from a touch to changed pixels | {lag} |");
}

fn hints(page: &Page) {
    let hard = |cells: usize| {
        format!("game=fifteen&board={}", (0..cells).rev().map(|stone| stone.to_string()).collect::<Vec<_>>().join(","))
    };
    for (name, link) in [
        ("Connect-it!", SHOWCASE.to_owned()),
        ("Connect-it!, all equal", all_equal(2)),
        ("2048", BUSY_2048.to_owned()),
        ("2048 5x5", format!("game=2048&board=2,4,8,16{}", ",0".repeat(21))),
        ("Fifteen 3x3, hardest", "game=fifteen&board=8,6,7,2,5,4,3,0,1".to_owned()),
        ("Fifteen 4x4", "game=fifteen&seed=1".to_owned()),
        ("Fifteen 5x5, reversed", hard(25)),
    ] {
        let ask = "const start = performance.now(), status = document.querySelector('[role=status]');
            dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
            return new Promise(done => new MutationObserver(() => done([performance.now() - start, probe.gaps.filter(gap => gap > 25).length]))
              .observe(status, { childList: true }))";
        let run = |_| {
            page.open(&link);
            page.browser.run(ask)
        };
        let runs: Vec<Value> = (0..3).map(run).collect();
        let [time, late] = [0, 1].map(|index| median(runs.iter().map(|run| run[index].as_f64().unwrap()).collect()));
        println!("| first hint, {name}, 4x | {time:.0} ms, {late} late frames |");
    }
}

fn idle(page: &Page) {
    let watch = "const before = { ...probe }; return pause(10000).then(() => ['frames', 'timers', 'pixels'].map(name => probe[name] - before[name]))";
    for (name, link) in [("Connect-it!", SHOWCASE), ("a running clock", "game=fifteen&seed=7")] {
        page.open(link);
        page.browser.press("w");
        page.rest();
        let counts = page.browser.run(watch);
        println!(
            "| idle for 10 s, {name} | {} frame callbacks, {} timers, {} pixels |",
            counts[0], counts[1], counts[2]
        );
    }
}

fn memory(page: &Page) {
    let play = "const cells = () => [...document.querySelectorAll('[role=gridcell]')];
        const key = key => dispatchEvent(new KeyboardEvent('keydown', { key }));
        const merge = () => {
          const all = cells(), near = (a, b) => a < b && Math.abs(a % 5 - b % 5) < 2 && Math.floor(b / 5) - Math.floor(a / 5) < 2;
          const [a, b] = all.flatMap((x, a) => all.flatMap((y, b) => near(a, b) && x.textContent == y.textContent ? [[x, y]] : []))[0];
          a.click(); b.click(); b.click();
        };
        return (async () => {
          for (const game of ['connect-it', '2048', 'fifteen']) {
            location.hash = 'game=' + game;
            await pause(400);
            key('h');
            await pause(400);
            for (let frame = 0; frame < 200; frame++) {
              if (game == 'connect-it') merge();
              else if (document.querySelector('[role=dialog]')) [...document.querySelectorAll('[role=button]')].find(e => /New Game|Keep|Another/.test(e.textContent)).click();
              else [...'wasdwasd'].forEach(() => key('wasd'[Math.floor(Math.random() * 4)]));
              await new Promise(requestAnimationFrame);
            }
          }
          const totals = Object.keys(localStorage).filter(key => !key.endsWith('copy')).map(key => JSON.parse(localStorage[key]).data.totals);
          return totals.reduce((sum, each) => sum + (each?.moves ?? 0), 0);
        })()";
    let megabytes = || page.number("probe.memory.buffer.byteLength") / 1e6;
    page.open(SHOWCASE);
    let mut marks = vec![format!("{:.1} MB at the start", megabytes())];
    let mut moves = 0;
    while moves < 10_000 {
        moves = page.browser.run(play).as_u64().unwrap();
        marks.push(format!("{:.1} after {moves} moves", megabytes()));
    }
    for resize in 1..=200 {
        let (short, long) = (360 + resize * 7 % 53, 740 + resize * 13 % 150);
        let (width, height) = if resize % 3 == 0 { (long, short) } else { (short, long) };
        page.browser.emulate(width, height, 3.0);
        page.browser.until(&format!("document.querySelector('canvas').width == {}", width * 3));
        marks.extend((resize % 100 == 0).then(|| format!("{:.1} after {resize} resizes", megabytes())));
    }
    println!("| WebAssembly memory | {} |", marks.join(", "));
}

pub fn run() {
    let folder = root().join("target/page");
    let page = Page { browser: Browser::phone(3.0), server: Server::local(&folder) };
    page.browser.before_load(PROBE);
    heading("The page", &["Measure", "Result"]);
    println!("| `index.html` on disk | {} kB |", folder.join("index.html").metadata().unwrap().len().div_ceil(1000));

    page.throttle(4);
    let first_board = |_| {
        page.open("");
        page.number("probe.firstBoard")
    };
    println!("| navigation to the first board, 4x | {:.0} ms |", median((0..7).map(first_board).collect()));
    four_cell_move(&page);
    late_frames(&page);
    hints(&page);
    page.throttle(1);
    idle(&page);
    memory(&page);
}
