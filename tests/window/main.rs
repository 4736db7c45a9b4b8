//! The desktop program in a real window. Each test has an X server of its own, and a `Player` as the program's twin.

mod keys;
mod linux;
mod manager;
mod pointer;
mod saves;
mod windows;

use connect_it::{Event, MemoryStore, Store};
use connect_it_kit::player::center;
use connect_it_kit::process::{Display, eventually_equal};
use connect_it_kit::window::{FIRST_SIZE, Window};
use connect_it_kit::{Player, first_pair, wine};
use std::path::PathBuf;
use std::process::Command;

struct Desk {
    display: Display,
    home: tempfile::TempDir,
}

fn program() -> String {
    std::env::var("INSTALLED_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_connect-it").into())
}

fn twin(link: &str) -> Player {
    let mut player = Player::open(link);
    player.resize(FIRST_SIZE.0, FIRST_SIZE.1, 1.0).send(Event::Locale("en-US".into()));
    player
}

impl Desk {
    fn new() -> Desk {
        Desk::on(Display::start())
    }

    fn on(display: Display) -> Desk {
        Desk { display, home: tempfile::tempdir().unwrap() }
    }

    fn saves(&self) -> PathBuf {
        self.home.path().join("saves")
    }

    fn launch(&self, command: &mut Command) -> Window {
        Window::open(
            &self.display,
            command.arg("--data-dir").arg(self.saves()).env("HOME", self.home.path()).current_dir(self.home.path()),
        )
    }

    fn open(&self, link: Option<&str>) -> Window {
        self.launch(wine::program().unwrap_or_else(|| Command::new(program())).args(link))
    }

    /// The board that this record's file holds, without the help of its copy.
    fn saved_board(&self, key: &str) -> String {
        let (mut store, file) =
            (MemoryStore::default(), std::fs::read_to_string(self.saves().join(format!("{key}.json"))));
        let Ok(file) = file else { return "no file".into() };
        store.write(key, &file).unwrap();
        let player = Player::open_in(&store, &format!("game={}", key.trim_end_matches("-4x4")));
        assert_eq!(player.times_heard("damaged"), 0, "{file}");
        player.board()
    }

    fn saved_play_time(&self, key: &str) -> Option<u64> {
        let record = std::fs::read(self.saves().join(format!("{key}.json"))).unwrap();
        let totals = &serde_json::from_slice::<serde_json::Value>(&record).unwrap()["data"]["totals"];
        totals["devices"][totals["device"].as_str().unwrap()]["milliseconds"].as_u64()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        if wine::program().is_some() {
            wine::end_all();
        }
    }
}

fn merge_in_both(window: &Window, twin: &mut Player) {
    window.stroke(&first_pair(&twin.cells()).map(|cell| twin.cell(cell)));
    twin.merge_a_pair().settle();
}

fn click(window: &Window, twin: &mut Player, label: &str) {
    connect_it_kit::player::outlast_a_double_tap();
    window.stroke(&[center(twin.control(label).rect)]);
    twin.tap(&[label]);
}

/// Plays these moves of 2048 in the twin, and waits for the window to have saved the same.
#[track_caller]
fn expect_moves(desk: &Desk, twin: &mut Player, moves: &str) {
    eventually_equal(|| desk.saved_board("2048-4x4"), twin.typing(moves).board());
}
