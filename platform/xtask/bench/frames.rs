//! The cost of a frame, against the baseline and the floor, natively and in Chromium.

use crate::recordings::{self, Recording};
use crate::{heading, median};
use connect_it::bench::replay::{METHODS, Method, Replay};
use connect_it::{Event, PixelRect};
use connect_it_kit::browser::Browser;
use connect_it_kit::root;
use connect_it_kit::server::Server;
use serde_json::json;
use std::time::Instant;

/// Each starts with empty caches. A frame's time is its median over them.
const RUNS: usize = 3;

/// The upload is the conversion to the window's pixel format.
fn native(recording: &Recording, method: Method) -> Vec<(f64, u32)> {
    let size = |(_, event): &(f64, Event)| {
        if let Event::Resize(viewport) = event { Some((viewport.width, viewport.height)) } else { None }
    };
    let (width, height) = recording.events.iter().rev().find_map(size).unwrap();
    let (mut window, start) = (vec![1u32; (width * height) as usize], Instant::now());
    let mut upload = |area: PixelRect, pixels: &[u8]| {
        for (y, row) in (area.y..).zip(pixels.as_chunks().0.chunks(area.width as usize)) {
            let target = window[(y * width + area.x) as usize..].iter_mut();
            target.zip(row).for_each(|(to, from)| *to = u32::from_be_bytes(*from) >> 8);
        }
        std::hint::black_box(&window);
    };
    let mut replay = Replay::new(&json!(recording.events).to_string(), method);
    while replay.step(&|| start.elapsed().as_secs_f64() * 1000.0, &mut upload) {}
    replay.frames
}

fn in_chromium(browser: &Browser, recording: &Recording, method: usize) -> Vec<f64> {
    let script = format!(
        "const run = new wasm_bindgen.Run({}, {method});
         return new Promise(done => {{
           const next = () => run.step() ? requestAnimationFrame(next) : (done([...run.milliseconds()]), run.free());
           next();
         }})",
        json!(json!(recording.events).to_string())
    );
    serde_json::from_value(browser.run(&script)).unwrap()
}

fn steady(run: impl Fn() -> Vec<f64>) -> Vec<f64> {
    let runs: Vec<Vec<f64>> = (0..RUNS).map(|_| run()).collect();
    (0..runs[0].len()).map(|frame| median(runs.iter().map(|run| run[frame]).collect())).collect()
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn rows(place: &str, measure: impl Fn(&Recording, usize) -> Vec<f64>) {
    let worst: fn(&[f64]) -> f64 = |times| times.iter().copied().fold(0.0, f64::max);
    for (kind, recordings, sum_up) in
        [("mean", recordings::games(3.0, 1), mean as fn(&[f64]) -> f64), ("worst", recordings::worst_cases(), worst)]
    {
        for recording in recordings {
            let [ours, baseline, floor] = [0, 1, 2].map(|method| sum_up(&steady(|| measure(&recording, method))));
            println!(
                "| {place} | {kind}, {} | {ours:.2} | {baseline:.1} | 1/{:.1} | {floor:.2} |",
                recording.name,
                baseline / ours
            );
        }
    }
}

pub fn run() {
    heading("Milliseconds a frame", &["Where", "Frame", "Ours", "Baseline", "Ratio", "Floor"]);
    let times = |recording: &Recording, method: usize| {
        native(recording, METHODS[method]).into_iter().map(|frame| frame.0).collect()
    };
    rows("native", times);
    let (browser, server) = (Browser::phone(3.0), Server::local(&root().join("target/bench-page")));
    browser.open(&format!("{}?isolated", server.url()));
    for (place, rate) in [("Chromium", 1), ("Chromium 4x", 4)] {
        browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
        rows(place, |recording, method| in_chromium(&browser, recording, method));
    }

    heading(
        "Ten times the pixels, natively",
        &["Game", "Damaged pixels a frame", "Growth", "Milliseconds a frame", "Growth"],
    );
    for (small, large) in recordings::games(1.5, 1).iter().zip(&recordings::games(4.75, 1)) {
        let area =
            |recording| mean(&native(recording, Method::Floor).iter().map(|frame| frame.1.into()).collect::<Vec<_>>());
        let ([few, many], [short, long]) =
            ([small, large].map(area), [small, large].map(|it| mean(&steady(|| times(it, 0)))));
        println!(
            "| {} | {few:.0} to {many:.0} | {:.1}x | {short:.3} to {long:.3} | {:.1}x |",
            small.name,
            many / few,
            long / short
        );
    }
}
