//! A shell that uses every public item of the first release: it builds each struct that can be built, matches each enum
//! that can be matched whole, and relies on each derived trait.

use connect_it::{
    App, Event, Frame, IMPORT_LIMIT, Key, MemoryStore, Node, Phase, PixelRect, Platform, Rect, Request, Role, Store,
    Time, Viewport, icon, solve,
};
use std::fmt::Debug;

const LINK: &str = "game=2048&seed=7&board=2,2,0,0,0,0,0,0,4";

/// A store with only the methods that were required.
struct Shelf(MemoryStore);

impl Store for Shelf {
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(key)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.0.write(key, value)
    }

    fn set_aside(&mut self, key: &str) -> Result<String, String> {
        self.0.set_aside(key)
    }
}

struct Shell {
    app: App,
    time: Time,
    tree: Vec<Node>,
    heard: Vec<String>,
}

impl Shell {
    fn new(store: &MemoryStore) -> Shell {
        let mut platform = Platform::default();
        platform.can_quit = true;
        platform.can_vibrate = true;
        platform.address = "https://example.org/".into();
        let app = App::new(1, Box::new(Shelf(store.clone())), platform);
        let mut shell = Shell { app, time: Time { monotonic: 0.0, wall: Some(0) }, tree: vec![], heard: vec![] };
        shell.send(Event::Resize(Viewport { width: 390, height: 844, scale: 1.0, insets: [0.0; 4] }));
        shell
    }

    /// An event, and a frame a second later.
    fn send(&mut self, event: Event) -> Vec<Request> {
        let requests = self.app.handle(self.time, event);
        for _ in 0..2 {
            let Frame { tree, announcements, .. } = self.app.frame(self.time);
            self.tree = tree.unwrap_or(std::mem::take(&mut self.tree));
            self.heard.extend(announcements);
            self.time.monotonic += 500.0;
        }
        requests
    }

    fn index_of(&self, name: &str) -> usize {
        self.tree.iter().position(|Node { role, label, .. }| *role == Role::Button && label == name).expect(name)
    }

    fn activate(&mut self, name: &str) -> Vec<Request> {
        self.send(Event::Activate(self.index_of(name)))
    }

    fn first_cell(&self) -> &str {
        &self.tree.iter().find(|node| node.role == Role::Cell).unwrap().label
    }
}

#[test]
fn it_plays_by_keys_and_pointer_and_obeys_requests() {
    let mut shell = Shell::new(&MemoryStore::default());
    shell.send(Event::Link(LINK.into()));
    assert!(shell.tree.iter().any(|node| node.role == Role::Grid(3)));
    assert!(matches!(shell.send(Event::Key(Key::Left))[..], [Request::Vibrate(1..)]));
    assert_eq!(shell.first_cell(), "4");

    let undo = shell.index_of("Undo");
    shell.send(Event::Focus(undo));
    let Node { rect: Rect { x, y, width, height }, on, enabled, focused, ref value, .. } = shell.tree[undo];
    assert!(enabled && focused && !on && value.is_empty());
    for phase in [Phase::Down, Phase::Cancel, Phase::Down, Phase::Move, Phase::Up] {
        let id = match phase {
            Phase::Down | Phase::Move | Phase::Up | Phase::Cancel => 1,
        };
        shell.send(Event::Pointer { id, phase, x: x + width / 2.0, y: y + height / 2.0 });
    }
    assert_eq!(shell.first_cell(), "2");

    let [Request::Copy { text, done }] = &shell.activate("Share board")[..] else { panic!("nothing was copied") };
    assert_eq!(solve(text), solve(LINK));
    let done: &'static str = done;
    shell.send(Event::Notice(done.into()));
    assert_eq!(shell.heard.last().unwrap(), done);

    shell.send(Event::Back);
    assert_eq!(shell.activate("Quit"), [Request::Quit]);
    shell.send(Event::Key(Key::Escape));
    shell.activate("Settings");
    assert_eq!(shell.activate("Import"), [Request::ChooseFile]);
    let [Request::Download { name, contents }] = &shell.activate("Export")[..] else { panic!("no download") };
    assert!(name.ends_with(".json"));
    shell.send(Event::Import(contents.clone().into_bytes()));
    assert!(shell.tree.iter().any(|node| node.role == Role::Dialog));
}

