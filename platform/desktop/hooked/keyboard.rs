//! Keys on Windows and macOS, where minifb's callback names a key by its place and then gives its character, if any.

use crate::keys::{self, Modifiers};
use connect_it::{Event, Key, KeyPlace, Keystroke};
use minifb::{InputCallback, Key as Physical};
use std::cell::RefCell;
use std::rc::Rc;

const CONTROL: [Physical; 2] = [Physical::LeftCtrl, Physical::RightCtrl];
const SUPER: [Physical; 2] = [Physical::LeftSuper, Physical::RightSuper];
const IS_MAC: bool = cfg!(target_os = "macos");
/// The modifier of an app's own shortcuts.
const COMMAND: [Physical; 2] = if IS_MAC { SUPER } else { CONTROL };
const SYSTEM: [Physical; 2] = if IS_MAC { CONTROL } else { SUPER };

fn place(physical: Physical) -> KeyPlace {
    // minifb numbers the letters and the pad's digits in order.
    let after = |first: Physical, its: u8| char::from(its + (physical as u8 - first as u8));
    if (Physical::A..=Physical::Z).contains(&physical) {
        KeyPlace::Letter(after(Physical::A, b'a'))
    } else if (Physical::NumPad0..=Physical::NumPad9).contains(&physical) {
        KeyPlace::Pad(after(Physical::NumPad0, b'0'))
    } else {
        KeyPlace::Elsewhere
    }
}

fn named(physical: Physical) -> Option<Key> {
    match physical {
        Physical::Up => Some(Key::Up),
        Physical::Down => Some(Key::Down),
        Physical::Left => Some(Key::Left),
        Physical::Right => Some(Key::Right),
        Physical::PageUp => Some(Key::PageUp),
        Physical::PageDown => Some(Key::PageDown),
        Physical::Home => Some(Key::Home),
        Physical::End => Some(Key::End),
        Physical::Enter | Physical::NumPadEnter => Some(Key::Enter),
        Physical::Escape => Some(Key::Escape),
        Physical::Backspace => Some(Key::Backspace),
        Physical::Tab => Some(Key::Tab),
        _ => None,
    }
}

/// Windows gives no character for these while Control is held, so they go by their places.
fn zoom_sign(physical: Physical) -> Option<Key> {
    match physical {
        Physical::Equal | Physical::NumPadPlus => Some(Key::Char('+')),
        Physical::Minus | Physical::NumPadMinus => Some(Key::Char('-')),
        Physical::Key0 => Some(Key::Char('0')),
        _ => None,
    }
}

#[cfg(windows)]
fn is_alt_held(_: &[Physical]) -> bool {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_MENU};
    // minifb does not report Alt here. SAFETY: it takes a plain value and has no precondition.
    unsafe { GetKeyState(VK_MENU.into()) < 0 }
}

#[cfg(not(windows))]
fn is_alt_held(held: &[Physical]) -> bool {
    held.contains(&Physical::LeftAlt) || held.contains(&Physical::RightAlt)
}

#[derive(Default)]
struct State {
    held: Vec<Physical>,
    /// The last key, while its character may still follow.
    pressed: Option<(Keystroke, Modifiers)>,
    events: Vec<Event>,
}

impl State {
    fn holds(&self, keys: [Physical; 2]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    fn modifiers(&self) -> Modifiers {
        Modifiers {
            shift: self.holds([Physical::LeftShift, Physical::RightShift]),
            command: self.holds(COMMAND),
            other: self.holds(SYSTEM) || is_alt_held(&self.held),
        }
    }

    fn finish_press(&mut self) {
        self.events.extend(self.pressed.take().and_then(|(stroke, held)| keys::event(stroke, held)));
    }
}

#[derive(Clone, Default)]
pub struct Keyboard(Rc<RefCell<State>>);

impl Keyboard {
    /// All since the last call, in order.
    pub fn take_events(&self) -> Vec<Event> {
        let mut state = self.0.borrow_mut();
        state.finish_press();
        std::mem::take(&mut state.events)
    }

