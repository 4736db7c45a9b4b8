//! What only the Windows program has.

use crate::{Desk, twin};
use connect_it::Key;
use connect_it_kit::process::{Display, eventually};
use connect_it_kit::screens::EASY_FIFTEEN;
use connect_it_kit::sound::SoundServer;
use connect_it_kit::{Picture, Player, SHOWCASE, wine};

#[test]
#[ignore = "run by `cargo xtask wine`"]
fn it_opens_no_console_and_its_commands_still_print_and_draw_the_same() {
    const SUBSYSTEM_GUI: u8 = 2;
    let program = std::fs::read(std::env::var_os("WINDOWS_PROGRAM").unwrap()).unwrap();
    let header = usize::from(u16::from_le_bytes([program[0x3c], program[0x3d]]));
    assert_eq!(program[header + 92], SUBSYSTEM_GUI);

    let desk = Desk::new();
    let run = |words: &[&str]| wine::program().unwrap().args(words).current_dir(desk.home.path()).output().unwrap();
    assert_eq!(run(&["solve", EASY_FIFTEEN]).stdout, b"LL\n");
    let refusal = run(&["solve", "game=chess"]);
    assert!(!refusal.status.success() && String::from_utf8_lossy(&refusal.stderr).contains("The link is invalid"));

    assert!(run(&["render", SHOWCASE, "-o", "out.png"]).status.success());
    let picture = Picture::from_png(&std::fs::read(desk.home.path().join("out.png")).unwrap());
    picture.compare(&Player::open(SHOWCASE).screen, "windows-render").unwrap();
}

#[test]
#[ignore = "run by `cargo xtask wine`"]
fn it_sounds() {
    let (desk, server) = (Desk::new(), SoundServer::start());
    let window = desk.launch(wine::program().unwrap().arg(SHOWCASE).env("PULSE_SERVER", server.address()));
    let note = twin(SHOWCASE).key(Key::Enter).sounds.remove(0).1;
    eventually(|| {
        window.xdotool("key Return sleep 0.4 key Escape");
        server.has_played(&note).then_some(()).ok_or("the note was not played".into())
    });
}

#[test]
#[ignore = "run by `cargo xtask wine`"]
fn the_first_window_lies_within_a_small_screen() {
    let desk = Desk::on(Display::of_size(800, 560));
    let window = desk.open(Some(SHOWCASE));
    let geometry =
        String::from_utf8(window.tool("xdotool", &format!("getwindowgeometry --shell {}", window.id))).unwrap();
    let value = |name: &str| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse::<i32>().ok()).unwrap();
    let [x, y, width, height] = ["X=", "Y=", "WIDTH=", "HEIGHT="].map(value);
    assert!(x >= 0 && y >= 0 && x + width <= 800 && y + height <= 560 && height > 480, "{geometry}");
}
