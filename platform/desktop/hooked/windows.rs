//! Windows: a window procedure in front of minifb's.

use super::keyboard::Keyboard;
use super::measures::{self, due_time, fitted};
use super::mouse::Mouse;
use crate::buffer::Buffer;
use crate::callbacks::Callbacks;
use anyhow::{Result, ensure};
use connect_it::{Event, Phase, Viewport};
use minifb::Window;
use std::cell::RefCell;
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HANDLE, HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow};
use windows_sys::Win32::System::Threading::{
    CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, CreateWaitableTimerExW, SetWaitableTimer, TIMER_ALL_ACCESS,
};
use windows_sys::Win32::UI::HiDpi;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging as messages;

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

pub fn viewport(window: &Window, units: f32) -> Viewport {
    measures::viewport(window.get_size(), 1.0, units)
}

/// While an edge is dragged, minifb stretches the last frame.
pub fn has_drawn_past_minifb() -> bool {
    false
}

pub fn show(window: &mut Window, buffer: &Buffer) -> Result<()> {
    buffer.show_whole(window)
}

pub fn pooled<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub fn hook(window: &Window, keyboard: Keyboard, units: f32, callbacks: Callbacks) -> Result<()> {
    let on_forced_exit = callbacks.on_forced_exit;
    let handle = window.get_window_handle();
    fit_to_work_area(handle);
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

/// On a small, dense screen the first size would put the buttons under the taskbar.
fn fit_to_work_area(window: HWND) {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    let mut frame = RECT::default();
    // SAFETY: both structures outlive the calls that fill them, and the monitor's has its size set.
    unsafe {
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        if GetMonitorInfoW(nearest, &mut monitor) != 0 && messages::GetWindowRect(window, &mut frame) != 0 {
            let work = monitor.rcWork;
            let (x, width) = fitted((frame.left, frame.right), (work.left, work.right));
            let (y, height) = fitted((frame.top, frame.bottom), (work.top, work.bottom));
            messages::SetWindowPos(window, null_mut(), x, y, width, height, messages::SWP_NOZORDER);
        }
    }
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

thread_local! {
    /// A wait's own timeout is rounded up to the system's tick of 15.6 ms, which would halve the frame rate. Null before
    /// Windows 10 of 2018.
    // SAFETY: it is given neither attributes nor a name.
    static TIMER: HANDLE = unsafe {
        CreateWaitableTimerExW(null(), null(), CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS)
    };
}

pub fn wait_for_input(patience: Duration) {
    let (timer, milliseconds) = (TIMER.with(|timer| *timer), patience.as_micros().div_ceil(1000) as u32);
    // SAFETY: the timer is never closed. Setting a null one fails, and then the wait is given no handle.
    unsafe {
        let timers = u32::from(SetWaitableTimer(timer, &due_time(patience), 0, None, null(), 0) != 0);
        let (wake, flags) = (messages::QS_ALLINPUT, messages::MWMO_INPUTAVAILABLE);
        messages::MsgWaitForMultipleObjectsEx(timers, &timer, milliseconds, wake, flags);
    }
}

pub fn is_focused(window: &mut Window) -> bool {
    window.is_active()
}

pub fn is_visible(window: &Window) -> bool {
    // SAFETY: the handle is that of a window that still exists, or the answer is merely no.
    unsafe { messages::IsIconic(window.get_window_handle()) == 0 }
}
