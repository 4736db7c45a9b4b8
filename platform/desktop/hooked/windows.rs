//! Windows: a window procedure in front of minifb's.

use super::keyboard::Keyboard;
use super::mouse::Mouse;
use anyhow::{Result, ensure};
use connect_it::{Event, Phase};
use minifb::Window;
use std::cell::RefCell;
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::HiDpi;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging as messages;

pub const PIXELS_PER_UNIT: u32 = 1;
/// In CSS pixels.
const WHEEL_NOTCH: f32 = 60.0;

struct Hook {
    keyboard: Keyboard,
    mouse: RefCell<Mouse>,
    units: f32,
    on_forced_exit: Box<dyn Fn()>,
}

/// Also declares that the program draws at the real resolution.
pub fn window_units() -> f32 {
    // SAFETY: both take plain values, and neither has a precondition.
    unsafe {
        HiDpi::SetProcessDpiAwarenessContext(HiDpi::DPI_AWARENESS_CONTEXT_SYSTEM_AWARE);
        HiDpi::GetDpiForSystem() as f32 / 96.0
    }
}

pub fn hook(window: &Window, keyboard: Keyboard, units: f32, on_forced_exit: Box<dyn Fn()>) -> Result<()> {
    let handle = window.get_window_handle();
    set_icon(handle, messages::ICON_SMALL, (16.0 * units) as u32);
    set_icon(handle, messages::ICON_BIG, (48.0 * units) as u32);
    let hook: *const Hook = Box::leak(Box::new(Hook { keyboard, mouse: RefCell::default(), units, on_forced_exit }));
    // SAFETY: the window is this thread's, and the hook lives as long as the program.
    ensure!(
        unsafe { SetWindowSubclass(handle, Some(procedure), 0, hook as usize) } != 0,
        "cannot listen to the window"
    );
    Ok(())
}

fn set_icon(window: HWND, kind: u32, side: u32) {
    let rgba = connect_it::icon(side);
    let bgra: Vec<u8> =
        rgba.as_chunks().0.iter().flat_map(|&[red, green, blue, alpha]| [blue, green, red, alpha]).collect();
    let opaque = vec![0; bgra.len()];
    // SAFETY: both bitmaps have at least the bytes that this size needs, and are copied.
    unsafe {
        let icon = messages::CreateIcon(null_mut(), side as i32, side as i32, 1, 32, opaque.as_ptr(), bgra.as_ptr());
        messages::SendMessageW(window, messages::WM_SETICON, kind as WPARAM, icon as LPARAM);
    }
}

impl Hook {
    /// `place` holds two signed 16-bit coordinates, which are negative left of the window and above it.
    fn point(&self, phase: Phase, place: LPARAM) {
        let [x, y] = [place, place >> 16].map(|bits| f32::from(bits as i16) / self.units);
        if let Some(event) = self.mouse.borrow_mut().event(phase, (x, y)) {
            self.keyboard.insert(event);
        }
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    hook: usize,
) -> LRESULT {
    // SAFETY: `hook` is the pointer given above, and the other calls pass on what Windows has passed in.
    unsafe {
        let hook = &*(hook as *const Hook);
        match message {
            messages::WM_LBUTTONDOWN => {
                // So that a release outside the window arrives.
                SetCapture(window);
                hook.point(Phase::Down, long);
            }
            messages::WM_MOUSEMOVE => hook.point(Phase::Move, long),
            messages::WM_LBUTTONUP => {
                hook.point(Phase::Up, long);
                ReleaseCapture();
            }
            messages::WM_CAPTURECHANGED => hook.point(Phase::Cancel, 0),
            messages::WM_MOUSEWHEEL => {
                let notches = f32::from((word >> 16) as i16) / messages::WHEEL_DELTA as f32;
                hook.keyboard.insert(Event::Wheel(-notches * WHEEL_NOTCH));
            }
            // minifb would swallow Alt+F4.
            messages::WM_SYSKEYDOWN => return messages::DefWindowProcW(window, message, word, long),
            messages::WM_ENDSESSION if word != 0 => (hook.on_forced_exit)(),
            _ => {}
        }
        DefSubclassProc(window, message, word, long)
    }
}

pub fn wait_for_input(patience: Duration) {
    let milliseconds = patience.as_micros().div_ceil(1000) as u32;
    // SAFETY: it is given no handles.
    unsafe {
        messages::MsgWaitForMultipleObjectsEx(
            0,
            null(),
            milliseconds,
            messages::QS_ALLINPUT,
            messages::MWMO_INPUTAVAILABLE,
        )
    };
}

pub fn is_focused(window: &mut Window) -> bool {
    window.is_active()
}

pub fn is_visible(window: &Window) -> bool {
    // SAFETY: the handle is that of a window that still exists, or the answer is merely no.
    unsafe { messages::IsIconic(window.get_window_handle()) == 0 }
}
