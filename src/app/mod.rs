//! The app: one entry point for shells and tests.

mod actions;
mod compose;
mod icon;
mod input;
mod pages;
mod saves;
mod settings;
mod transition;

use crate::calendar::Wall;
use crate::event::{Event, Platform, Time, Viewport};
use crate::format::quoted;
use crate::games::{self, Arrival, Game};
use crate::link::Link;
use crate::output::{Frame, Node, PixelRect, Request};
use crate::render::Renderer;
use crate::save::archive::Archive;
use crate::save::record::Saved;
use crate::save::store::Store;

use crate::services::{Services, Tick};
use crate::ui::action::Page;
use crate::ui::gesture::Press;
use crate::ui::layout::Layout;
use crate::ui::motion::Speed;
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
pub use icon::icon;
use settings::Settings;
use transition::Transition;

/// A longer silence means the machine slept or the player left; it counts as no more play time than this.
const LONGEST_GAP_MILLISECONDS: f64 = 60_000.0;

/// Something that waits for the player's yes.
enum Question {
    OpenLink(usize, Link),
    Import(Archive),
}

#[derive(Default)]
struct Focus {
    /// Into the scene's controls.
    index: Option<usize>,
    /// It shows from a key press to the next touch or click.
    visible: bool,
    /// Whether the last input was through the accessibility tree, whose user must be led to each new screen.
    assisted: bool,
}

pub struct App {
    services: Services,
    settings: Saved<Settings>,
    games: Vec<Box<dyn Game>>,
    /// From the home screen to the present one. Empty until the first frame, so that a link can come first.
    pages: Vec<Page>,
    question: Option<Question>,
    /// Why the latest change is not saved, as last told to the player.
    unsaved: Option<String>,

    system_dark: bool,
    system_speed: Speed,
    visible: bool,
    focused: bool,
    now: Option<f64>,

    layout: Layout,
    scene: Scene,
    /// Whether something has happened since `scene` was made.
    stale: bool,
    transition: Transition,
    press: Option<Press>,
    focus: Focus,
    tree: Vec<Node>,
    renderer: Renderer,
}

impl App {
    /// Loads the saves. Send [`Event::Resize`], and [`Event::Link`] if there is one, before the first frame.
    pub fn new(seed: u64, store: Box<dyn Store>, platform: Platform) -> App {
        let layout = Layout::new(Viewport::new(0, 0, 1.0));
        let mut app = App {
            services: Services::new(seed, store, platform),
            settings: Saved::new("settings".into(), "Settings".into(), 0),
            games: games::all(),
            pages: Vec::new(),
            question: None,
            unsaved: None,
            system_dark: false,
            system_speed: Speed::Normal,
            visible: true,
            focused: true,
            now: None,
            layout,
            scene: Scene::new(Theme::for_system(false), layout.area),
            stale: true,
            transition: Transition::default(),
            press: None,
            focus: Focus::default(),
            tree: Vec::new(),
            renderer: Renderer::default(),
        };
        app.sync_all();
        app
    }

    /// Applies and saves what the event does, at once. Browsers grant some requests only while the event lasts.
    pub fn handle(&mut self, time: Time, event: Event) -> Vec<Request> {
        self.advance(time);
        self.dispatch(event);
        self.stale = true;
        let vibrates = self.settings.vibration && self.services.platform.can_vibrate;
        self.services.requests.drain(..).filter(|request| vibrates || !matches!(request, Request::Vibrate(_))).collect()
    }

    /// Works out what has changed. Call it after events, and when the last frame's `wake_in` has passed.
    pub fn frame(&mut self, time: Time) -> Frame {
        self.advance(time);
        self.start();
        if let Some((game, services)) = self.game_on_screen() {
            game.think(services);
        }
        self.watch_saves();
        self.compose();

        let tree = self.accessibility_tree();
        let changed = tree != self.tree;
        self.tree = tree;
        Frame {
            damage: self.renderer.update(self.scene.theme.background, &self.scene.shapes, self.layout.scale),
            tree: changed.then(|| self.tree.clone()),
            announcements: self.services.notices.take_announcements(),
            wake_in: self.scene.wake_in.filter(|_| self.visible),
            depth: self.depth() + u32::from(self.question.is_some()),
            background: self.scene.theme.background.css(),
        }
    }

