//! How long the first hint, a new puzzle and a review take, and whether frames suffer from them.

use super::{Page, Version};
use crate::median;
use connect_it_kit::browser::Browser;
use connect_it_kit::screens::BUSY_2048;
use connect_it_kit::{Player, SHOWCASE, all_equal};
use serde_json::Value;

const DEALS: usize = 20;

/// Each run has its milliseconds, and how many frames were late meanwhile.
fn print_row(name: &str, runs: &[Value]) {
    let column = |index: usize| Vec::from_iter(runs.iter().map(|run| run[index].as_f64().unwrap()));
    let worst = column(0).into_iter().fold(0.0, f64::max);
    println!("| {name} | {:.0} ms | {worst:.0} ms | {} |", median(column(0)), median(column(1)));
}

/// From the press on a grade to the frame that shows its board.
pub fn more_puzzles(page: &Page) {
    for grade in ["Easy", "Medium", "Hard"] {
        let press = format!(
            "const start = performance.now(), status = document.querySelector('[role=status]');
            status.textContent = '';
            probe.gaps = [];
            const shown = new Promise(done => new MutationObserver(() => done([performance.now() - start, lateFrames()]))
              .observe(status, {{ childList: true }}));
            ({}).click();
            return shown",
            Browser::button_element(grade)
        );
        page.open(Version::Ours, "game=puzzle");
        let deal = |_| {
            page.browser.tap(&["Menu", "More puzzles"]);
            page.rest();
            page.browser.run(&press)
        };
        print_row(&format!("More puzzles, {grade}"), &Vec::from_iter((0..DEALS).map(deal)));
    }
}

/// From the result's first frame to its accuracy, and from a review's first frame to its first mistake.
pub fn review(page: &Page) {
    let time_while = |pending: &str| {
        format!(
            "let start;
            const tree = document.querySelector('#tree');
            const look = done => {{
              if (tree.textContent.includes('{pending}')) start ??= (probe.gaps = [], performance.now());
              else if (start) done([performance.now() - start, lateFrames()]);
            }};
            window.waited = new Promise(done => new MutationObserver(() => look(done))
              .observe(tree, {{ childList: true, subtree: true, characterData: true }}))"
        )
    };
    let play = |day: u32| {
        let link = format!("game=daily&day=2026-03-{day:02}");
        let mut twin = Player::open(&link);
        page.open(Version::Ours, &link);
        page.browser.run(&time_while("Working out your accuracy"));
        for _ in 0..30 {
            let chain = twin.good_chain();
            twin.drag(&chain);
            let cells = Vec::from_iter(chain.iter().chain(chain.last()));
            page.browser.run(&format!(
                "for (const cell of {cells:?}) document.querySelectorAll('[role=gridcell]')[cell].click()"
            ));
            page.rest();
        }
        let accuracy = page.browser.run("return waited");
        page.reopen(Version::Ours, "game=daily");
        page.browser.tap(&["History"]);
        page.browser.run(&time_while("Looking at your moves"));
        page.browser.tap(&["Review"]);
        [accuracy, page.browser.run("return waited")]
    };
    let runs = Vec::from_iter((1..=5).map(play));
    for (index, name) in ["a Daily's accuracy", "a Daily's review from History"].into_iter().enumerate() {
        print_row(name, &Vec::from_iter(runs.iter().map(|run| run[index].clone())));
    }
}

pub fn run(page: &Page) {
    let hard = |cells: usize| {
        format!("game=fifteen&board={}", (0..cells).rev().map(|stone| stone.to_string()).collect::<Vec<_>>().join(","))
    };
    for (name, link) in [
        ("Connect-it!", SHOWCASE.to_owned()),
        ("Connect-it!, all equal", all_equal(2)),
        ("Puzzles, level 100", "game=puzzle&level=100".to_owned()),
        ("2048", BUSY_2048.to_owned()),
        ("2048 5x5", format!("game=2048&board=2,4,8,16{}", ",0".repeat(21))),
        ("Fifteen 3x3, hardest", "game=fifteen&board=8,6,7,2,5,4,3,0,1".to_owned()),
        ("Fifteen 4x4", "game=fifteen&seed=1".to_owned()),
        ("Fifteen 5x5, reversed", hard(25)),
    ] {
        let ask = "const start = performance.now(), status = document.querySelector('[role=status]');
            dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
            return new Promise(done => new MutationObserver(() => done([performance.now() - start, lateFrames()]))
              .observe(status, { childList: true }))";
        let run = |_| {
            page.open(Version::Ours, &link);
            page.browser.run(ask)
        };
        print_row(&format!("first hint, {name}"), &Vec::from_iter((0..3).map(run)));
    }
}
