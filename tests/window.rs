//! The desktop program in a real window. Each test has an X server of its own, and a `Player` as the program's twin.

use connect_it::{Event, Key, MemoryStore, Store};
use connect_it_kit::player::center;
use connect_it_kit::process::{Display, eventually, eventually_equal};
use connect_it_kit::screens::{BUSY_2048, LOSING_2048, long_export};
use connect_it_kit::sound::SoundServer;
use connect_it_kit::window::{FIRST_SIZE, Window};
use connect_it_kit::{Player, SHOWCASE, first_pair};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

struct Desk {
    display: Display,
    home: tempfile::TempDir,
}

fn program() -> String {
    std::env::var("INSTALLED_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_connect-it").into())
}

fn twin(link: &str) -> Player {
    let mut player = Player::open(link);
    player.resize(FIRST_SIZE.0, FIRST_SIZE.1, 1.0);
    player
}

impl Desk {
    fn new() -> Desk {
        Desk { display: Display::start(), home: tempfile::tempdir().unwrap() }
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
        self.launch(Command::new(program()).args(link))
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

#[test]
fn a_drag_merges_and_a_kill_loses_nothing() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    window.expect(&twin.screen, "window-first");
    window.stroke(&[1, 6, 12, 13, 18].map(|cell| twin.cell(cell)));
    window.expect(&twin.drag(&[1, 6, 12, 13, 18]).settle().expect("Score 32").screen, "window-merged");
    drop(window);
    desk.open(None).expect(&twin.screen, "window-resumed");
}

#[test]
fn thirty_of_thirty_short_clicks_count_and_other_buttons_do_not() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let (window, reset) = (desk.open(Some(SHOWCASE)), center(twin.control("Reset").rect));
    window.xdotool(&format!("{} click 3 click 2 click 4 click --repeat 30 --delay 3 1", window.move_to(reset)));
    window.expect(&twin.tap(&["Reset"; 30]).screen, "window-clicks");
}

#[test]
fn a_release_outside_moves_and_escape_drops_the_chain() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    window.xdotool(&format!(
        "{} mousedown 1 {} key Escape mouseup 1",
        window.move_to(twin.cell(12)),
        window.move_to(twin.cell(13))
    ));
    window.stroke(&[twin.cell(6), twin.cell(1), (twin.cell(1).0, -100.0)]);
    window.expect(&twin.drag(&[6, 1]).settle().screen, "window-outside");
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
fn fast_keys_all_count_and_quit_closes_the_program() {
    let (desk, mut twin) = (Desk::new(), twin("game=2048&seed=7"));
    let mut window = desk.open(Some("game=2048&seed=7"));
    window.xdotool("key --delay 20 Left Down Right Up a s d w Left Down q Down Down Down Return");
    twin.keys(&[Key::Left, Key::Down, Key::Right, Key::Up]).typing("asdw").keys(&[Key::Left, Key::Down]);
    assert!(eventually(|| window.program.0.try_wait().unwrap().ok_or("still running".into())).success());
    assert_eq!(desk.saved_board("2048-4x4"), twin.board());
}

#[test]
fn a_board_is_shared_and_pasted_through_the_clipboard_and_export_writes_a_file() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    click(&window, &mut twin, "Share board");
    eventually_equal(|| String::from_utf8(window.tool("xclip", "-o -selection clipboard")).unwrap(), twin.copied());
    let shared = twin.board();
    click(&window, &mut twin, "Reset");
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    window.xdotool("key ctrl+v");
    eventually_equal(|| desk.saved_board("connect-it"), shared);

    for label in ["Menu", "Settings", "Export"] {
        click(&window, &mut twin, label);
    }
    let is_export = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "json");
    let file = eventually(|| {
        desk.home.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).find(is_export).ok_or("no file".into())
    });
    let file = std::fs::read(file).unwrap();
    Player::open(SHOWCASE).merge_a_pair().send(Event::Import(file)).expect("It replaces: Connect-it!");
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

fn shows_not_saved(window: &Window) -> bool {
    window.screenshot().at(18.0, 8.0)[..3] == [0xa8, 0x44, 0x0a]
}

fn plays_unsaved_then_resumes(desk: &Desk, window: &Window, mend: impl Fn(&Path)) {
    let mut twin = twin(SHOWCASE);
    merge_in_both(window, &mut twin);
    eventually_equal(|| shows_not_saved(window), true);
    merge_in_both(window, &mut twin);
    assert_eq!(desk.saved_board("connect-it"), "no file");
    mend(&desk.saves());
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    eventually_equal(|| shows_not_saved(window), false);
}

#[test]
fn an_unwritable_folder_leaves_the_game_playable_until_it_is_mended() {
    let desk = Desk::new();
    // A file in its place stops root too.
    std::fs::write(desk.saves(), "").unwrap();
    plays_unsaved_then_resumes(&desk, &desk.open(Some(SHOWCASE)), |path| std::fs::remove_file(path).unwrap());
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
fn two_windows_clicked_in_turn_keep_every_move() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let first = desk.open(Some(SHOWCASE));
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    first.xdotool(&format!("set_window --name First {0} windowmove --sync {0} 0 0", first.id));
    let second = desk.open(None);
    second.xdotool(&format!("windowmove --sync {} 1000 0", second.id));
    for window in [&first, &second].into_iter().cycle().take(40) {
        let [from, to] = first_pair(&twin.cells()).map(|cell| window.move_to(twin.cell(cell)));
        // The focus comes with the click, as under a window manager.
        window.xdotool(&format!("{from} windowfocus {} mousedown 1 {to} mouseup 1", window.id));
        twin.merge_a_pair();
        eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    }
}

