//! Text for a text field, through minifb's callback, which has the system compose it.

use connect_it::{Event, Key};
use minifb::{InputCallback, Key as Physical};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// What has been typed and not yet taken.
#[derive(Clone, Default)]
pub struct Typed(Rc<RefCell<VecDeque<Key>>>);

impl Typed {
    pub fn next(&self) -> Option<Event> {
        self.0.borrow_mut().pop_front().map(Event::Typed)
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    /// A callback for which no key is held yet.
    pub fn listener(&self) -> Box<dyn InputCallback> {
        Box::new(Listener { typed: self.clone(), held: Vec::new() })
    }
}

struct Listener {
    typed: Typed,
    held: Vec<Physical>,
}

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        use Physical::{LeftAlt, LeftCtrl, LeftSuper, RightAlt, RightCtrl, RightSuper};
        // AltGr is none of these.
        let is_shortcut =
            [LeftAlt, RightAlt, LeftCtrl, RightCtrl, LeftSuper, RightSuper].iter().any(|key| self.held.contains(key));
        let text = char::from_u32(code).filter(|typed| !typed.is_control() && !is_shortcut);
        self.typed.0.borrow_mut().extend(text.map(Key::Char));
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        self.held.retain(|&held| held != key);
        self.held.extend(down.then_some(key));
        if down && key == Physical::Backspace {
            self.typed.0.borrow_mut().push_back(Key::Backspace);
        }
    }
}
