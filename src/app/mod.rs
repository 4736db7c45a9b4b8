//! The app: one entry point for shells and tests.

mod about;
mod actions;
mod appearance;
mod compose;
mod conditions;
mod customise;
mod double_tap;
mod focus;
mod icon;
mod input;
mod keys;
mod keystroke;
mod links;
mod navigation;
mod pages;
mod pointer;
mod press;
mod questions;
mod save_watch;
mod saves;
mod scroll;
mod settings;
mod sounds;
mod transition;
mod view;

use crate::basics::calendar::Wall;
use crate::games::{Arrival, Game, Games};
use crate::protocol::event::{Event, Platform, Time};
use crate::protocol::output::{Frame, PixelRect, Request};
use crate::save::record::Saved;
use crate::save::store::Store;
use crate::services::{Services, Tick};
use crate::sound::Mixer;
use crate::ui::action::{GameId, Page};
use crate::words::text;
use conditions::Conditions;
use customise::Customiser;
use double_tap::DoubleTap;
use focus::Focus;
pub use icon::icon;
pub use links::solve;
use navigation::Navigation;
use press::Press;
use save_watch::SaveWatch;
use scroll::Scroll;
use settings::Settings;
use view::View;

pub struct App {
    services: Services,
    settings: Saved<Settings>,
    games: Games,
    save_watch: SaveWatch,
    conditions: Conditions,
    navigation: Navigation,
    focus: Focus,
    press: Option<Press>,
    /// One that gave way to `press`, and takes over again if it turns out to be the one that drags.
    waiting_press: Option<Press>,
    double_tap: DoubleTap,
    scroll: Scroll,
    view: View,
    mixer: Mixer,
    customiser: Customiser,
}

impl App {
    /// Loads the saves. Send [`Event::Resize`], and [`Event::Link`] if there is one, before the first frame.
    pub fn new(seed: u64, store: Box<dyn Store>, platform: Platform) -> App {
        let mut app = App::blank(seed, store, platform);
        app.sync_all();
        app
    }

    /// The same, but it loads only what the first frame shows. Send [`Event::StoreChanged`] after that, for the rest.
    pub fn lazy(seed: u64, store: Box<dyn Store>, platform: Platform) -> App {
        let mut app = App::blank(seed, store, platform);
        app.sync_first_screen();
        app
    }

    /// Another name of [`App::lazy`].
    #[deprecated(note = "use `App::lazy`")]
    pub fn hurried(seed: u64, store: Box<dyn Store>, platform: Platform) -> App {
        App::lazy(seed, store, platform)
    }

    fn blank(seed: u64, store: Box<dyn Store>, platform: Platform) -> App {
        App {
            services: Services::new(seed, store, platform),
            settings: Saved::new("settings".into(), text!(settings), ()),
            games: Games::default(),
            save_watch: SaveWatch::default(),
            conditions: Conditions::default(),
            navigation: Navigation::default(),
            focus: Focus::default(),
            press: None,
            waiting_press: None,
            double_tap: DoubleTap::default(),
            scroll: Scroll::default(),
            view: View::default(),
            mixer: Mixer::default(),
            customiser: Customiser::default(),
        }
    }

    /// Applies and saves what the event does, at once. Browsers grant some requests only while the event lasts.
    pub fn handle(&mut self, time: Time, event: Event) -> Vec<Request> {
        self.advance(time);
        self.conditions.note(&event);
        self.dispatch(event);
        self.view.stale = true;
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

        let wakes = [self.view.scene.wake_in, self.save_watch.retry_in()];
        Frame {
            damage: self.view.damage(),
            tree: if self.scroll.is_gliding() { None } else { self.view.new_tree(&self.focus) },
            announcements: self
                .services
                .notices
                .take_announcements()
                .iter()
                .map(|text| self.view.scene.words(text))
                .collect(),
            wake_in: wakes.into_iter().flatten().reduce(f32::min).filter(|_| self.conditions.visible),
            depth: self.navigation.depth(&self.games)
                + u32::from(self.navigation.question.is_some())
                + u32::from(self.asks_for_text()),
            background: self.view.scene.theme.background.css(),
            ink: self.view.scene.theme.ink.css(),
        }
    }

