//! What rests on X11, PulseAudio or Linux's own tools, and so is not run under Wine.

use crate::saves::plays_unsaved_then_resumes;
use crate::{Desk, click, expect_moves, merge_in_both, program, twin};
use connect_it::{Event, Key};
use connect_it_kit::process::{Display, eventually, eventually_equal};
use connect_it_kit::screens::{BUSY_2048, long_export};
use connect_it_kit::sound::SoundServer;
use connect_it_kit::window::{FIRST_SIZE, Window};
use connect_it_kit::{Player, SHOWCASE, first_pair};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::Duration;

#[test]
fn it_speaks_the_first_of_the_systems_languages_that_it_has() {
    let (desk, mut twin) = (Desk::new(), twin(&format!("{SHOWCASE}&lang=zh-Hans")));
    let window = desk.launch(Command::new(program()).arg(SHOWCASE).env("LANGUAGE", "tlh_US:zh_CN:en"));
    merge_in_both(&window, &mut twin);
    window.expect(&twin.screen, "window-language");
}

#[test]
fn it_is_sharp_on_a_dense_screen_follows_resizing_and_repaints_when_uncovered() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    std::fs::write(desk.home.path().join(".Xresources"), "Xft.dpi: 192\n").unwrap();
    let window = desk.launch(Command::new(program()).arg(SHOWCASE).env("XMODIFIERS", "@im=gone"));
    window.expect(&twin.resize(FIRST_SIZE.0, FIRST_SIZE.1, 2.0).screen, "window-dense");
    window.xdotool(&format!("windowsize {0} 3 2 sleep 0.1 windowsize {0} 780 1200", window.id));
    window.expect(&twin.resize(390, 600, 2.0).screen, "window-resized");
    window.stroke(&[1, 6].map(|cell| (twin.cell(cell).0 * 2.0, twin.cell(cell).1 * 2.0)));
    window.expect(&twin.drag(&[1, 6]).settle().screen, "window-dense-drag");
    window.xdotool(&format!("windowunmap --sync {0} windowmap --sync {0}", window.id));
    window.expect(&twin.screen, "window-uncovered");
}

#[test]
fn two_hundred_kills_leave_the_last_or_the_previous_move() {
    let (random, mut last_kept) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), 0);
    let games = [(SHOWCASE, "connect-it"), ("game=2048&seed=7", "2048-4x4"), ("game=fifteen&seed=7", "fifteen-4x4")];
    let desk = Desk::new();
    for round in 0..200 {
        let (link, key) = games[round % 3];
        let _ = std::fs::remove_dir_all(desk.saves());
        let (window, mut twin) = (desk.open(Some(link)), twin(link));
        let mut next_move = || {
            let (before, mut words) = (twin.board(), String::new());
            if key == "connect-it" {
                let [from, to] = first_pair(&twin.cells()).map(|cell| window.move_to(twin.cell(cell)));
                words = format!("{from} mousedown 1 {to} mouseup 1");
                twin.merge_a_pair();
            }
            while twin.board() == before {
                let (key, name) = [(Key::Left, "Left"), (Key::Up, "Up"), (Key::Right, "Right"), (Key::Down, "Down")]
                    [random.random_range(0..4)];
                words = format!("key --delay 0 {name}");
                twin.key(key);
            }
            (words, twin.board())
        };
        let [(first, previous), (second, last)] = [next_move(), next_move()];
        window.xdotool(&first);
        eventually_equal(|| desk.saved_board(key), previous.clone());
        // xdotool starts in a few milliseconds, so the kill falls before, within and after the move's write.
        let mut mover = Command::new("xdotool")
            .args(second.split_whitespace())
            .env("DISPLAY", &desk.display.name)
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..25_000)));
        // Some kills wait for the write, so that the test fails if the second move never arrives.
        if round % 20 == 0 {
            eventually_equal(|| desk.saved_board(key), last.clone());
        }
        drop(window);
        mover.wait().unwrap();
        Command::new("xdotool").args(["mouseup", "1"]).env("DISPLAY", &desk.display.name).status().unwrap();
        let found = desk.saved_board(key);
        assert!(found == last || found == previous, "round {round}: {found}");
        last_kept += usize::from(found == last);
    }
    assert!((10..200).contains(&last_kept), "kills fall on both sides of the write, but {last_kept} fell after it");
}

#[test]
fn so_does_a_full_disk() {
    // A limit on the size of files fails a write halfway, as a full disk does.
    let (desk, script) = (Desk::new(), "trap '' XFSZ; exec prlimit --fsize=40: \"$@\"");
    let window = desk.launch(Command::new("sh").args(["-c", script, "sh", &program(), SHOWCASE]));
    plays_unsaved_then_resumes(&desk, &window, |_| {
        drop(window.tool("prlimit", &format!("--pid {} --fsize=unlimited:", window.program.0.id())))
    });
}

#[test]
fn a_stale_window_takes_up_the_others_move() {
    let (desk, second_display, mut twin) = (Desk::new(), Display::start(), twin(SHOWCASE));
    let first = desk.open(Some(SHOWCASE));
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    let second = Window::open(&second_display, Command::new(program()).arg("--data-dir").arg(desk.saves()));
    for window in [&first, &second, &first] {
        merge_in_both(window, &mut twin);
        eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    }
}

