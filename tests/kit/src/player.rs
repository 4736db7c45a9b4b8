//! Plays the app in memory, by what its accessibility tree shows, on a clock of its own.

use crate::Picture;
use connect_it::{
    App, Event, Frame, Key, MemoryStore, Node, Phase, Platform, Rect, Request, Role, Sound, Store, Time, Viewport,
};

pub const FRAME: f64 = 1000.0 / 60.0;
/// What a frame has time for, besides its own slice of a review.
const SPARE_SLICES: usize = 5;
/// Taps further apart than this are two.
pub const DOUBLE_TAP: f64 = 310.0;
pub const DAY: i64 = 86_400_000;
/// 14 March 2026, 09:26.
pub const MORNING: i64 = 1_773_480_360_000;

/// Where and when it was, in milliseconds.
#[derive(Default)]
pub struct LastTap(pub Option<((f32, f32), f64)>);

impl LastTap {
    /// How long to wait so that a tap at this place is not the second half of a double tap.
    pub fn pause_before(&self, (x, y): (f32, f32), now: f64) -> f64 {
        let near = self.0.filter(|((last_x, last_y), _)| (x - last_x).hypot(y - last_y) < 100.0);
        near.map_or(0.0, |(_, time)| (time + DOUBLE_TAP - now).max(0.0))
    }
}

enum Call {
    Event(Event),
    Frame { is_busy: bool },
}

pub struct Player {
    pub app: App,
    pub viewport: Viewport,
    pub now: f64,
    /// The wall clock at the start.
    pub epoch: i64,
    /// Updated from the damaged rectangles alone.
    pub screen: Picture,
    pub tree: Vec<Node>,
    pub last: Option<Frame>,
    pub heard: Vec<String>,
    pub requests: Vec<Request>,
    /// Every sound so far, with its time.
    pub sounds: Vec<(f64, Sound)>,
    /// Every event so far, with its time.
    pub recording: Vec<(f64, Event)>,
    pub frames: usize,
    pub tree_changes: usize,
    pub damaged_pixels: u64,
    due: Option<f64>,
    platform: Platform,
    calls: Vec<(f64, Call)>,
    last_tap: LastTap,
}

pub fn outlast_a_double_tap() {
    std::thread::sleep(std::time::Duration::from_millis(DOUBLE_TAP as u64 + 40));
}

pub fn center(area: Rect) -> (f32, f32) {
    (area.x + area.width / 2.0, area.y + area.height / 2.0)
}

impl Player {
    /// An app that has had no frame yet, on an upright phone.
    pub fn unstarted(store: impl Store + 'static, platform: Platform) -> Player {
        Player::seeded(1, store, platform)
    }

