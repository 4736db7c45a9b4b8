//! Turns a keystroke on any layout into the key that the screen knows it by.

use super::focus::Focus;
use crate::protocol::event::{Key, KeyPlace, Keystroke};
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::scene::{Control, Scene};

const WASD: &str = "wasd";
const CORNERS: &str = "qezc";
/// A plain key's stand-in for Z, whose place has this letter on a German keyboard.
const OTHER_Z: char = 'y';

/// The control whose shortcut the key is.
pub fn shortcut(key: Key, scene: &Scene) -> Option<&Control> {
    let is_meant = |control: &&Control| match key {
        Key::Char(typed) => control.shortcut == Some(typed.to_ascii_lowercase()),
        Key::Undo => control.action == Some(Action::Undo),
        Key::Redo => control.action == Some(Action::Redo),
        _ => false,
    };
    let control = scene.controls.iter().find(is_meant);
    control.filter(|_| !scene.has_text_field())
}

pub fn is_mute(key: Key) -> bool {
    matches!(key, Key::Char('m' | 'M'))
}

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

/// Whether the key is one that edits the text field, which gets its text by other events.
fn is_typing(stroke: Keystroke, scene: &Scene, focus: &Focus) -> bool {
    let edits = match (stroke.key, stroke.place) {
        (_, KeyPlace::Letter(_) | KeyPlace::Pad(_)) => true,
        (Some(Key::Char(' ')), _) => focus.control(scene).is_some_and(|it| matches!(it.role, Role::Textbox(_))),
        (key, _) => matches!(key, Some(Key::Char(_) | Key::Backspace)),
    };
    edits && scene.has_text_field()
}

pub fn meant_key(stroke: Keystroke, scene: &Scene, focus: &Focus) -> Option<Key> {
    if is_typing(stroke, scene, focus) {
        return None;
    }
    meaning(stroke, scene).filter(|&key| !stroke.repeats || may_repeat(key, scene))
}
