//! Windows and macOS, where minifb can only be polled. A click that starts and ends between two polls is missed.

mod keyboard;

use crate::buffer::Buffer;
use anyhow::Result;
use connect_it::{Event, Phase, PixelRect, Viewport};
use keyboard::Keyboard;
use minifb::{MouseButton, MouseMode, Window};
use std::time::Duration;

const POLL_FOCUSED: Duration = Duration::from_millis(4);
const POLL_UNFOCUSED: Duration = Duration::from_millis(40);

#[cfg(windows)]
mod system {
    use windows_sys::Win32::UI::HiDpi;
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetAsyncKeyState, VK_LBUTTON, VK_RBUTTON};

    pub const PIXELS_PER_UNIT: u32 = 1;
    /// In CSS pixels. minifb gives 12 for a notch.
    pub const WHEEL_UNIT: f32 = 5.0;

    /// Also declares that the program draws at the real resolution.
    pub fn window_units() -> f32 {
        // SAFETY: both take plain values, and neither has a precondition.
        unsafe {
            HiDpi::SetProcessDpiAwarenessContext(HiDpi::DPI_AWARENESS_CONTEXT_SYSTEM_AWARE);
            HiDpi::GetDpiForSystem() as f32 / 96.0
        }
    }

    /// minifb misses a release outside the window. Either button will do, since they may be swapped.
    pub fn may_be_held() -> bool {
        // SAFETY: it takes a plain value and has no precondition.
        [VK_LBUTTON, VK_RBUTTON].into_iter().any(|button| unsafe { GetAsyncKeyState(button.into()) } < 0)
    }
}

#[cfg(not(windows))]
mod system {
    /// minifb counts in points and does not tell the screen's density, so frames are drawn for Retina and scaled to fit.
    pub const PIXELS_PER_UNIT: u32 = 2;
    /// In CSS pixels. minifb gives the system's lines.
    pub const WHEEL_UNIT: f32 = 10.0;

    pub fn window_units() -> f32 {
        1.0
    }

    pub fn may_be_held() -> bool {
        true
    }
}

/// minifb forgets a turn at its next update.
fn wheel(window: &Window) -> Option<Event> {
    window.get_scroll_wheel().map(|(_, up)| Event::Wheel(-up * system::WHEEL_UNIT))
}

pub struct Screen {
    units: f32,
    /// Where the pointer was last seen, while it is down.
    held_at: Option<(f32, f32)>,
    focused: bool,
    visible: bool,
    keyboard: Keyboard,
    /// A turn of the wheel that came in while a frame was shown.
    turned: Option<Event>,
}

impl Screen {
    pub fn connect() -> Result<Screen> {
        Ok(Screen {
            units: system::window_units(),
            held_at: None,
            focused: true,
            visible: true,
            keyboard: Keyboard::default(),
            turned: None,
        })
    }

    /// minifb's units to a CSS pixel.
    pub fn window_units(&self) -> f32 {
        self.units
    }

    pub fn attach(&mut self, window: &mut Window) -> Result<()> {
        window.set_input_callback(Box::new(self.keyboard.clone()));
        Ok(())
    }

    pub fn viewport(&self, window: &Window) -> Viewport {
        let ((width, height), factor) = (window.get_size(), system::PIXELS_PER_UNIT);
        Viewport::new(width as u32 * factor, height as u32 * factor, self.units * factor as f32)
    }

    /// Waits for the next poll, but no longer than `patience`, and gives what has changed.
    pub fn wait(&mut self, window: &mut Window, _: &Buffer, patience: Duration) -> Result<Vec<Event>> {
        std::thread::sleep(patience.min(if self.focused { POLL_FOCUSED } else { POLL_UNFOCUSED }));
        window.update();
        let mut events = self.keyboard.take_events();
        events.extend(self.turned.take().into_iter().chain(wheel(window)));

        // minifb has this the wrong way round on macOS. Windows gives a minimised window no size.
        let (focused, visible) = (window.is_active() != cfg!(target_os = "macos"), window.get_size().0 > 0);
        events.extend((std::mem::replace(&mut self.focused, focused) != focused).then_some(Event::Focused(focused)));
        events.extend((std::mem::replace(&mut self.visible, visible) != visible).then_some(Event::Visible(visible)));
        if events.contains(&Event::Focused(false)) {
            self.keyboard.lose_focus();
        }

        let at = window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| (x / self.units, y / self.units));
        let held_at = at.filter(|_| window.get_mouse_down(MouseButton::Left) && system::may_be_held());
        let change = match (std::mem::replace(&mut self.held_at, held_at), held_at) {
            (None, Some(at)) => Some((Phase::Down, at)),
            (Some(before), Some(at)) if before != at => Some((Phase::Move, at)),
            (Some(before), None) => Some((Phase::Up, at.unwrap_or(before))),
            _ => None,
        };
        events.extend(change.map(|(phase, (x, y))| Event::Pointer { id: 0, phase, x, y }));
        Ok(events)
    }

    pub fn show(&mut self, window: &mut Window, buffer: &Buffer, damage: &[PixelRect]) -> Result<()> {
        if !damage.is_empty() {
            buffer.show_whole(window)?;
            self.turned = wheel(window);
        }
        Ok(())
    }
}
