//! Under a real window manager.

use crate::{Desk, expect_moves, merge_in_both, twin};
use connect_it_kit::SHOWCASE;
use connect_it_kit::process::{Running, eventually, eventually_equal};
use connect_it_kit::screens::BUSY_2048;
use connect_it_kit::window::Window;
use std::process::{Command, Stdio};
use std::time::Duration;

/// With no keys of its own, so that Alt+F4 reaches the program, or with that key for closing.
fn openbox(desk: &Desk, closes: bool) -> Running {
    let key = if closes { r#"<keybind key="A-F4"><action name="Close"/></keybind>"# } else { "" };
    let (config, started) = (desk.home.path().join("rc.xml"), desk.home.path().join("started"));
    std::fs::write(&config, format!("<openbox_config><keyboard>{key}</keyboard></openbox_config>")).unwrap();
    let mut command = Command::new("openbox");
    command.arg("--config-file").arg(config).arg("--startup").arg(format!("touch {}", started.display()));
    command
        .env("DISPLAY", &desk.display.name)
        .env("HOME", desk.home.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let manager = Running::start(&mut command);
    eventually_equal(|| started.exists(), true);
    manager
}

fn activate(window: &Window) {
    window.xdotool(&format!("windowactivate --sync {}", window.id));
}

#[test]
fn closing_saves_the_play_time_and_ends_the_program() {
    // On Linux the key is the manager's. Windows leaves it to the program.
    let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
    let _manager = openbox(&desk, connect_it_kit::wine::program().is_none());
    let mut window = desk.open(Some(BUSY_2048));
    assert_ne!(window.property("_NET_WM_ICON").matches("Icon (").count(), 0);
    activate(&window);
    window.xdotool("key Left");
    expect_moves(&desk, &mut twin, "a");
    window.xdotool("sleep 1.1 key alt+F4");
    assert!(eventually(|| window.program.0.try_wait().unwrap().ok_or("still running".into())).success());
    let time = desk.saved_play_time("2048-4x4");
    assert!(time >= Some(1000), "{time:?}");
}

#[test]
fn it_comes_back_whole_after_minimising_and_resizing() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let _manager = openbox(&desk, false);
    let window = desk.open(Some(SHOWCASE));
    for (width, height) in [(900, 620), (600, 700)] {
        window.xdotool(&format!("windowsize {} {width} {height}", window.id));
        window.expect(&twin.resize(width, height, 1.0).screen, "window-managed");
        window.xdotool(&format!("windowminimize --sync {} sleep 0.5", window.id));
        activate(&window);
        window.expect(&twin.screen, "window-restored");
        merge_in_both(&window, &mut twin);
        window.expect(&twin.screen, "window-restored-move");
    }
}

#[test]
fn the_automatic_move_waits_while_another_window_has_the_focus_or_it_is_minimised() {
    let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
    std::fs::create_dir(desk.saves()).unwrap();
    let options = r#"{"version":1,"data":{"size":4,"automatic":true,"seconds":3,"name":""}}"#;
    std::fs::write(desk.saves().join("2048-settings.json"), options).unwrap();
    let _manager = openbox(&desk, false);
    let _other = Running::start(Command::new("xlogo").env("DISPLAY", &desk.display.name).stderr(Stdio::null()));
    let window = desk.open(Some(BUSY_2048));
    let away =
        ["search --sync --onlyvisible --name xlogo windowactivate".into(), format!("windowminimize {}", window.id)];
    activate(&window);
    window.xdotool(&format!("key Left {}", away[0]));
    expect_moves(&desk, &mut twin, "a");
    for words in away {
        window.xdotool(&words);
        std::thread::sleep(Duration::from_millis(3500));
        assert_eq!(desk.saved_board("2048-4x4"), twin.board(), "after {words}");
    }
    activate(&window);
    eventually_equal(|| desk.saved_board("2048-4x4") != twin.board(), true);
}