#[test]
fn it_takes_every_other_event_and_paints() {
    let mut shell = Shell::new(&MemoryStore::default());
    shell.send(Event::Paste(LINK.into()));
    let keys = [Key::Up, Key::Down, Key::Right, Key::Tab, Key::BackTab, Key::Backspace, Key::Enter, Key::Char('x')];
    let others = [Event::Text("a".into()), Event::Focused(true), Event::Visible(true), Event::StoreChanged];
    for event in keys.map(Event::Key).into_iter().chain(others) {
        shell.send(event);
    }
    shell.app.handle(shell.time, Event::System { dark: true, reduced_motion: true });
    shell.app.handle(shell.time, Event::Resize(Viewport::new(40, 30, 1.0)));
    let Frame { damage, wake_in, depth, background, .. } = shell.app.frame(shell.time);
    let _: (Option<f32>, u32) = (wake_in, depth);
    assert_eq!(damage, [PixelRect { x: 0, y: 0, width: 40, height: 30 }]);
    let mut painted = Vec::new();
    shell.app.paint(&damage, |_: PixelRect, rgba: &[u8]| painted.extend_from_slice(rgba));
    assert_eq!(painted, shell.app.pixels());
    assert_eq!(background, format!("#{:02x}{:02x}{:02x}", painted[0], painted[1], painted[2]));
}

#[test]
fn it_works_without_frames() {
    let store = MemoryStore::default();
    Shell::new(&store).send(Event::Link(LINK.into()));
    let file: String = Shell::new(&store).app.export();
    let mut other = Shell::new(&MemoryStore::default());
    assert_eq!(other.app.import(file.as_bytes(), |summary: &str| summary.contains("2048")), Ok(()));
    other.send(Event::Link("game=2048".into()));
    assert!(other.tree.iter().any(|node| node.role == Role::Grid(3)));
    assert!(other.app.import(&vec![b' '; IMPORT_LIMIT + 1], |_| true).is_err());

    assert_eq!(App::check_link(LINK), Ok(()));
    assert!(App::check_link("game=chess").is_err());
    assert_eq!(solve("game=fifteen&board=1,2,3,4,5,6,0,7,8"), Ok("LL".to_owned()));
    assert_eq!(icon(16).len(), 16 * 16 * 4);
    assert_eq!(Viewport::MAX_SIDE, 8192);
    assert_eq!(store.trouble(), None);
}

#[test]
fn its_types_have_the_traits_they_had() {
    fn plain<T: Clone + Debug + PartialEq + Send + Sync>(value: T) {
        assert_eq!(value.clone(), value);
    }
    fn exact<T: Copy + Eq + Debug + Send + Sync>(value: T) {
        plain(value);
    }
    fn blank<T: Clone + Debug + Default>() -> String {
        format!("{:?}", T::default())
    }
    [Role::Heading, Role::Text, Role::Option, Role::Switch, Role::Textbox(16)].into_iter().for_each(exact);
    exact(Key::Enter);
    exact(Phase::Up);
    exact(PixelRect { x: 0, y: 0, width: 1, height: 1 });
    let (area, viewport) = (Rect { x: 0.0, y: 0.0, width: 1.0, height: 1.0 }, Viewport::new(1, 1, 1.0));
    plain(([area; 2], [viewport; 2], Event::Back, Request::Quit));
    plain(Shell::new(&MemoryStore::default()).tree);
    assert!(
        [blank::<Time>(), blank::<Rect>(), blank::<Platform>(), blank::<MemoryStore>()].iter().all(|it| !it.is_empty())
    );
}
