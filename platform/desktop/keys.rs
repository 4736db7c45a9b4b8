//! Keys come through minifb's callback, which misses none and keeps their order.

use connect_it::{Event, Key};
use minifb::{InputCallback, Key as Physical};
use std::sync::mpsc::Sender;

pub struct Keys {
    events: Sender<Event>,
    shift: bool,
    /// Control, or Command on a Mac.
    command: bool,
}

impl Keys {
    pub fn new(events: Sender<Event>) -> Box<Keys> {
        Box::new(Keys { events, shift: false, command: false })
    }
}

impl InputCallback for Keys {
    fn add_char(&mut self, code: u32) {
        // A Mac gives function and arrow keys as characters of this private range.
        let is_text = |c: &char| !c.is_control() && !('\u{f700}'..='\u{f8ff}').contains(c);
        if let Some(typed) = char::from_u32(code).filter(is_text) {
            let _ = self.events.send(Event::Key(Key::Char(typed)));
        }
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        let event = match key {
            Physical::LeftShift | Physical::RightShift => return self.shift = down,
            Physical::LeftCtrl | Physical::RightCtrl | Physical::LeftSuper | Physical::RightSuper => {
                return self.command = down;
            }
            _ if !down => return,
            Physical::V if self.command => {
                match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
                    Ok(text) => Event::Paste(text),
                    Err(_) => Event::Notice("The clipboard holds no text.".into()),
                }
            }
            Physical::Up => Event::Key(Key::Up),
            Physical::Down => Event::Key(Key::Down),
            Physical::Left => Event::Key(Key::Left),
            Physical::Right => Event::Key(Key::Right),
            Physical::Enter | Physical::NumPadEnter => Event::Key(Key::Enter),
            Physical::Escape => Event::Key(Key::Escape),
            Physical::Backspace => Event::Key(Key::Backspace),
            Physical::Tab => Event::Key(if self.shift { Key::BackTab } else { Key::Tab }),
            _ => return,
        };
        let _ = self.events.send(event);
    }
}
