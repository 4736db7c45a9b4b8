//! Sorts events by who deals with them.

use super::App;
use crate::basics::geometry::point;
use crate::protocol::event::{Event, Key, Phase, Viewport};
use crate::ui::action::{Action, Page};
use crate::ui::gesture::Input;
use crate::ui::layout::Layout;
use crate::ui::look::Look;
use crate::ui::motion::Speed;
use crate::ui::scene::ControlId;
use crate::ui::theme::factor;
use crate::words::text;

/// No text field takes more characters, and pasted text can be endless.
const PASTE_LIMIT: usize = 256;

impl App {
    pub(super) fn dispatch(&mut self, event: Event) {
        match event {
            Event::Resize(viewport) => self.resize(viewport),
            Event::Paste(text) if matches!(self.navigation.page(), Page::Customise(_)) => self.paste_on_sheet(&text),
            Event::Paste(text) if self.catch_up().view.scene.has_text_field() => {
                for typed in text.chars().take(PASTE_LIMIT) {
                    self.send(Input::Key(Key::Char(typed)));
                }
            }
            Event::Paste(text) if Look::read(text.as_bytes()).is_ok() => {
                self.services.notices.reply(text!(customise_paste_elsewhere));
            }
            Event::Link(link) | Event::Paste(link) => self.offer_link(&link),
            Event::Import(file) => self.offer_import(&file),
            Event::Notice(text) => self.services.notices.reply(text.into()),
            Event::Tell(told) => self.services.notices.reply(told.text()),
            Event::StoreChanged => self.sync_all(),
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
                self.conditions.dark = dark;
                self.conditions.speed = if reduced_motion { Speed::Minimal } else { Speed::Normal };
            }
            Event::MoreContrast(is_wanted) => self.conditions.more_contrast = is_wanted,
            Event::ShareSheet(is_there) => self.services.has_share_sheet = is_there,
            Event::Touchscreen(touch) => self.services.has_keys = !touch,
            Event::Pointer { id, phase, x, y } => {
                let at = point(x, y) * (1.0 / self.view.layout.zoom);
                if at.length().is_finite() || phase == Phase::Cancel {
                    self.pointer(id, phase, at);
                }
            }
            Event::Wheel(distance) if distance.is_finite() => {
                self.catch_up().scroll.stop();
                self.scroll.by(distance / self.view.layout.zoom, &self.view.scene);
            }
            Event::Wheel(_) => {}
            Event::Key(key) => self.catch_up().key(key),
            Event::Keystroke(stroke) => self.catch_up().keystroke(stroke),
            Event::Typed(key) if self.catch_up().view.scene.has_text_field() => drop(self.send(Input::Key(key))),
            Event::Typed(_) => {}
            Event::Text(text) => drop(self.catch_up().send(Input::Text(text))),
            Event::Activate(index) => {
                if let Some(id) = self.catch_up().view.id_of_node(index) {
                    self.focus.follow_assistance(id);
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

    /// Brings the saves and the scene up to date, as they must be before acting on them.
    pub(super) fn catch_up(&mut self) -> &mut App {
        self.start();
        self.sync_screen();
        if self.view.stale {
            self.compose();
        }
        self
    }

    fn layout(&self) -> Layout {
        Layout::new(self.view.viewport, factor(self.look().text_size))
    }

    /// Not during a press, or the slider that sets the size would move under the finger.
    pub(super) fn follow_text_size(&mut self) {
        if self.press.is_none() && self.layout() != self.view.layout {
            self.view.resize(self.layout());
            self.scroll.keep_in_view();
        }
    }

    fn resize(&mut self, viewport: Viewport) {
        self.view.viewport = viewport;
        let layout = self.layout();
        // A phone's toolbar may come or go during a drag; a turn of the phone ends it.
        if layout.screen.width != self.view.layout.screen.width {
            self.cancel_press();
        }
        self.view.resize(layout);
    }

    /// Gives the game on screen or the hex field an input, and returns whether it took it.
    pub(super) fn send(&mut self, input: Input) -> bool {
        self.navigation.question.is_none()
            && (self.edit_hex(&input)
                || self.game_on_screen().is_some_and(|(game, services)| game.input(&input, services)))
    }

    pub(super) fn activate(&mut self, id: ControlId) {
        if let Some(action) = self.view.scene.find(id).and_then(|control| control.action) {
            self.perform(action);
        }
    }
}