#[test]
fn a_file_that_is_not_text_is_set_aside_whole() {
    let (desk, twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    eventually_equal(|| desk.saves().join("connect-it.copy.json").exists(), true);
    drop(window);
    std::fs::write(desk.saves().join("connect-it.json"), [0xff, 0, 0xfe]).unwrap();
    let _window = desk.open(None);
    eventually_equal(|| desk.saved_board("connect-it"), twin.board());
    assert_eq!(std::fs::read(desk.saves().join("connect-it.damaged-1.json")).unwrap(), [0xff, 0, 0xfe]);
}

/// Plays these moves of 2048 in the twin, and waits for the window to have saved the same.
#[track_caller]
fn expect_moves(desk: &Desk, twin: &mut Player, moves: &str) {
    eventually_equal(|| desk.saved_board("2048-4x4"), twin.typing(moves).board());
}

/// By their codes: W, A, S and D are 25, 38, 39 and 40, U is 30 and V is 55.
#[test]
fn keys_work_on_french_and_russian_layouts() {
    for layout in ["fr", "ru", "us,ru -option grp:sclk_toggle"] {
        let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
        let window = desk.open(Some(BUSY_2048));
        click(&window, &mut twin, "Share board");
        eventually_equal(|| String::from_utf8(window.tool("xclip", "-o -selection clipboard")).unwrap(), twin.copied());
        window.choose_layout(layout);
        window.xdotool("key 78 38 25 40 39 38 30");
        expect_moves(&desk, &mut twin, "awdsau");
        window.xdotool("keydown 37 key 55 keyup 37");
        let link = twin.copied().to_owned();
        click(&window, twin.send(Event::Paste(link)).settle(), "Replace");
        expect_moves(&desk, &mut twin, "");
    }
}

#[test]
fn the_number_pad_moves_in_either_state_and_a_system_shortcut_does_not() {
    let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
    let window = desk.open(Some(BUSY_2048));
    window.xdotool("key alt+d super+d ctrl+d alt+Right 83 80 Num_Lock 85 88");
    expect_moves(&desk, &mut twin, "awds");
}

#[test]
fn a_held_key_repeats_moves_but_presses_a_button_once() {
    let link = "game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15";
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(link));
    window.xdotool("keydown Left");
    eventually_equal(|| desk.saved_board("fifteen-4x4"), Player::open(link).typing("aaa").board());
    window.xdotool("keyup Left");
    drop(window);

    let window = desk.open(Some(SHOWCASE));
    while !twin.control("Reset").focused {
        window.xdotool("key Tab");
        twin.key(Key::Tab);
    }
    // Longer than the server waits before it repeats.
    window.xdotool("keydown Return sleep 1.5 keyup Return key Tab");
    window.expect(&twin.keys(&[Key::Enter, Key::Tab]).screen, "window-held");
}

/// Loses a game of 2048, presses the keys with these codes, and waits for the name to be saved.
#[track_caller]
fn expect_name(layout: &str, keys: &str, name: &str) {
    let (desk, mut twin) = (Desk::new(), twin(LOSING_2048));
    let window = desk.open(Some(LOSING_2048));
    window.xdotool("key Left");
    // The dialog comes when the tiles have stopped. The rest of the frame shows the time of day.
    let button = twin.keys(&[Key::Left]).control("Enter name").rect;
    let (x, y) = (button.x + 20.0, button.y + 10.0);
    eventually_equal(|| window.screenshot().at(x, y), twin.screen.at(x, y));
    window.choose_layout(layout);
    window.xdotool(&format!("key 36 {keys} key 36"));
    let saved = || std::fs::read_to_string(desk.saves().join("2048-4x4.json")).unwrap();
    eventually(|| saved().contains(&format!("\"{name}\"")).then_some(()).ok_or_else(saved));
}

#[test]
fn a_name_is_typed_in_the_players_layout() {
    // Z, a dead circumflex with E, Alt+X, Q, U and Backspace.
    expect_name("fr", "keydown 50 key 25 keyup 50 key 34 26 keydown 64 key 53 keyup 64 key 38 30 22", "Zêq");
    expect_name("ru", "keydown 50 key 33 keyup 50 key 44 52", "Зоя");
}

/// By their codes: Control is 37, Shift 50 and R 27.
#[test]
fn the_shortcuts_undo_and_redo_on_any_layout() {
    for (layout, z, y) in [("us", 52, 29), ("de", 29, 52), ("fr", 25, 29), ("ru", 52, 29)] {
        let (desk, mut twin) = (Desk::new(), twin(BUSY_2048));
        let window = desk.open(Some(BUSY_2048));
        window.choose_layout(layout);
        window.xdotool("key Left");
        expect_moves(&desk, &mut twin, "a");
        for redo in [format!("37+{y}"), format!("37+50+{z}"), "27".into()] {
            window.xdotool(&format!("key 37+{z}"));
            expect_moves(&desk, &mut twin, "u");
            window.xdotool(&format!("key {redo}"));
            expect_moves(&desk, &mut twin, "r");
        }
    }
}

#[test]
fn control_with_plus_minus_and_0_sets_the_size_of_text() {
    let (desk, mut twin) = (Desk::new(), twin(SHOWCASE));
    let window = desk.open(Some(SHOWCASE));
    for (pressed, keys) in [
        ("ctrl+plus ctrl+equal ctrl+KP_Add ctrl+plus ctrl+minus", &[Key::ZoomIn; 3][..]),
        ("ctrl+0", &[Key::ZoomReset]),
    ] {
        window.xdotool(&format!("key {pressed}"));
        window.expect(&twin.keys(keys).wait(20_000.0).screen, "window-zoomed");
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
    for label in ["Menu", "Settings", "Import"] {
        click(&window, &mut twin, label);
    }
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
