//! Play with real touch events: what a move costs, and how many frames are late. One set of runs gives both tables.

use super::floor::Floor;
use super::{Page, Version};
use crate::recordings::{self, Recording};
use crate::{heading, median};
use serde_json::json;

const RUNS: usize = 3;
/// A celebration is short, so it is played more often.
const CELEBRATIONS: usize = 7;

/// One recording, played once on one page. Times are in milliseconds.
struct Run {
    script: f64,
    main_thread: f64,
    frames: f64,
    /// Frames that were asked for by the one before, and so can be late.
    following: f64,
    late: f64,
}

/// So far, in the order of `Run`. The benchmark's own commands do not count.
fn meter(page: &Page) -> [f64; 5] {
    page.browser.devtools("Performance.enable", json!({}));
    let metrics = page.browser.devtools("Performance.getMetrics", json!({}));
    let of = |name: &str| {
        let found = metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == name);
        found.and_then(|metric| metric["value"].as_f64()).unwrap() * 1000.0
    };
    let [frames, following, late] =
        ["probe.frames", "probe.gaps.length", "lateFrames()"].map(|count| page.number(count));
    [of("ScriptDuration"), of("TaskDuration") - of("DevToolsCommandDuration"), frames, following, late]
}

struct Played {
    recording: Recording,
    /// Ours, the released page and the floor, in turn.
    turns: Vec<[Run; 3]>,
}

impl Played {
    fn new(page: &Page, floor: &Floor, recording: Recording, runs: usize) -> Played {
        let turn = |_| {
            let ours = page.play(Version::Ours, &recording, meter);
            let frames = page.browser.run("return uploadedFrames()");
            let released = page.play(Version::Released, &recording, meter);
            [ours, released, floor.play(page, recording.board, &frames, meter)].map(
                |[script, main_thread, frames, following, late]| Run { script, main_thread, frames, following, late },
            )
        };
        let turns = (0..runs).map(turn).collect();
        Played { recording, turns }
    }

    /// The median on each page.
    fn a_move(&self, figure: fn(&Run) -> f64) -> [f64; 3] {
        let moves = self.recording.moves() as f64;
        [0, 1, 2].map(|page| median(self.turns.iter().map(|turn| figure(&turn[page])).collect()) / moves)
    }

    fn print_costs(&self) {
        let row = |measure: &str, unit: &str, figure: fn(&Run) -> f64| {
            let [ours, released, floor] = self.a_move(figure);
            let (name, to_released, to_floor) = (self.recording.name, ours / released, ours / floor);
            println!(
                "| {name} | {measure} | {ours:.0}{unit} | {released:.0}{unit} | {floor:.0}{unit} | {to_released:.2} | {to_floor:.2} |"
            );
        };
        row("script", " ms", |run| run.script);
        row("main thread", " ms", |run| run.main_thread);
        row("frames", "", |run| run.frames);
    }

    fn print_late_frames(&self) {
        let shares = [0, 1, 2].map(|page| {
            let sum = |figure: fn(&Run) -> f64| self.turns.iter().map(|turn| figure(&turn[page])).sum::<f64>();
            let (late, all) = (sum(|run| run.late), sum(|run| run.following));
            format!("{:.1}% ({late} of {all})", 100.0 * late / all)
        });
        println!("| {} | {} |", self.recording.name, shares.join(" | "));
    }
}

pub fn run(page: &Page) {
    page.throttle(4);
    let floor = Floor::serve();
    let games = recordings::games(3.0, 4).map(|recording| Played::new(page, &floor, recording, RUNS));
    heading("A move, 4x", &["Game", "Measure", "Ours", "Released", "Floor", "Of released", "Of the floor"]);
    games.iter().for_each(Played::print_costs);

    let celebrations = recordings::celebrations().map(|recording| Played::new(page, &floor, recording, CELEBRATIONS));
    heading("Frames later than 25 ms, 4x", &["Play", "Ours", "Released", "Floor"]);
    games.iter().chain(&celebrations).for_each(Played::print_late_frames);
}