    /// Releases go to the window that has the focus.
    pub fn lose_focus(&self) {
        self.0.borrow_mut().held.clear();
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let mut state = self.0.borrow_mut();
        let held = state.modifiers();
        // Windows gives Control with a letter as the letter's number in the alphabet.
        let code = if held.command && (1..=26).contains(&code) { code + 0x60 } else { code };
        // A Mac gives function and arrow keys as characters of this private range.
        let is_text = |c: &char| !c.is_control() && !('\u{f700}'..='\u{f8ff}').contains(c);
        let Some(typed) = char::from_u32(code).filter(is_text).map(Key::Char) else { return };
        if let Some((stroke, _)) = &mut state.pressed {
            stroke.key.get_or_insert(typed);
        }
        state.finish_press();
        // Windows gives AltGr as Control with Alt. A Mac types with Option.
        let is_shortcut = state.holds(SYSTEM) || if IS_MAC { held.command } else { held.command != held.other };
        state.events.extend((!is_shortcut).then_some(Event::Typed(typed)));
    }

    fn set_key_state(&mut self, physical: Physical, down: bool) {
        let mut state = self.0.borrow_mut();
        state.finish_press();
        let repeats = state.held.contains(&physical);
        state.held.retain(|&held| held != physical);
        if !down {
            return;
        }
        // A Mac reports no release of a letter under Command, and its next press must not pass for a repeat.
        if !(IS_MAC && state.holds(COMMAND) && matches!(place(physical), KeyPlace::Letter(_))) {
            state.held.push(physical);
        }
        let key = named(physical).or(zoom_sign(physical).filter(|_| !IS_MAC && state.holds(COMMAND)));
        state.pressed = Some((Keystroke::new(key, place(physical), repeats), state.modifiers()));
        if physical == Physical::Backspace {
            state.events.push(Event::Typed(Key::Backspace));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Holds each key down, and types its character if it has one.
    fn events(presses: &[(Physical, &str)]) -> Vec<Event> {
        let mut keyboard = Keyboard::default();
        for &(physical, text) in presses {
            keyboard.set_key_state(physical, true);
            text.chars().for_each(|typed| keyboard.add_char(typed.into()));
        }
        keyboard.take_events()
    }

    fn stroke(key: Option<Key>, place: KeyPlace, repeats: bool) -> Event {
        Event::Keystroke(Keystroke::new(key, place, repeats))
    }

    #[test]
    fn a_key_comes_with_its_place_its_character_and_whether_it_repeats() {
        let q = Key::Char('q');
        let expected = [
            stroke(Some(q), KeyPlace::Letter('a'), false),
            Event::Typed(q),
            stroke(None, KeyPlace::Pad('7'), false),
            stroke(Some(Key::Enter), KeyPlace::Elsewhere, false),
            stroke(Some(Key::Enter), KeyPlace::Elsewhere, true),
        ];
        let enter = (Physical::Enter, "\r");
        assert_eq!(events(&[(Physical::A, "q"), (Physical::NumPad7, ""), enter, enter]), expected);
    }

    #[test]
    fn undo_and_redo_go_by_the_letter() {
        let (command, shift) = ((COMMAND[0], ""), (Physical::LeftShift, ""));
        let only = |key| [stroke(Some(key), KeyPlace::Elsewhere, false)];
        // A German keyboard has Z in the place of Y.
        assert_eq!(events(&[command, (Physical::Y, "\u{1a}")]), only(Key::Undo));
        assert_eq!(events(&[command, (Physical::Z, "y")]), only(Key::Redo));
        assert_eq!(events(&[command, shift, (Physical::Z, "Z")]), only(Key::Redo));
    }

    #[test]
    fn the_zoom_keys_need_no_character() {
        let typed = |text| if IS_MAC { text } else { "" };
        let presses = [
            (COMMAND[0], ""),
            (Physical::Equal, typed("=")),
            (Physical::Minus, typed("-")),
            (Physical::Key0, typed("0")),
        ];
        let keys = [Key::ZoomIn, Key::ZoomOut, Key::ZoomReset];
        assert_eq!(events(&presses), keys.map(|key| stroke(Some(key), KeyPlace::Elsewhere, false)));
    }

    #[test]
    fn a_shortcut_is_neither_a_key_nor_text() {
        assert_eq!(events(&[(COMMAND[0], ""), (Physical::A, "\u{1}"), (Physical::S, "s")]), []);
        assert_eq!(events(&[(SYSTEM[0], ""), (Physical::V, "v"), (Physical::Z, "z")]), []);
    }

    #[test]
    fn a_modifier_that_was_released_in_another_window_is_not_held() {
        let mut keyboard = Keyboard::default();
        keyboard.set_key_state(COMMAND[0], true);
        keyboard.lose_focus();
        keyboard.set_key_state(Physical::Up, true);
        assert_eq!(keyboard.take_events(), [stroke(Some(Key::Up), KeyPlace::Elsewhere, false)]);
    }
}
