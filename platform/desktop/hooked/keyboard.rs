//! Keys on Windows and macOS, where minifb's callback names a key by its place and then gives its character, if any.

use crate::keys::{self, Modifiers};
use connect_it::{Event, Key, KeyPlace, Keystroke};
use minifb::{InputCallback, Key as Physical};
use std::cell::RefCell;
use std::rc::Rc;

const CONTROL: [Physical; 2] = [Physical::LeftCtrl, Physical::RightCtrl];
const SUPER: [Physical; 2] = [Physical::LeftSuper, Physical::RightSuper];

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

/// minifb misses Alt at times, and never reports the Windows keys.
#[cfg(windows)]
fn is_other_held(_: &[Physical]) -> bool {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_LWIN, VK_MENU, VK_RWIN};
    // SAFETY: it takes a plain value and has no precondition.
    [VK_MENU, VK_LWIN, VK_RWIN].into_iter().any(|key| unsafe { GetKeyState(key.into()) } < 0)
}

#[cfg(not(windows))]
fn is_other_held(held: &[Physical]) -> bool {
    held.contains(&Physical::LeftAlt) || held.contains(&Physical::RightAlt)
}

struct State {
    is_mac: bool,
    paste: fn() -> Event,
    held: Vec<Physical>,
    /// The last key, while its character may still follow.
    pressed: Option<(Keystroke, Modifiers)>,
    events: Vec<Event>,
}

impl State {
    fn holds(&self, keys: [Physical; 2]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    /// Whether the modifier of an app's own shortcuts is held.
    fn holds_command(&self) -> bool {
        self.holds(if self.is_mac { SUPER } else { CONTROL })
    }

    fn holds_system_key(&self) -> bool {
        self.holds(if self.is_mac { CONTROL } else { SUPER })
    }

    fn modifiers(&self) -> Modifiers {
        Modifiers {
            shift: self.holds([Physical::LeftShift, Physical::RightShift]),
            command: self.holds_command(),
            other: self.holds_system_key() || is_other_held(&self.held),
        }
    }

    fn finish_press(&mut self) {
        self.events.extend(self.pressed.take().and_then(|(stroke, held)| keys::event(stroke, held, self.paste)));
    }
}

#[derive(Clone)]
pub struct Keyboard(Rc<RefCell<State>>);

impl Keyboard {
    pub fn new(is_mac: bool, paste: fn() -> Event) -> Keyboard {
        Keyboard(Rc::new(RefCell::new(State { is_mac, paste, held: Vec::new(), pressed: None, events: Vec::new() })))
    }

    /// Another event, which keeps its place among the keys.
    pub fn insert(&self, event: Event) {
        let mut state = self.0.borrow_mut();
        state.finish_press();
        state.events.push(event);
    }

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
        let is_shortcut =
            state.holds_system_key() || if state.is_mac { held.command } else { held.command != held.other };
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
        state.held.push(physical);
        let key = named(physical).or(zoom_sign(physical).filter(|_| !state.is_mac && state.holds_command()));
        state.pressed = Some((Keystroke::new(key, place(physical), repeats), state.modifiers()));
        if physical == Physical::Backspace {
            state.events.push(Event::Typed(Key::Backspace));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paste() -> Event {
        Event::Paste("a link".into())
    }

    /// As minifb's `flagsChanged` reports any change: all four modifiers, each left and then right.
    fn mac_flags(keyboard: &mut Keyboard, held: &[Physical]) {
        use Physical::{LeftAlt, LeftCtrl, LeftShift, LeftSuper, RightAlt, RightCtrl, RightShift, RightSuper};
        for key in [LeftCtrl, RightCtrl, LeftShift, RightShift, LeftAlt, RightAlt, LeftSuper, RightSuper] {
            keyboard.set_key_state(key, held.contains(&key));
        }
    }

    /// Of one key, pressed and released with these modifiers. The modifiers' own strokes mean nothing.
    fn on_a_mac(held: &[Physical], key: Physical, text: &str) -> Vec<Event> {
        let mut keyboard = Keyboard::new(true, paste);
        (1..=held.len()).for_each(|count| mac_flags(&mut keyboard, &held[..count]));
        keyboard.take_events();
        keyboard.set_key_state(key, true);
        text.chars().for_each(|typed| keyboard.add_char(typed.into()));
        keyboard.set_key_state(key, false);
        keyboard.take_events()
    }

    #[test]
    fn on_a_mac_the_modifiers_of_either_side_count() {
        let only = |key| [stroke(Some(key), KeyPlace::Elsewhere, false)];
        for (command, shift) in SUPER.into_iter().zip([Physical::LeftShift, Physical::RightShift]) {
            assert_eq!(on_a_mac(&[shift], Physical::Tab, ""), only(Key::BackTab));
            assert_eq!(on_a_mac(&[command], Physical::Z, "z"), only(Key::Undo));
            assert_eq!(on_a_mac(&[command, shift], Physical::Z, "z"), only(Key::Redo));
            assert_eq!(on_a_mac(&[command], Physical::Equal, "="), only(Key::ZoomIn));
            assert_eq!(on_a_mac(&[command], Physical::V, "v"), [Event::Paste("a link".into())]);
            assert_eq!([on_a_mac(&[command], Physical::W, "w"), on_a_mac(&[command], Physical::S, "s")], [[], []]);
        }
    }

    #[test]
    fn a_click_keeps_its_place_among_the_keys() {
        let mut keyboard = Keyboard::new(false, paste);
        keyboard.set_key_state(Physical::Up, true);
        keyboard.insert(Event::Back);
        assert_eq!(keyboard.take_events(), [stroke(Some(Key::Up), KeyPlace::Elsewhere, false), Event::Back]);
    }

    /// Holds each key down, and types its character if it has one.
    fn events(presses: &[(Physical, &str)]) -> Vec<Event> {
        let mut keyboard = Keyboard::new(false, paste);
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
        let (command, shift) = ((CONTROL[0], ""), (Physical::LeftShift, ""));
        let only = |key| [stroke(Some(key), KeyPlace::Elsewhere, false)];
        // A German keyboard has Z in the place of Y.
        assert_eq!(events(&[command, (Physical::Y, "\u{1a}")]), only(Key::Undo));
        assert_eq!(events(&[command, (Physical::Z, "y")]), only(Key::Redo));
        assert_eq!(events(&[command, shift, (Physical::Z, "Z")]), only(Key::Redo));
    }

    #[test]
    fn the_zoom_keys_need_no_character() {
        let presses = [(CONTROL[0], ""), (Physical::Equal, ""), (Physical::Minus, ""), (Physical::Key0, "")];
        let keys = [Key::ZoomIn, Key::ZoomOut, Key::ZoomReset];
        assert_eq!(events(&presses), keys.map(|key| stroke(Some(key), KeyPlace::Elsewhere, false)));
    }

    #[test]
    fn a_shortcut_is_neither_a_key_nor_text() {
        assert_eq!(events(&[(CONTROL[0], ""), (Physical::A, "\u{1}"), (Physical::S, "s")]), []);
        assert_eq!(events(&[(SUPER[0], ""), (Physical::V, "v"), (Physical::Z, "z")]), []);
    }

    #[test]
    fn a_modifier_that_was_released_in_another_window_is_not_held() {
        let mut keyboard = Keyboard::new(false, paste);
        keyboard.set_key_state(CONTROL[0], true);
        keyboard.lose_focus();
        keyboard.set_key_state(Physical::Up, true);
        assert_eq!(keyboard.take_events(), [stroke(Some(Key::Up), KeyPlace::Elsewhere, false)]);
    }
}
