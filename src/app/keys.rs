//! What a key does, by way of the scene.

use super::App;
use super::keystroke::{is_mute, shortcut};
use crate::games::Arrival;
use crate::protocol::event::Key;
use crate::protocol::output::Role;
use crate::ui::action::{Action, Page};
use crate::ui::gesture::Input;
use crate::ui::scene::Control;

impl App {
    pub(super) fn key(&mut self, key: Key) {
        if matches!(key, Key::ZoomIn | Key::ZoomOut | Key::ZoomReset) {
            let (customiser, mut context) = self.customising();
            return customiser.zoom(key, &mut context);
        }
        let scene = &self.view.scene;
        if let Some(control) = shortcut(key, scene) {
            return self.activate(control.id.clone());
        }
        if is_mute(key) && !scene.has_text_field() {
            return self.preferences.toggle_sound_by_key(&mut self.services);
        }
        if self.scroll.key(key, self.focus.control(scene), scene) {
            return;
        }
        if key != Key::Escape {
            self.focus.reveal();
        }
        let focused = self.focus.control(scene).filter(|control| !matches!(control.role, Role::Grid(_)));

        match (key, focused) {
            (Key::Tab | Key::BackTab, _) => self.focus.step(key == Key::Tab, scene),
            (Key::Enter, Some(control)) => self.activate(control.id.clone()),
            (Key::Char(' '), Some(control)) if !matches!(control.role, Role::Textbox(_)) => {
                self.activate(control.id.clone())
            }
            (Key::Left, Some(Control { sideways: Some([previous, _]), .. })) => self.perform(previous.clone()),
            (Key::Right, Some(Control { sideways: Some([_, next]), .. })) => self.perform(next.clone()),
            _ => self.unclaimed_key(key),
        }
    }

    /// The game has the first go at a key that no control takes.
    fn unclaimed_key(&mut self, key: Key) {
        let on_board = self.view.scene.board.is_some();
        if self.send(Input::Key(key)) {
            if on_board {
                self.focus.reset();
            }
            return;
        }
        let at_home = self.navigation.page() == Page::Home && self.navigation.question.is_none();
        match key {
            Key::Escape if at_home => {
                self.enter_game(self.preferences.settings.last_game(&self.games), Arrival::Restart)
            }
            Key::Escape => self.perform(Action::Back),
            Key::Down | Key::Right if !on_board => self.focus.step(true, &self.view.scene),
            Key::Up | Key::Left if !on_board => self.focus.step(false, &self.view.scene),
            _ => {}
        }
    }
}
