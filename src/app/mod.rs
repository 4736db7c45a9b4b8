//! The app: one entry point for shells and tests.

mod actions;
mod calls;
mod compose;
mod conditions;
mod customise;
mod focus;
mod handover;
mod help;
mod icon;
mod input;
#[cfg(feature = "bench")]
mod inspect;
mod keys;
mod keystroke;
mod navigation;
mod offers;
mod pages;
mod pointer;
mod preferences;
mod questions;
mod rehearsal;
mod saves;
mod scroll;
mod settings;
mod teaching;
mod transition;
mod view;

use crate::basics::calendar::Wall;
use crate::games::review::Review;
use crate::games::{Arrival, Game, Games};
use crate::protocol::event::{Event, Platform, Time};
use crate::protocol::output::{Frame, PixelRect, Request, Sound};
use crate::save::store::Store;
use crate::services::{Services, Tick};
use crate::sound::Mixer;
use crate::ui::action::Page;
use crate::ui::gesture::Input;
use crate::words::message;
pub use calls::solve;
use conditions::Conditions;
use customise::{Context, Customiser};
use focus::Focus;
use handover::Handover;
use help::Help;
pub use icon::icon;
use navigation::Navigation;
use pointer::Pointer;
use preferences::Preferences;
use rehearsal::Rehearsals;
use saves::{AllRecords, Saves};
use scroll::Scroll;
use view::View;

