//! Turns a keystroke on any layout into the key that the screen knows it by.

use super::App;
use super::keys::{is_mute, shortcut};
use crate::protocol::event::{Key, KeyPlace, Keystroke};
use crate::protocol::output::Role;
use crate::ui::scene::Scene;

const WASD: &str = "wasd";
const CORNERS: &str = "qezc";
/// A plain key's stand-in for Z, whose place has this letter on a German keyboard.
const OTHER_Z: char = 'y';

fn meaning(stroke: Keystroke, scene: &Scene) -> Option<Key> {
    let moves = |letter| WASD.contains(letter) || (scene.diagonals && CORNERS.contains(letter));
    let command = stroke.letter().filter(|&letter| !moves(letter) && letter != OTHER_Z);
    match stroke.place {
        KeyPlace::Letter(place) if moves(place) => Some(Key::Char(place)),
        // On a French keyboard Q is where A moves, so the key in Q's place stands in.
        KeyPlace::Letter(place) if CORNERS.contains(place) => Some(Key::Char(command.unwrap_or(place))),
        KeyPlace::Pad('8') => Some(Key::Up),
        KeyPlace::Pad('2') => Some(Key::Down),
        KeyPlace::Pad('4') => Some(Key::Left),
        KeyPlace::Pad('6') => Some(Key::Right),
        KeyPlace::Pad(digit) if scene.diagonals => Some(Key::Char(digit)),
        KeyPlace::Pad('9') => Some(Key::PageUp),
        KeyPlace::Pad('3') => Some(Key::PageDown),
        KeyPlace::Pad('7') => Some(Key::Home),
        KeyPlace::Pad('1') => Some(Key::End),
        KeyPlace::Unknown => stroke.key,
        _ if stroke.letter().is_some() => command.map(Key::Char),
        _ => stroke.key,
    }
}

/// Holding a key moves a cursor, the focus or tiles again and again, but presses nothing twice.
fn may_repeat(key: Key, scene: &Scene) -> bool {
    match key {
        Key::Enter | Key::Char(' ') | Key::Escape | Key::Undo | Key::Redo => false,
        Key::Char(_) => scene.board.is_some() && shortcut(key, scene).is_none() && !is_mute(key),
        _ => true,
    }
}

impl App {
    pub(super) fn keystroke(&mut self, stroke: Keystroke) {
        if self.is_typing(stroke) {
            return;
        }
        // The keyboard on a phone's screen has an Enter too, but comes up only for a text field.
        self.services.has_keys |= !self.view.scene.has_text_field();
        let scene = &self.view.scene;
        if let Some(key) = meaning(stroke, scene).filter(|&key| !stroke.repeats || may_repeat(key, scene)) {
            self.key(key);
        }
    }

    /// Whether the key is one that edits the text field, which gets its text by other events.
    fn is_typing(&self, stroke: Keystroke) -> bool {
        let scene = &self.view.scene;
        let edits = match (stroke.key, stroke.place) {
            (_, KeyPlace::Letter(_) | KeyPlace::Pad(_)) => true,
            (Some(Key::Char(' ')), _) => {
                self.focus.control(scene).is_some_and(|it| matches!(it.role, Role::Textbox(_)))
            }
            (key, _) => matches!(key, Some(Key::Char(_) | Key::Backspace)),
        };
        edits && scene.has_text_field()
    }
}
