//! Play with real touch events: what a move costs, and how many frames are late.

use super::{Page, VERSIONS, compare};
use crate::median;
use crate::recordings::{self, Recording};
use serde_json::json;

const RUNS: usize = 3;
/// A celebration is short, so it is played more often.
const CELEBRATIONS: usize = 7;

/// So far: of script, of style and layout, and of the browser's own work. The benchmark's commands do not count.
fn main_thread_milliseconds(page: &Page) -> [f64; 3] {
    page.browser.devtools("Performance.enable", json!({}));
    let metrics = page.browser.devtools("Performance.getMetrics", json!({}));
    let of = |name: &str| {
        let found = metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == name);
        found.and_then(|metric| metric["value"].as_f64()).unwrap() * 1000.0
    };
    let script = of("ScriptDuration");
    let layout = of("RecalcStyleDuration") + of("LayoutDuration");
    [script, layout, of("TaskDuration") - of("DevToolsCommandDuration") - script - layout]
}

fn compare_moves<const N: usize>(page: &Page, name: &str, recording: &Recording, meter: fn(&Page) -> [f64; N]) {
    let a_move = |version| page.play(version, recording, meter).iter().sum::<f64>() / recording.moves() as f64;
    compare(&format!("{name}, {}", recording.name), RUNS, a_move);
}

pub fn main_thread(page: &Page) {
    page.throttle(4);
    for recording in recordings::games(3.0, 2).iter().chain([&recordings::first_move()]) {
        compare_moves(page, "main thread, 4x", recording, main_thread_milliseconds);
    }
}

pub fn all_processes(page: &Page, name: &str) {
    page.throttle(1);
    for recording in recordings::games(3.0, 2) {
        compare_moves(page, name, &recording, |page| [page.browser.processor_seconds() * 1000.0]);
    }
}

pub fn profile(page: &Page) {
    page.throttle(4);
    let meter = |page: &Page| {
        let [script, layout, own] = main_thread_milliseconds(page);
        [page.number("probe.frames"), script, layout, own]
    };
    for recording in recordings::games(3.0, 2) {
        let runs: Vec<_> = (0..RUNS).map(|_| VERSIONS.map(|version| page.play(version, &recording, meter))).collect();
        for (index, version) in VERSIONS.iter().enumerate() {
            let a_move =
                |part: usize| median(runs.iter().map(|run| run[index][part]).collect()) / recording.moves() as f64;
            let [frames, script, layout, own] = [0, 1, 2, 3].map(a_move);
            println!(
                "| {} | {version:?} | {frames:.0} | {script:.0} ms | {layout:.0} ms | {own:.0} ms |",
                recording.name
            );
        }
    }
}

pub fn late_frames(page: &Page) {
    page.throttle(4);
    let games = recordings::games(3.0, 4).map(|recording| (recording, RUNS));
    for (recording, runs) in games.into_iter().chain(recordings::celebrations().map(|it| (it, CELEBRATIONS))) {
        let count = |version| {
            page.play(version, &recording, |page| ["lateFrames()", "probe.gaps.length"].map(|count| page.number(count)))
        };
        let counts: Vec<[[f64; 2]; 2]> = (0..runs).map(|_| VERSIONS.map(count)).collect();
        let [ours, released] = [0, 1].map(|version| {
            let [late, all] = [0, 1].map(|part| counts.iter().map(|run| run[version][part]).sum::<f64>());
            format!("{:.1}% ({late} of {all})", 100.0 * late / all)
        });
        println!("| {} | {ours} | {released} |", recording.name);
    }
}
