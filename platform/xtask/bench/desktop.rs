//! The desktop program at rest, and the cost of saving.

use crate::{heading, history, median};
use connect_it::{MemoryStore, Store};
use connect_it_kit::Player;
use connect_it_kit::process::Display;
use connect_it_kit::window::Window;
use std::process::Command;
use std::time::Duration;

/// Over all its threads.
fn processor_seconds(window: &Window) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{}/task", window.program.0.id())).unwrap().flatten();
    let nanoseconds = threads.map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).unwrap());
    nanoseconds.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap()).sum::<f64>() / 1e9
}

pub fn run() {
    heading("The desktop, and saves", &["Measure", "Result"]);
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    for (name, link) in [("Connect-it!", "game=connect-it"), ("a running clock", "game=fifteen&seed=7")] {
        let window = Window::open(
            &display,
            Command::new(env!("CARGO_BIN_EXE_connect-it")).arg(link).arg("--data-dir").arg(folder.path()),
        );
        window.xdotool("key Up sleep 1");
        let before = processor_seconds(&window);
        std::thread::sleep(Duration::from_secs(10));
        println!("| idle for 10 s, {name} | {:.2}% of a core |", (processor_seconds(&window) - before) * 10.0);
    }

    let mut store = MemoryStore::default();
    let mut player = Player::start(&store);
    player.resize(64, 108, 1.0);
    let mut times = Vec::new();
    for moves in 1..=100_000 {
        times.push(history::merge(&mut player));
        if [1000, 100_000].contains(&moves) {
            let (bytes, time) =
                (store.read("connect-it").unwrap().unwrap().len(), median(times.split_off(times.len() - 500)));
            println!(
                "| a Connect-it! move with its save, after {moves} moves | {:.1} kB, {time:.1} µs |",
                bytes as f64 / 1000.0
            );
        }
    }
}
