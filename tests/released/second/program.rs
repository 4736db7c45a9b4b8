//! A shell that uses every public item that the second release added, with the English that its functions gave.

use connect_it::{
    App, Event, Export, Frame, Key, KeyPlace, Keystroke, LOOK_LIMIT, MemoryStore, Node, Platform, Request, Role, Sound,
    Store, Time, Viewport, solve,
};
use std::fmt::Debug;
use std::sync::Arc;

const LINK: &str = "game=2048&seed=7&board=2,2,0,0,0,0,0,0,4";

struct Shell {
    app: App,
    time: Time,
    tree: Vec<Node>,
    sounds: Vec<Sound>,
}

impl Shell {
    fn new() -> Shell {
        let mut platform = Platform::default();
        platform.shows_text_fields = true;
        platform.has_two_stores = true;
        platform.licences = "MIT\nIts terms.".into();
        let app = App::hurried(1, Box::<MemoryStore>::default(), platform);
        let mut shell = Shell { app, time: Time { monotonic: 0.0, wall: Some(0) }, tree: vec![], sounds: vec![] };
        shell.send(Event::Resize(Viewport::new(390, 844, 1.0)));
        shell.send(Event::StoreChanged);
        shell
    }

    /// An event, and frames until all has come to rest.
    fn send(&mut self, event: Event) -> Vec<Request> {
        let requests = self.app.handle(self.time, event);
        loop {
            let Frame { tree, wake_in, ink, .. } = self.app.frame(self.time);
            assert!(ink.starts_with('#'));
            self.tree = tree.unwrap_or(std::mem::take(&mut self.tree));
            self.sounds.extend(self.app.sounds());
            self.time.monotonic += 100.0;
            if wake_in != Some(0.0) {
                return requests;
            }
        }
    }

    fn activate(&mut self, name: &str) -> Vec<Request> {
        let index = self.tree.iter().position(|node| node.enabled && node.label == name).expect(name);
        self.send(Event::Activate(index))
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.tree.iter().filter(|node| node.role == Role::Cell).map(|node| node.label.as_str())
    }
}

#[test]
fn it_plays_by_keystrokes_and_hears_the_moves() {
    let mut shell = Shell::new();
    shell.send(Event::Link(LINK.into()));
    assert!(shell.app.is_sound_on() && !shell.app.is_audible());
    shell.send(Event::Keystroke(Keystroke::new(Some(Key::Char('ф')), KeyPlace::Letter('a'), false)));
    assert!(shell.app.is_audible() && shell.app.has_progress() && !shell.app.asks_for_text());
    let Sound { samples, gain, .. } = shell.sounds[0].clone();
    let samples: Arc<[f32]> = samples;
    assert!(gain > 0.0 && samples.len() < Sound::RATE as usize && Sound::RATE == 48_000);

    let z = Keystroke::new(Some(Key::Char('Z')), KeyPlace::Unknown, false);
    assert_eq!(z.letter(), Some('z'));
    for (shift, meant, first_cell) in [(false, Key::Undo, "2"), (true, Key::Redo, "4")] {
        let stroke = z.with_command(shift).unwrap();
        let Keystroke { key, place, repeats, .. } = stroke;
        assert_eq!((key, place, repeats), (Some(meant), KeyPlace::Elsewhere, false));
        shell.send(Event::Keystroke(stroke));
        assert_eq!(shell.cells().next(), Some(first_cell));
    }
    let keys = [Key::PageUp, Key::PageDown, Key::Home, Key::End, Key::ZoomIn, Key::ZoomOut, Key::ZoomReset];
    let strokes = keys.map(|key| Event::Keystroke(Keystroke::new(Some(key), KeyPlace::Pad('5'), true)));
    let others = [Event::Wheel(9.0), Event::Typed(Key::Backspace), Event::MoreContrast(true), Event::Touchscreen(true)];
    for event in strokes.into_iter().chain(others) {
        assert_eq!(shell.send(event), []);
    }
}

#[test]
fn it_shares_a_result() {
    let mut shell = Shell::new();
    shell.send(Event::ShareSheet(true));
    shell.send(Event::Link("game=daily".into()));
    for _ in 0..30 {
        let cells = Vec::from_iter(shell.cells());
        let touch = |a: usize, b: usize| (a % 5).abs_diff(b % 5) <= 1 && (a / 5).abs_diff(b / 5) <= 1;
        let mut pairs = (0..25).flat_map(|a| (0..a).map(move |b| (a, b)));
        let (a, b) = pairs.find(|&(a, b)| touch(a, b) && cells[a] == cells[b]).unwrap();
        for cell in [a, b, b] {
            shell.send(Event::Activate(shell.tree.iter().position(|node| node.role == Role::Cell).unwrap() + cell));
        }
    }
    let [Request::Share { text, done }] = &shell.activate("Share result")[..] else { panic!("nothing was shared") };
    let done: &'static str = done;
    assert!(text.contains("game=daily") && !done.is_empty());
}

