//! Play with real touch events: what one move costs, and how many frames are late.

use super::{Page, floor};
use crate::median;
use crate::recordings::{self, Recording};
use serde_json::json;

const MOVES: usize = 7;
const GAMES: usize = 3;

/// Milliseconds of the main thread so far: in all, in script, and in style and layout.
fn main_thread(page: &Page) -> [f64; 3] {
    let metrics = page.browser.devtools("Performance.getMetrics", json!({}));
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

/// Milliseconds in all, in the program, in uploads, in style and layout and in the rest; then the number of frames.
fn cost(page: &Page, recording: &Recording) -> [f64; 6] {
    page.browser.devtools("Performance.enable", json!({}));
    let counts = || ["probe.uploading", "probe.frames"].map(|count| page.number(count));
    let ([uploading, frames], before) = (counts(), main_thread(page));
    page.play(recording);
    let after = main_thread(page);
    let [all, script, layout] = [0, 1, 2].map(|index| after[index] - before[index]);
    let [uploaded_by_end, frames_by_end] = counts();
    let (uploading, frames) = (uploaded_by_end - uploading, frames_by_end - frames);
    [all, script - uploading, uploading, layout, all - script - layout, frames]
}

pub fn four_cell_move(page: &Page) {
    let (recording, mut lag) = (recordings::four_cell_move(), 0.0);
    let run = |_| {
        page.open(&recording.link);
        let ours = cost(page, &recording);
        assert!(page.browser.labels().contains("Score 32"));
        lag = page.number("probe.lags[0]").max(lag);
        let [pixel, empty] = [true, false].map(|pixel| {
            page.open_floor(&floor::link(recording.motion, pixel));
            cost(page, &recording)
        });
        [ours, pixel, empty]
    };
    let runs: Vec<[[f64; 6]; 3]> = (0..MOVES).map(run).collect();
    let [[all, script, upload, layout, rest, frames], [pixel, .., pixel_frames], [empty, .., empty_frames]] =
        std::array::from_fn(|which| {
            std::array::from_fn::<_, 6, _>(|part| median(runs.iter().map(|run| run[which][part]).collect()))
        });
    println!(
        "| main thread for a first four-cell move, 4x | {all:.0} ms in {frames} frames: program {script:.0}, upload \
         {upload:.0}, style and layout {layout:.0}, the browser's own work {rest:.0} | {pixel:.0} ms in {pixel_frames} \
         frames; with no pixel changed, {empty:.0} ms in {empty_frames} |"
    );
    println!("| frames from a touch to changed pixels | {lag} | |");
}

pub fn late_frames(page: &Page) {
    for recording in recordings::games(3.0, 4) {
        let count = || {
            page.play(&recording);
            ["lateFrames()", "probe.gaps.length"].map(|count| page.number(count))
        };
        let run = |_| {
            page.open(&recording.link);
            let ours = count();
            page.open_floor(&floor::link(recording.motion, true));
            [ours, count()]
        };
        let runs: Vec<[[f64; 2]; 2]> = (0..GAMES).map(run).collect();
        let [ours, floor] = [0, 1].map(|which| {
            let late: Vec<f64> = runs.iter().map(|run| run[which][0]).collect();
            let all: f64 = runs.iter().map(|run| run[which][1]).sum();
            let each: Vec<String> = late.iter().map(f64::to_string).collect();
            format!("{:.1}% ({} of {all})", 100.0 * late.iter().sum::<f64>() / all, each.join(" + "))
        });
        println!("| frames later than 25 ms, {}, 4x | {ours} | {floor} |", recording.name);
    }
}
