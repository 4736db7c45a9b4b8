//! Windows and macOS: minifb's window and keys, with hooks into the system for what minifb loses or gets wrong.

mod keyboard;
mod measures;
mod mouse;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos/mod.rs")]
mod system;

use crate::buffer::Buffer;
use crate::callbacks::Callbacks;
use anyhow::Result;
use connect_it::{Event, PixelRect, Viewport};
use keyboard::Keyboard;
use minifb::Window;
use std::time::Duration;

/// The store tells of its troubles only when asked.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub struct Screen {
    units: f32,
    focused: bool,
    visible: bool,
    keyboard: Keyboard,
}

impl Screen {
    pub fn connect() -> Result<Screen> {
        let keyboard = Keyboard::new(cfg!(target_os = "macos"), crate::requests::paste);
        Ok(Screen { units: system::window_units(), focused: true, visible: true, keyboard })
    }

    /// minifb's units to a CSS pixel.
    pub fn window_units(&self) -> f32 {
        self.units
    }

    pub fn attach(&mut self, window: &mut Window, callbacks: Callbacks) -> Result<()> {
        window.set_input_callback(Box::new(self.keyboard.clone()));
        // On a Mac minifb discards any frame that comes before its first update.
        window.update();
        system::hook(window, self.keyboard.clone(), self.units, callbacks)
    }

    pub fn viewport(&self, window: &Window) -> Viewport {
        system::pooled(|| system::viewport(window, self.units))
    }

    /// Waits for input, but no longer than `patience`, and gives all there is in order.
    pub fn wait(&mut self, window: &mut Window, _: &Buffer, patience: Duration) -> Result<Vec<Event>> {
        Ok(system::pooled(|| self.gather_events(window, patience)))
    }

    fn gather_events(&mut self, window: &mut Window, patience: Duration) -> Vec<Event> {
        // Showing a frame lets input in too.
        let mut events = self.keyboard.take_events();
        if events.is_empty() {
            system::wait_for_input(patience.min(LONGEST_WAIT));
        }
        window.update();
        events.extend(self.keyboard.take_events());
        // Also if the window has come back to the size that it had.
        events.extend(system::has_drawn_past_minifb().then(|| Event::Resize(self.viewport(window))));

        let (focused, visible) = (system::is_focused(window), system::is_visible(window));
        events.extend((std::mem::replace(&mut self.focused, focused) != focused).then_some(Event::Focused(focused)));
        events.extend((std::mem::replace(&mut self.visible, visible) != visible).then_some(Event::Visible(visible)));
        if events.contains(&Event::Focused(false)) {
            self.keyboard.lose_focus();
        }
        events
    }

    pub fn show(&mut self, window: &mut Window, buffer: &Buffer, damage: &[PixelRect]) -> Result<()> {
        if damage.is_empty() { Ok(()) } else { system::pooled(|| system::show(window, buffer)) }
    }
}