pub struct App {
    services: Services,
    preferences: Preferences,
    games: Games,
    saves: Saves,
    conditions: Conditions,
    navigation: Navigation,
    focus: Focus,
    pointer: Pointer,
    scroll: Scroll,
    view: View,
    mixer: Mixer,
    customiser: Customiser,
    help: Help,
    /// As it was when its page was opened.
    handover: Option<Handover>,
    /// For its page.
    review: Option<Review>,
    rehearsals: Rehearsals,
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
        app.records().sync_first_screen();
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
            preferences: Preferences::default(),
            games: Games::default(),
            saves: Saves::default(),
            conditions: Conditions::default(),
            navigation: Navigation::default(),
            focus: Focus::default(),
            pointer: Pointer::default(),
            scroll: Scroll::default(),
            view: View::default(),
            mixer: Mixer::default(),
            customiser: Customiser::default(),
            help: Help::default(),
            handover: None,
            review: None,
            rehearsals: Rehearsals::default(),
        }
    }

    /// Applies and saves what the event does, at once. Browsers grant some requests only while the event lasts.
    pub fn handle(&mut self, time: Time, event: Event) -> Vec<Request> {
        self.advance(time);
        self.conditions.note(&event);
        self.dispatch(event);
        self.view.stale = true;
        let vibrates = self.preferences.settings.vibration && self.services.platform.can_vibrate;
        self.services.requests.drain(..).filter(|request| vibrates || !matches!(request, Request::Vibrate(_))).collect()
    }

    /// Works out what has changed. Call it after events, and when the last frame's `wake_in` has passed.
    pub fn frame(&mut self, time: Time) -> Frame {
        self.advance(time);
        for id in self.games.ids() {
            self.games[id].mend_dates(&mut self.services);
        }
        self.start();
        if let Some((game, services)) = self.game_on_screen() {
            game.think(services);
        }
        if self.review_on_screen().is_some_and(|(review, services)| review.think(services)) {
            // Only now is there a board to have it.
            self.focus.reset();
        }
        self.watch_saves();
        self.compose();

        let wakes = [self.view.scene.wake_in, self.saves.retry_in()];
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
            language: self.services.language.tag(),
            title: self.services.language.line(message!(app_title)),
        }
    }

    /// Does another slice of a review or of a game's accuracy, of which a frame does only one. Returns whether there was
    /// one to do. Call it for as long as a frame has time to spare: the result is the same, and comes sooner.
    pub fn think_more(&mut self) -> bool {
        match self.review_on_screen() {
            Some((review, _)) => review.think_more(),
            None => self.game_on_screen().is_some_and(|(game, _)| game.think_more()),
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

    /// The sounds that start with the last frame. Call it after each.
    pub fn sounds(&mut self) -> Vec<Sound> {
        let cues = self.services.cues.take();
        if !self.is_audible() {
            return Vec::new();
        }
        let loudness = self.preferences.settings.loudness();
        cues.into_iter().map(|cue| self.mixer.start(cue, loudness)).collect()
    }

    /// Whether the player wants sound, so that a shell can get its device ready.
    pub fn is_sound_on(&self) -> bool {
        self.preferences.settings.is_sound_on()
    }

    /// False before the first input, while hidden and while muted. A shell then fades out whatever still sounds.
    pub fn is_audible(&self) -> bool {
        self.conditions.has_had_input && self.conditions.visible && self.is_sound_on()
    }

    /// Whether the player is watching something that needs no touch, so that a shell should not let the screen dim.
    pub fn keeps_screen_on(&self) -> bool {
        self.conditions.visible
            && matches!(self.navigation.page(), Page::Watch(id) if self.games[id].session().is_replaying())
    }

    /// Opens the game last played, or on a new day Home, unless a link has opened a game.
    fn start(&mut self) {
        if self.navigation.has_started() {
            return;
        }
        let last = self.preferences.settings.last_game(&self.games);
        if self.new_day().is_some() && !self.games[last].is_under_way() {
            self.go_home();
        } else {
            self.enter_game(last, Arrival::Restart);
        }
    }

    /// Today, if no game has been opened on it yet and the player's daily game waits.
    fn new_day(&self) -> Option<i32> {
        let waits = |id| self.games[id].is_a_habit() && self.games[id].news(&self.services).is_some();
        let today = self.services.wall?.day();
        (self.preferences.settings.greeted_on != Some(today) && self.games.ids().any(waits)).then_some(today)
    }

    fn advance(&mut self, time: Time) {
        self.services.wall = time.wall.map(Wall);
        let gap = self.conditions.advance_to(time.monotonic);
        let Conditions { visible, focused, .. } = self.conditions;
        let tick = Tick {
            elapsed: if visible { gap } else { 0.0 },
            motion: gap * self.preferences.speed().factor(),
            times: self.view.scene.theme.times,
            playing: visible && self.view.scene.board.is_some(),
            focused: focused && !self.pointer.is_down(),
        };
        self.saves.advance(gap);
        self.pointer.advance(gap);
        self.scroll.advance(gap, &self.view.scene);
        self.services.notices.advance(tick.elapsed, self.services.language);
        self.view.transition.advance(tick.motion);
        self.customiser.advance(tick.motion, &self.preferences);
        self.help.advance(tick.motion, &self.view.scene);
        if let Page::Watch(id) = self.navigation.page() {
            self.games[id].session_mut().advance_replay(tick, &mut self.services);
        }
        if let Some((game, services)) = self.game_on_screen() {
            game.session_mut().advance(tick, services);
            game.tick(tick, services);
        }
        if let Some((review, services)) = self.review_on_screen() {
            review.tick(tick, services);
        }
        self.mixer.advance(gap);
        if !self.is_audible() {
            self.services.cues.take();
        }
    }

    fn records(&mut self) -> AllRecords<'_> {
        AllRecords { games: &mut self.games, settings: &mut self.preferences.settings, services: &mut self.services }
    }

    /// Brings all records in step with the store, and gives them.
    fn sync_all(&mut self) -> AllRecords<'_> {
        self.sync_screen();
        self.saves.look_for_import(&mut self.services);
        let mut records = self.records();
        records.sync();
        records
    }

    /// Takes up another window's moves before this one acts on the board it shows.
    fn sync_screen(&mut self) {
        if let Some((game, services)) = self.game_on_screen()
            && game.session_mut().sync(services)
        {
            game.input(&Input::Cancel, services);
            self.view.stale = true;
        }
    }

    fn watch_saves(&mut self) {
        if self.saves.take_retry() {
            self.sync_all();
        }
        let App { saves, games, preferences, services, .. } = self;
        saves.report(AllRecords { games, settings: &mut preferences.settings, services });
    }

    fn customising(&mut self) -> (&mut Customiser, Context<'_>) {
        (&mut self.customiser, Context { preferences: &mut self.preferences, services: &mut self.services })
    }

    fn review_on_screen(&mut self) -> Option<(&mut Review, &mut Services)> {
        Some((self.review.as_mut().filter(|_| self.navigation.page() == Page::Review)?, &mut self.services))
    }

    fn game_on_screen(&mut self) -> Option<(&mut dyn Game, &mut Services)> {
        Some((&mut self.games[self.navigation.game_on_screen()?], &mut self.services))
    }
}