    /// Paints these areas of the last frame, usually its damage. `show` gets them in patches: where each lies, and its
    /// rows of opaque RGBA pixels.
    pub fn paint(&mut self, areas: &[PixelRect], mut show: impl FnMut(PixelRect, &[u8])) {
        areas.iter().for_each(|&area| self.renderer.paint(area, &mut show));
    }

    /// Paints the last frame whole: rows of opaque RGBA pixels, as wide as the viewport.
    pub fn pixels(&mut self) -> Vec<u8> {
        self.renderer.pixels()
    }

    /// The last frame's scene, painted whole with plain path fills.
    #[cfg(feature = "bench")]
    #[doc(hidden)]
    pub fn paint_plainly(&self, pixels: &mut [u8]) {
        let Layout { pixels: size, scale, .. } = self.layout;
        crate::render::plain::paint(pixels, size, self.scene.theme.background, &self.scene.shapes, scale);
    }

    /// Opens the game last played, unless a link has opened one.
    fn start(&mut self) {
        if self.pages.is_empty() {
            let last = self.settings.game.as_deref().and_then(|id| self.game_index(id));
            self.enter_game(last.unwrap_or(0), Arrival::Restart);
        }
    }

    fn advance(&mut self, time: Time) {
        self.services.wall = time.wall.map(Wall);
        let gap =
            self.now.map_or(0.0, |before| (time.monotonic - before).max(0.0)).min(LONGEST_GAP_MILLISECONDS) as f32;
        self.now = Some(self.now.unwrap_or(time.monotonic).max(time.monotonic));
        let tick = Tick {
            elapsed: if self.visible { gap } else { 0.0 },
            motion: gap * self.speed().factor(),
            playing: self.visible && self.scene.board.is_some(),
            focused: self.focused && self.press.is_none(),
        };
        self.services.notices.advance(tick.elapsed);
        self.transition.advance(tick.motion);
        if let Some((game, services)) = self.game_on_screen() {
            game.session_mut().advance(tick, services);
            game.tick(tick, services);
        }
    }

    fn speed(&self) -> Speed {
        self.settings.speed.unwrap_or(self.system_speed)
    }

    fn chosen_theme(&self) -> &'static Theme {
        self.settings.theme.as_deref().and_then(Theme::by_id).unwrap_or(Theme::for_system(self.system_dark))
    }

    fn page(&self) -> Page {
        self.pages.last().copied().unwrap_or(Page::Home)
    }

    fn depth(&self) -> u32 {
        let levels = |page: &Page| match page {
            Page::Home => 0,
            Page::Game(id) => 1 + self.game(id).depth(),
            _ => 1,
        };
        self.pages.iter().map(levels).sum()
    }

    fn game_index(&self, id: &str) -> Option<usize> {
        self.games.iter().position(|game| game.session().id() == id)
    }

    /// For the ids in pages, which come from the games themselves.
    fn game(&self, id: &str) -> &dyn Game {
        &*self.games[self.game_index(id).unwrap_or(0)]
    }

    fn game_on_screen(&mut self) -> Option<(&mut dyn Game, &mut Services)> {
        let Page::Game(id) = self.page() else { return None };
        let index = self.game_index(id)?;
        Some((&mut *self.games[index], &mut self.services))
    }
}

/// The link, and which of `games` it is for.
fn read_link(text: &str, games: &[Box<dyn Game>]) -> Result<(usize, Link), String> {
    let link = Link::parse(text)?;
    let linked = || games.iter().map(|game| game.session()).enumerate().filter(|(_, session)| session.takes_links());
    let Some((index, session)) = linked().find(|(_, session)| session.id() == link.game) else {
        let ids: Vec<&str> = linked().map(|(_, session)| session.id()).collect();
        return Err(format!("the game {} is not one of {}", quoted(&link.game), ids.join(", ")));
    };
    session.would_replace(&link)?;
    Ok((index, link))
}

fn invalid_link(cause: String) -> String {
    format!("The link is invalid: {cause}.")
}

impl App {
    /// What is wrong with a link, in a sentence, if anything is.
    pub fn check_link(link: &str) -> Result<(), String> {
        read_link(link, &games::all()).map(drop).map_err(invalid_link)
    }
}

/// What the hint's search makes of a link's position, as one line; or what is wrong with the link.
pub fn solve(link: &str) -> Result<String, String> {
    let games = games::all();
    read_link(link, &games).and_then(|(index, link)| games[index].session().solve(&link)).map_err(invalid_link)
}
