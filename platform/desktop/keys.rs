//! What a key means together with the modifiers that are held.

use connect_it::{Event, Key, KeyPlace, Keystroke};

#[derive(Clone, Copy)]
pub struct Modifiers {
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub command: bool,
    /// Alt, AltGr or any other that is neither of those nor a lock.
    pub other: bool,
}

/// A shortcut that is not the app's own is the system's, and gives nothing.
pub fn event(mut stroke: Keystroke, held: Modifiers, paste: fn() -> Event) -> Option<Event> {
    if held.other {
        return None;
    }
    if held.command {
        return match stroke.letter() {
            Some('v') => (!stroke.repeats).then(paste),
            _ => zoom(stroke).or(stroke.with_command(held.shift)).map(Event::Keystroke),
        };
    }
    if held.shift && stroke.key == Some(Key::Tab) {
        stroke.key = Some(Key::BackTab);
    }
    Some(Event::Keystroke(stroke))
}

fn zoom(stroke: Keystroke) -> Option<Keystroke> {
    let key = match (stroke.key, stroke.place) {
        (Some(Key::Char('+' | '=')), _) => Key::ZoomIn,
        (Some(Key::Char('-')), _) => Key::ZoomOut,
        // A French keyboard has 0 above à.
        (Some(Key::Char('0' | 'à')), _) | (_, KeyPlace::Pad('0')) => Key::ZoomReset,
        _ => return None,
    };
    Some(Keystroke::new(Some(key), KeyPlace::Elsewhere, stroke.repeats))
}
