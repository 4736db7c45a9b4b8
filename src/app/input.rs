//! Sorts events by who deals with them.

use super::App;
use super::keystroke::meant_key;
use super::pointer::{Intent, Surface};
use crate::basics::geometry::{Point, point};
use crate::basics::week::WeekStart;
use crate::protocol::event::{Event, Key, Phase, Viewport};
use crate::ui::action::{Action, Page};
use crate::ui::gesture::Input;
use crate::ui::look::Look;
use crate::ui::scene::ControlId;
use crate::words::{Language, text};

/// No text field takes more characters, and pasted text can be endless.
const PASTE_LIMIT: usize = 256;

impl App {
    pub(super) fn dispatch(&mut self, event: Event) {
        match event {
            Event::Resize(viewport) => self.resize(viewport),
            Event::Paste(text) => self.paste(&text),
            Event::Link(link) => self.offer_link(&link),
            Event::Import(file) => self.offer_import(&file),
            Event::Notice(text) => self.services.notices.reply(text.into()),
            Event::Tell(told) => self.services.notices.reply(told.text()),
            Event::StoreChanged => _ = self.sync_all(),
            Event::Visible(visible) => {
                self.conditions.visible = visible;
                self.leave_board();
                self.sync_all();
            }
            Event::Focused(focused) => {
                self.conditions.focused = focused;
                // Losing the focus saves nothing: the click that took it may be a move in another window, which a
                // save of the play time would beat.
                if focused {
                    self.sync_all();
                }
            }
            Event::System { dark, reduced_motion } => {
                self.preferences.system.dark = dark;
                self.preferences.system.reduced_motion = reduced_motion;
            }
            Event::MoreContrast(is_wanted) => self.preferences.system.more_contrast = is_wanted,
            Event::TextScale(scale) => self.view.text_scale = scale.max(1.0),
            Event::ClockChange(minutes) => self.services.clock_change = minutes,
            Event::Locale(locale) => self.services.week_start = WeekStart::of(&locale),
            Event::Languages(tags) => self.preferences.system.language = Language::matching(&tags).unwrap_or_default(),
            Event::ShareSheet(is_there) => self.services.has_share_sheet = is_there,
            Event::Touchscreen(touch) => self.services.has_keys = !touch,
            Event::Pointer { id, phase, x, y } => {
                let at = point(x, y) * (1.0 / self.view.layout.zoom);
                if at.length().is_finite() || phase == Phase::Cancel {
                    self.point(id, phase, at);
                }
            }
            Event::Wheel(distance) if distance.is_finite() => {
                self.catch_up().scroll.stop();
                self.scroll.by(distance / self.view.layout.zoom, &self.view.scene);
            }
            Event::Wheel(_) => {}
            Event::Key(key) => self.catch_up().key(key),
            Event::Keystroke(stroke) => {
                self.catch_up();
                // The keyboard on a phone's screen has an Enter too, but comes up only for a text field.
                self.services.has_keys |= !self.view.scene.has_text_field();
                if let Some(key) = meant_key(stroke, &self.view.scene, &self.focus) {
                    self.key(key);
                }
            }
            Event::Typed(key) if self.catch_up().view.scene.has_text_field() => drop(self.send(Input::Key(key))),
            Event::Typed(_) => {}
            Event::Text(text) => drop(self.catch_up().send(Input::Text(text))),
            Event::Activate(index) => {
                if let Some(id) = self.catch_up().view.id_of_node(index) {
                    self.focus.follow_assistance(id.clone());
                    self.activate(id);
                }
            }
            Event::Focus(index) => {
                let id = self.catch_up().view.id_of_node(index);
                self.focus.follow_shell(id);
            }
            Event::Back => self.catch_up().perform(Action::Back),
        }
    }

    fn point(&mut self, id: i32, phase: Phase, at: Point) {
        if self.pointer.begins_or_ends(id, phase, at) {
            self.catch_up();
        }
        let mut surface = Surface { scene: &self.view.scene, scroll: &mut self.scroll, focus: &mut self.focus };
        for intent in self.pointer.handle(id, phase, at, &mut surface) {
            match intent {
                Intent::Send(input) => {
                    // A swipe is a whole move, made before the press ends.
                    if let Input::Swipe(_) = input {
                        self.sync_screen();
                    }
                    self.send(input);
                }
                Intent::Perform(action) => self.perform(action),
                Intent::DismissNotice => self.services.notices.dismiss(),
            }
        }
    }

    fn paste(&mut self, text: &str) {
        if let Page::Customise(sheet) = self.navigation.page() {
            let (customiser, mut context) = self.customising();
            customiser.paste(text, sheet, &mut context);
        } else if self.catch_up().view.scene.has_text_field() {
            for typed in text.chars().take(PASTE_LIMIT) {
                self.send(Input::Key(Key::Char(typed)));
            }
        } else if Look::read(text.as_bytes()).is_ok() {
            self.services.notices.reply(text!(customise_paste_elsewhere));
        } else {
            self.offer_link(text);
        }
    }

    /// Brings the saves and the scene up to date, as they must be before acting on them.
    fn catch_up(&mut self) -> &mut App {
        self.start();
        self.sync_screen();
        if self.view.stale {
            self.compose();
        }
        self
    }

    fn resize(&mut self, viewport: Viewport) {
        self.view.viewport = viewport;
        let layout = self.view.layout_for(self.preferences.look());
        // A phone's toolbar may come or go during a drag; a turn of the phone ends it.
        if layout.screen.width != self.view.layout.screen.width && self.pointer.cancel() {
            self.send(Input::Cancel);
        }
        self.view.resize(layout);
    }

    /// Gives the board on screen or the hex field an input, and returns whether it took it.
    pub(super) fn send(&mut self, input: Input) -> bool {
        match self.navigation.page() {
            _ if self.navigation.question.is_some() => false,
            Page::Game(id) => {
                let known = self.services.teaching.given.len();
                let is_taken = self.games[id].input(&input, &mut self.services);
                self.save_lessons_after(known);
                is_taken
            }
            Page::Review => self.review_on_screen().is_some_and(|(review, services)| review.input(&input, services)),
            Page::Customise(sheet) => {
                let (customiser, mut context) = self.customising();
                customiser.input(&input, sheet, &mut context)
            }
            _ => false,
        }
    }

    pub(super) fn activate(&mut self, id: ControlId) {
        if let Some(action) = self.view.scene.find(&id).and_then(|control| control.action.clone()) {
            self.perform(action);
        }
    }
}