    /// Whether a dialog with a text field is open. A phone opens its keyboard only for a field that gets the focus during
    /// the gesture, so a shell then shows the frame at once.
    pub fn asks_for_text(&self) -> bool {
        self.navigation.question.is_none() && self.dialog().is_some_and(|dialog| dialog.has_field())
    }

    /// Paints these areas of the last frame, usually its damage. `show` gets them in patches: where each lies, and its
    /// rows of opaque RGBA pixels.
    pub fn paint(&mut self, areas: &[PixelRect], mut show: impl FnMut(PixelRect, &[u8])) {
        areas.iter().for_each(|&area| self.view.renderer.paint(area, &mut show));
    }

    /// Paints the last frame whole: rows of opaque RGBA pixels, as wide as the viewport.
    pub fn pixels(&mut self) -> Vec<u8> {
        self.view.renderer.pixels()
    }

    /// The last frame's scene, painted whole with plain path fills.
    #[cfg(feature = "bench")]
    #[doc(hidden)]
    pub fn paint_plainly(&self, pixels: &mut [u8]) {
        let View { layout, scene, .. } = &self.view;
        crate::render::plain::paint(pixels, layout.pixels, scene.theme.background, &scene.shapes, layout.scale);
    }

    #[cfg(feature = "bench")]
    #[doc(hidden)]
    pub fn texts(&self) -> Vec<crate::bench::texts::Text> {
        crate::bench::texts::visible(&self.view.scene.shapes, self.view.layout.zoom)
    }

    #[cfg(feature = "bench")]
    #[doc(hidden)]
    pub fn use_pseudo_language(&mut self, is_wanted: bool) {
        use crate::words::Language;
        self.services.language = if is_wanted { Language::PSEUDO } else { Language::ENGLISH };
    }

    /// Opens the game last played, unless a link has opened one.
    fn start(&mut self) {
        if !self.navigation.has_started() {
            self.enter_game(self.last_game(), Arrival::Restart);
        }
    }

    fn advance(&mut self, time: Time) {
        self.services.wall = time.wall.map(Wall);
        let gap = self.conditions.advance_to(time.monotonic);
        let Conditions { visible, focused, .. } = self.conditions;
        let tick = Tick {
            elapsed: if visible { gap } else { 0.0 },
            motion: gap * self.speed().factor(),
            times: self.view.scene.theme.times,
            playing: visible && self.view.scene.board.is_some(),
            focused: focused && self.press.is_none(),
        };
        self.save_watch.advance(gap);
        self.double_tap.advance(gap);
        self.press.iter_mut().for_each(|press| press.advance(gap));
        self.scroll.advance(gap, &self.view.scene);
        self.services.notices.advance(tick.elapsed, self.services.language);
        self.view.transition.advance(tick.motion);
        self.advance_sample(tick.motion);
        if let Page::Watch(id) = self.navigation.page() {
            self.games[id].session_mut().advance_replay(tick, &mut self.services);
        }
        if let Some((game, services)) = self.game_on_screen() {
            game.session_mut().advance(tick, services);
            game.tick(tick, services);
        }
        self.mixer.advance(gap);
        self.drop_unheard_cues();
    }

    /// Before any was played, or if this release lacks that game, the main one.
    fn last_game(&self) -> GameId {
        self.settings.game.as_deref().and_then(|key| self.games.by_key(key)).unwrap_or(Games::MAIN)
    }

    fn game_on_screen(&mut self) -> Option<(&mut dyn Game, &mut Services)> {
        Some((&mut self.games[self.navigation.game_on_screen()?], &mut self.services))
    }
}