#[test]
fn it_sets_a_look_and_reads_its_sliders() {
    let mut shell = Shell::new();
    assert_eq!(shell.app.set_look(br#"{"start_from": "High contrast", "fall_ms": 300}"#), Ok(()));
    shell.send(Event::Back);
    shell.activate("Settings");
    shell.activate("Customise");
    assert_eq!(shell.activate("Paste"), [Request::Paste]);
    shell.activate("Times");
    let Node { role, reading, .. } = shell.tree.iter().find(|node| node.label == "Fall").unwrap();
    assert!(matches!(role, Role::Slider(1..)) && reading == "300 ms");

    let Export { file, is_blank, left_out, .. } = shell.app.checked_export();
    let _: (Option<String>, bool, Option<String>) = (file.clone(), is_blank, left_out.clone());
    assert!(file.unwrap().contains("fall_ms") && !is_blank && left_out.is_none());
}

#[test]
fn a_store_removes_and_writes_all() {
    let mut store = MemoryStore::default();
    assert_eq!(store.write_all(&[("settings", "{\"version\":99}"), ("climb", "?"), ("other", "")]), Ok(()));
    assert_eq!(store.remove("other").and_then(|()| store.read("other")), Ok(None));
    let left_out = App::new(1, Box::new(store), Platform::default()).checked_export().left_out;
    assert_eq!(left_out.unwrap(), "Settings (from a newer version of the app); Climb (damaged)");
}

#[test]
fn its_errors_and_summaries_have_their_english() {
    for (link, cause) in [
        ("game=climb&board=2", "Climb takes a seed, but no board"),
        ("game=daily&seed=1", "Daily takes neither a board nor a seed"),
        ("game=2048&bord=2", "\"bord\" is not one of game, board and seed"),
        ("game=2048&board=2,2", "the board needs 9 or 16 or 25 values, not 2"),
        ("game=2048&board=3000,0,0,0,0,0,0,0,0", "3000 is not a power of two from 2 up"),
        ("2 1 3/4 5 6/7 8 0", "the board is unsolvable, since no slides put its stones in order"),
    ] {
        assert_eq!(App::check_link(link), Err(format!("The link is invalid: {cause}.")));
    }
    assert_eq!(solve("game=climb").unwrap_err(), "The link is invalid: it gives neither a board nor a seed.");

    let app = &mut Shell::new().app;
    let too_large = app.set_look(&vec![b' '; LOOK_LIMIT + 1]);
    assert_eq!(too_large.unwrap_err(), "The look was not applied: it is larger than 64 kB.");
    assert_eq!(
        app.set_look(br#"{"fall_ms": [1]}"#).unwrap_err(),
        "The look was not applied: \"fall_ms\" must be a whole number from 10 to 800, not a list."
    );

    let saves = include_str!("saves.json");
    for (from, to, cause) in [
        ("\"board\":\"2,", "\"board\":\"3,", "3 is not a power of two from 2 up"),
        ("\"undos\":", "\"redos\":", "a part of it is missing"),
        ("\"undos\":", "\"undos\":-", "a value in it is of the wrong kind"),
        ("\"undos\":", "\"undos\":99", "it has too many turns to undo"),
        ("\"score\":\"", "\"score\":\"x", "a score or seed is not a whole number in range"),
    ] {
        let refusal = app.import(saves.replacen(from, to, 1).as_bytes(), |_| true).unwrap_err();
        let remedy = "Export it again, or choose an earlier export.";
        assert_eq!(refusal, format!("The file was not imported: its Connect-it! record is damaged: {cause}. {remedy}"));
    }
    let mut told = String::new();
    let agree = |summary: &str| {
        told = summary.into();
        false
    };
    assert_eq!(app.import(saves.as_bytes(), agree), Ok(()));
    assert_eq!(
        told,
        "It replaces nothing.\nIt adds: 2048 4x4, Climb, Connect-it!, Daily, Fifteen 3x3, Fifteen settings, Settings."
    );
}

#[test]
fn its_types_have_the_traits_they_had() {
    fn plain<T: Clone + Debug + PartialEq + Send + Sync>() {}
    fn exact<T: Copy + Eq + Debug + Send + Sync>() {}
    fn shown<T: Clone + Debug + Send + Sync>(value: T) -> String {
        format!("{:?}", value.clone())
    }
    plain::<Sound>();
    exact::<Keystroke>();
    exact::<KeyPlace>();
    assert!(shown(Shell::new().app.checked_export()).contains("is_blank"));
}
