//! The browser's keys, as the app's.

use crate::dom::window;
use connect_it::{Key, KeyPlace, Keystroke};
use web_sys::KeyboardEvent;

fn place(code: &str) -> KeyPlace {
    let after = |prefix: &str| code.strip_prefix(prefix)?.parse::<char>().ok();
    match (after("Key"), after("Numpad")) {
        (Some(letter), _) => KeyPlace::Letter(letter.to_ascii_lowercase()),
        (_, Some(digit)) => KeyPlace::Pad(digit),
        _ if matches!(code, "" | "Unidentified") => KeyPlace::Unknown,
        _ => KeyPlace::Elsewhere,
    }
}

/// Tab is left to the browser, which moves through the accessibility tree and on out of the page.
fn key(name: &str) -> Option<Key> {
    match name {
        "ArrowUp" => Some(Key::Up),
        "ArrowDown" => Some(Key::Down),
        "ArrowLeft" => Some(Key::Left),
        "ArrowRight" => Some(Key::Right),
        "PageUp" => Some(Key::PageUp),
        "PageDown" => Some(Key::PageDown),
        "Home" => Some(Key::Home),
        "End" => Some(Key::End),
        "Enter" => Some(Key::Enter),
        "Escape" => Some(Key::Escape),
        "Backspace" => Some(Key::Backspace),
        _ => name.parse().ok().map(Key::Char),
    }
}

fn is_apple() -> bool {
    window().navigator().platform().is_ok_and(|name| name.starts_with("Mac") || name.starts_with("iP"))
}

/// `None` for what is the browser's, the system's or the text field's.
pub fn keystroke(event: &KeyboardEvent, in_text_field: bool) -> Option<Keystroke> {
    // Safari ends a composition before the Enter that confirms it, and marks that key by its code alone.
    let is_composing = event.is_composing() || event.key_code() == 229;
    if event.alt_key() || event.get_modifier_state("AltGraph") || is_composing {
        return None;
    }
    let stroke = Keystroke::new(key(&event.key()), place(&event.code()), event.repeat());
    if event.ctrl_key() || event.meta_key() {
        let is_system_key = if is_apple() { event.ctrl_key() } else { event.meta_key() };
        return stroke.with_command(event.shift_key()).filter(|_| !is_system_key && !in_text_field);
    }
    let is_ours = match in_text_field {
        // The space that opened the field may still be held.
        true if stroke.key == Some(Key::Char(' ')) => stroke.repeats,
        true => matches!(stroke.key, Some(Key::Up | Key::Down | Key::Enter | Key::Escape)),
        false => stroke.key.is_some() || matches!(stroke.place, KeyPlace::Letter(_) | KeyPlace::Pad(_)),
    };
    is_ours.then_some(stroke)
}