    /// Started on a device with entropy of its own, and a screen that is quick to paint.
    pub fn device(seed: u64, store: &(impl Store + Clone + 'static)) -> Player {
        let mut player = Player::seeded(seed, store.clone(), Platform::default());
        player.resize(390, 844, 0.25);
        player
    }

    fn seeded(seed: u64, store: impl Store + 'static, platform: Platform) -> Player {
        let mut player = Player {
            app: App::new(seed, Box::new(store), platform.clone()),
            platform,
            calls: Vec::new(),
            viewport: Viewport::new(0, 0, 1.0),
            now: 0.0,
            epoch: MORNING,
            screen: Picture { width: 0, height: 0, rgba: Vec::new() },
            tree: Vec::new(),
            last: None,
            heard: Vec::new(),
            requests: Vec::new(),
            sounds: Vec::new(),
            recording: Vec::new(),
            frames: 0,
            tree_changes: 0,
            damaged_pixels: 0,
            due: None,
            last_tap: LastTap::default(),
        };
        player.post(Event::Resize(Viewport::new(390, 844, 1.0)));
        player
    }

    pub fn start(store: &(impl Store + Clone + 'static)) -> Player {
        let mut player = Player::unstarted(store.clone(), Platform::default());
        player.frame();
        player
    }

    /// Started at noon, this many days after 1 January 1970.
    pub fn on_date(store: &(impl Store + Clone + 'static), day: i64) -> Player {
        let mut player = Player::unstarted(store.clone(), Platform::default());
        player.epoch = day * DAY + DAY / 2;
        player.frame();
        player
    }

    pub fn open_in(store: &(impl Store + Clone + 'static), link: &str) -> Player {
        let mut player = Player::unstarted(store.clone(), Platform::default());
        player.send(Event::Link(link.into()));
        player
    }

    /// Another player to whom all the same has happened. This one must have started with an empty store.
    pub fn twin(&self) -> Player {
        let mut twin = Player::unstarted(MemoryStore::default(), self.platform.clone());
        twin.epoch = self.epoch;
        let is_busy = |call: &Call| matches!(call, Call::Frame { is_busy: true });
        for (index, (time, call)) in self.calls.iter().enumerate() {
            twin.now = *time;
            match call {
                Call::Event(event) => drop(twin.app.handle(twin.time(), event.clone())),
                // Most frames of an animation change nothing that lasts.
                _ if is_busy(call) && is_busy(&self.calls[index - 1].1) && index % 8 != 0 => {}
                _ if is_busy(call) => drop(twin.app.frame(twin.time())),
                // A search needs its slices.
                _ => _ = (0..200).find(|_| twin.app.frame(twin.time()).wake_in != Some(0.0)),
            }
        }
        twin.tree.clone_from(&self.tree);
        twin.now = self.now;
        twin
    }

    pub fn open(link: &str) -> Player {
        Player::open_in(&MemoryStore::default(), link)
    }

    fn time(&self) -> Time {
        Time { monotonic: self.now, wall: Some(self.epoch + self.now as i64) }
    }

    /// An event without a frame.
    pub fn post(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(viewport) = event {
            let (width, height) = (viewport.width, viewport.height);
            (self.viewport, self.screen) =
                (viewport, Picture { width, height, rgba: vec![0; (width * height * 4) as usize] });
        }
        self.recording.push((self.now, event.clone()));
        self.calls.push((self.now, Call::Event(event.clone())));
        let requests = self.app.handle(self.time(), event);
        self.requests.extend(requests);
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.post(event).frame()
    }

    pub fn frame(&mut self) -> &mut Self {
        let mut frame = self.app.frame(self.time());
        self.app.paint(&frame.damage, |area, rgba| {
            self.damaged_pixels += u64::from(area.width * area.height);
            for (y, row) in (area.y..).zip(rgba.chunks(area.width as usize * 4)) {
                self.screen.rgba[(y * self.screen.width + area.x) as usize * 4..][..row.len()].copy_from_slice(row);
            }
        });
        if let Some(tree) = frame.tree.take() {
            (self.tree, self.tree_changes) = (tree, self.tree_changes + 1);
        }
        self.sounds.extend(self.app.sounds().into_iter().map(|sound| (self.now, sound)));
        (0..SPARE_SLICES).for_each(|_| _ = self.app.think_more());
        self.heard.append(&mut frame.announcements);
        self.calls.push((self.now, Call::Frame { is_busy: frame.wake_in == Some(0.0) }));
        self.due = frame.wake_in.map(|delay| self.now + f64::from(delay).ceil().max(FRAME));
        (self.last, self.frames) = (Some(frame), self.frames + 1);
        self
    }

    /// Lets time pass, with a frame whenever the app has asked for one.
    pub fn wait(&mut self, milliseconds: f64) -> &mut Self {
        let end = self.now + milliseconds;
        while let Some(due) = self.due.filter(|&due| due <= end + 1e-6) {
            self.now = due.max(self.now);
            self.frame();
        }
        self.now = end.max(self.now);
        self
    }

    /// One frame, this much later.
    pub fn skip(&mut self, milliseconds: f64) -> &mut Self {
        self.now += milliseconds;
        self.frame()
    }

    pub fn wake_in(&self) -> Option<f32> {
        self.last.as_ref().and_then(|frame| frame.wake_in)
    }

    pub fn is_animating(&self) -> bool {
        self.wake_in() == Some(0.0)
    }

    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..2000 {
            if !self.is_animating() {
                return self;
            }
            self.skip(FRAME);
        }
        panic!("the app never comes to rest");
    }

    /// In CSS pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale: f32) -> &mut Self {
        let [width, height] = [width, height].map(|side| (side as f32 * scale).round() as u32);
        self.send(Event::Resize(Viewport::new(width, height, scale)))
    }

    pub fn pointer(&mut self, phase: Phase, (x, y): (f32, f32)) -> &mut Self {
        self.send(Event::Pointer { id: 1, phase, x, y })
    }

    pub fn tap_at(&mut self, at: (f32, f32)) -> &mut Self {
        self.last_tap = LastTap(Some((at, self.now)));
        self.pointer(Phase::Down, at).pointer(Phase::Up, at)
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> &Node {
        let found = self.tree.iter().find(|node| {
            node.label == label && !matches!(node.role, Role::Heading | Role::Text | Role::Cell | Role::Dialog)
        });
        found.unwrap_or_else(|| panic!("no control {label:?} in {:?}", self.labels()))
    }

    /// Turns the wheel if the control is near an edge, where a page that scrolls may hide it.
    #[track_caller]
    pub fn scroll_to(&mut self, label: &str) -> &mut Self {
        let middle = self.viewport.height as f32 / self.viewport.scale / 2.0;
        let away = center(self.control(label).rect).1 - middle;
        if away.abs() > middle / 2.0 {
            self.send(Event::Wheel(away));
        }
        self
    }

    /// Taps these controls one after another, waiting for rest after each.
    #[track_caller]
    pub fn tap(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.scroll_to(label);
            let at = center(self.control(label).rect);
            self.wait(self.last_tap.pause_before(at, self.now)).tap_at(at).settle();
        }
        self
    }

    /// The descriptions of all buttons of this name.
    pub fn described(&self, label: &str) -> Vec<String> {
        let named = self.tree.iter().filter(|node| node.role == Role::Button && node.label == label);
        named.map(|node| node.value.clone()).collect()
    }

    /// Activates the first button of this name whose description has these words.
    #[track_caller]
    pub fn choose(&mut self, label: &str, words: &str) -> &mut Self {
        let index = self.tree.iter().position(|node| node.label == label && node.value.contains(words));
        let index = index.unwrap_or_else(|| panic!("no {words:?} in {:?}", self.described(label)));
        self.send(Event::Activate(index)).settle()
    }

    /// Answers the question about this file with the button of this name.
    #[track_caller]
    pub fn import(&mut self, file: &str, answer: &str) -> &mut Self {
        self.send(Event::Import(file.into())).settle().tap(&[answer])
    }

    /// Slides until this game of 2048 is lost.
    pub fn lose(&mut self) -> &mut Self {
        while !self.sees("No moves left") {
            self.typing("asdw");
        }
        self
    }

    /// Goes back until there is no screen above.
    pub fn go_home(&mut self) -> &mut Self {
        while self.last.as_ref().is_some_and(|frame| frame.depth > 0) {
            self.send(Event::Back).settle();
        }
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    pub fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |player, &key| player.key(key)).settle()
    }

    pub fn typing(&mut self, text: &str) -> &mut Self {
        self.keys(&text.chars().map(Key::Char).collect::<Vec<_>>())
    }

    fn cell_nodes(&self) -> impl Iterator<Item = &Node> {
        self.tree.iter().filter(|node| node.role == Role::Cell)
    }

    pub fn cell_rect(&self, cell: usize) -> Rect {
        self.cell_nodes().nth(cell).expect("a board is on screen").rect
    }

    pub fn cell(&self, cell: usize) -> (f32, f32) {
        center(self.cell_rect(cell))
    }

    /// Presses on the first cell and moves through the others.
    pub fn hold(&mut self, cells: &[usize]) -> &mut Self {
        self.pointer(Phase::Down, self.cell(cells[0]));
        cells[1..].iter().fold(self, |player, &cell| player.pointer(Phase::Move, player.cell(cell)))
    }

    pub fn drag(&mut self, cells: &[usize]) -> &mut Self {
        let end = self.cell(cells[cells.len() - 1]);
        self.hold(cells).pointer(Phase::Up, end)
    }

    /// Merges the first pair on a board of Connect-it!.
    pub fn merge_a_pair(&mut self) -> &mut Self {
        self.drag(&crate::first_pair(&self.cells()))
    }

    /// What `solve` makes of the board of Connect-it! on screen.
    pub fn hinted_chain(&mut self) -> Vec<usize> {
        let line = connect_it::solve(self.tap(&["Share board"]).copied()).unwrap();
        line.split(',').map(|cell| cell.parse().unwrap()).collect()
    }

    /// Solves the board of Fifteen on screen as `solve` says, and gives the number of moves.
    pub fn solve_fifteen(&mut self) -> usize {
        let solution = connect_it::solve(self.tap(&["Share board"]).copied()).unwrap();
        let key = |letter| [Key::Up, Key::Down, Key::Left, Key::Right]["UDLR".find(letter).unwrap()];
        self.keys(&solution.chars().map(key).collect::<Vec<_>>());
        solution.len()
    }

    /// Solves the puzzle on screen as `solve` says.
    pub fn solve_puzzle(&mut self) -> &mut Self {
        let values = self.board().replace('_', "0").replace(' ', ",");
        let chains = crate::solution(&format!("game=puzzle&board={values}"));
        chains.iter().fold(self, |player, chain| player.drag(chain)).settle()
    }

    /// Merges pairs until the moves run out.
    pub fn use_up_moves(&mut self) -> &mut Self {
        while self.sees("Moves left") && self.figure("Moves left") != "0" {
            self.merge_a_pair();
        }
        self.settle()
    }

    /// What the hints' search makes of the board of Connect-it! on screen, without a hint being asked for.
    pub fn good_chain(&self) -> Vec<usize> {
        let value = |label: &String| {
            label.strip_suffix('K').map_or(label.clone(), |kilo| (kilo.parse::<u32>().unwrap() << 10).to_string())
        };
        let board: Vec<String> = self.cells().iter().map(value).collect();
        let line = connect_it::solve(&format!("game=connect-it&board={}", board.join(","))).unwrap();
        line.split(',').map(|cell| cell.parse().unwrap()).collect()
    }

    pub fn play_well(&mut self, is_done: impl Fn(&Player) -> bool) -> &mut Self {
        while !is_done(self) {
            self.drag(&self.good_chain());
        }
        self
    }

    pub fn swipe(&mut self, from: (f32, f32), by: (f32, f32)) -> &mut Self {
        let to = (from.0 + by.0, from.1 + by.1);
        self.pointer(Phase::Down, from).pointer(Phase::Move, to).pointer(Phase::Up, to)
    }

    pub fn cells(&self) -> Vec<String> {
        self.cell_nodes().map(|node| node.label.clone()).collect()
    }

    /// The cells' labels with spaces between them, and `_` for an empty one.
    pub fn board(&self) -> String {
        self.cell_nodes()
            .map(|node| if node.label.is_empty() { "_" } else { &node.label })
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn selected(&self) -> Vec<usize> {
        self.cell_nodes().enumerate().filter(|(_, node)| node.on).map(|(cell, _)| cell).collect()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.tree.iter().filter(|node| node.role != Role::Cell).map(|node| node.label.as_str()).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.sees(text), "no {text:?} in {:?}", self.labels());
        self
    }

    /// The row of a table that has this name begins with these values.
    #[track_caller]
    pub fn expect_row(&mut self, name: &str, values: &[&str]) -> &mut Self {
        let row = self.figure(&format!("{name}, "));
        let found: Vec<&str> =
            row.split(", ").map(|cell| cell.split_once(": ").map_or(cell, |parts| parts.1)).collect();
        assert!(found.starts_with(values), "{name}: {row}");
        self
    }

    /// The rest of the label that starts with `name`.
    #[track_caller]
    pub fn figure(&self, name: &str) -> String {
        let found = self.labels().into_iter().find_map(|label| label.strip_prefix(name));
        found.unwrap_or_else(|| panic!("no {name:?} in {:?}", self.labels())).trim().to_owned()
    }

    pub fn times_heard(&self, text: &str) -> usize {
        self.heard.iter().filter(|heard| heard.contains(text)).count()
    }

    #[track_caller]
    pub fn expect_heard(&mut self, text: &str) -> &mut Self {
        assert_eq!(self.times_heard(text), 1, "{text:?} in {:?}", self.heard);
        self
    }

    /// The text last put on the clipboard.
    pub fn copied(&self) -> &str {
        let text = self
            .requests
            .iter()
            .rev()
            .find_map(|request| if let Request::Copy { text, .. } = request { Some(text) } else { None });
        text.expect("something was copied")
    }
}