#[test]
fn the_wheel_and_the_paging_keys_scroll() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    // Without a session bus the file chooser is zenity, and this one chooses at once.
    let home = desk.home.path();
    std::fs::write(home.join("long.json"), long_export()).unwrap();
    std::fs::write(home.join("zenity"), "#!/bin/sh\necho long.json").unwrap();
    std::fs::set_permissions(home.join("zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    let no_bus = format!("unix:path={}/none", home.display());
    let window =
        desk.launch(Command::new(program()).arg(SHOWCASE).env("PATH", home).env("DBUS_SESSION_BUS_ADDRESS", no_bus));
    window.xdotool(&format!("windowsize {} 568 300", window.id));
    window.expect(&twin.resize(568, 300, 1.0).screen, "window-small");
    merge_in_both(&window, &mut twin);
    for label in ["Menu", "Settings"] {
        click(&window, &mut twin, label);
    }
    window.xdotool("key End");
    window.expect(&twin.key(Key::End).screen, "window-settings");
    click(&window, &mut twin, "Import");
    window.expect(&twin.send(Event::Import(long_export().into())).settle().screen, "window-question");
    let steps = [
        ("click 5", Event::Wheel(60.0)),
        ("click 4", Event::Wheel(-60.0)),
        ("key End", Event::Key(Key::End)),
        ("key Home", Event::Key(Key::Home)),
        ("key Next", Event::Key(Key::PageDown)),
        ("key Prior", Event::Key(Key::PageUp)),
        ("key 87", Event::Key(Key::End)),
    ];
    for (words, event) in steps {
        let before = twin.screen.clone();
        window.xdotool(words);
        window.expect(&twin.send(event).settle().screen, "window-scrolled");
        assert!(twin.screen != before, "{words}");
    }
}

#[test]
fn it_sounds_from_the_first_input_lets_the_device_sleep_and_outlives_its_server() {
    let (desk, mut server) = (Desk::new(), SoundServer::start());
    let window = desk.launch(Command::new(program()).arg(SHOWCASE).env("PULSE_SERVER", server.address()));
    assert!(!server.list("clients").contains("Connect-it!"));

    let note = twin(SHOWCASE).key(Key::Enter).sounds.remove(0).1;
    let expect_a_note = |server: &SoundServer| {
        eventually(|| {
            window.xdotool("key Return sleep 0.4 key Escape");
            server.has_played(&note).then_some(()).ok_or("the note was not played".into())
        })
    };
    expect_a_note(&server);
    assert!(server.list("sink-inputs").contains("media.role = \"game\""));
    eventually_equal(|| server.list("sink-inputs"), "");

    server.restart();
    expect_a_note(&server);
}

#[test]
fn export_writes_a_file() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    merge_in_both(&window, &mut twin);
    for label in ["Menu", "Settings", "Export"] {
        click(&window, &mut twin, label);
    }
    let is_export = |path: &std::path::PathBuf| path.extension().is_some_and(|ending| ending == "json");
    let file = eventually(|| {
        desk.home.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).find(is_export).ok_or("no file".into())
    });
    let file = std::fs::read(file).unwrap();
    Player::open("game=2048").send(Event::Import(file)).expect("Merge adds 1 game");
}

#[test]
fn the_window_has_a_class() {
    let desk = Desk::new();
    let window = desk.open(None);
    assert_eq!(window.property("WM_CLASS"), r#""connect-it", "Connect-it""#);
}

#[test]
fn a_signal_to_end_waits_for_the_play_time_to_be_saved() {
    let (hang_up, terminate) = (1, 15);
    for signal in [hang_up, terminate] {
        let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
        let mut window = desk.open(Some(BUSY_2048));
        window.xdotool("key Left");
        expect_moves(&desk, &mut twin, "a");
        window.xdotool("sleep 1.1");
        assert!(
            Command::new("kill")
                .arg(format!("-{signal}"))
                .arg(window.program.0.id().to_string())
                .status()
                .unwrap()
                .success()
        );
        let status = eventually(|| window.program.0.try_wait().unwrap().ok_or("still running".into()));
        assert_eq!(status.signal(), Some(signal));
        assert!(desk.saved_play_time("2048-4x4") >= Some(1000));
    }
}

#[test]
fn a_window_that_shrinks_gives_memory_back() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    let kilobytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", window.program.0.id())).unwrap();
        status.split_once("RssAnon:").unwrap().1.split_whitespace().next().unwrap().parse::<u32>().unwrap()
    };
    let at_first = kilobytes();
    for (width, height) in [(1500, 1000), (1900, 1300), (1700, 1200), (1200, 800), FIRST_SIZE] {
        window.xdotool(&format!("windowmove {0} 0 0 windowsize {0} {width} {height}", window.id));
        window.expect(&twin.resize(width, height, 1.0).screen, "window-memory");
    }
    // minifb never shrinks its own buffer. The rest is for masks of the other sizes.
    let most = at_first + 1900 * 1300 * 4 / 1024 + 3000;
    eventually(|| Some(kilobytes()).filter(|&now| now > most).map_or(Ok(()), |now| Err(format!("{now} of {most} kB"))));
}
