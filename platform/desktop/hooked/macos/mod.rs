//! macOS: a monitor of the application's events, beside minifb's window.

mod live_resize;

use super::keyboard::Keyboard;
use super::mouse::Mouse;
use crate::buffer::Buffer;
use crate::callbacks::Callbacks;
use anyhow::{Context, Result};
use block2::RcBlock;
use connect_it::{Event, Phase, Viewport};
use live_resize::Cover;
use minifb::Window;
use objc2::rc::{Retained, autoreleasepool};
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_app_kit::{
    NSApplication, NSApplicationWillTerminateNotification, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType,
    NSWindow,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSNotification, NSNotificationCenter};
use std::cell::{OnceCell, RefCell};
use std::ptr::NonNull;
use std::time::Duration;

/// In CSS pixels, for a wheel that counts in lines.
const LINE: f32 = 20.0;

thread_local! {
    static COVER: OnceCell<Cover> = const { OnceCell::new() };
}

pub fn window_units() -> f32 {
    1.0
}

fn native(window: &Window) -> Option<Retained<NSWindow>> {
    // SAFETY: minifb's handle is its `NSWindow`, which it does not release on closing.
    unsafe { Retained::retain(window.get_window_handle().cast()) }
}

/// The density is that of the screen that the window is on now.
fn viewport_of(window: &NSWindow, points: (usize, usize)) -> Viewport {
    super::measures::viewport(points, window.backingScaleFactor() as f32, 1.0)
}

pub fn viewport(window: &Window, _: f32) -> Viewport {
    native(window).map_or(Viewport::new(0, 0, 1.0), |native| viewport_of(&native, window.get_size()))
}

/// Whether the cover has shown frames since the last call, so that minifb's picture is out of date.
pub fn has_drawn_past_minifb() -> bool {
    COVER.with(|cover| cover.get().is_some_and(|cover| cover.has_news.take()))
}

pub fn show(window: &mut Window, buffer: &Buffer) -> Result<()> {
    buffer.show_whole(window)?;
    COVER.with(|cover| cover.get().map(Cover::remove_if_outdated));
    Ok(())
}

/// What AppKit and Metal leave to be released later would otherwise pile up for as long as the program runs.
pub fn pooled<T>(work: impl FnOnce() -> T) -> T {
    autoreleasepool(|_| work())
}

fn hear(event: &NSEvent, window: &NSWindow, mouse: &mut Mouse) -> Option<Event> {
    event.window(window.mtm()).filter(|target| **target == *window)?;
    let phase = match event.r#type() {
        NSEventType::LeftMouseDown => Phase::Down,
        NSEventType::LeftMouseDragged => Phase::Move,
        NSEventType::LeftMouseUp => Phase::Up,
        NSEventType::ScrollWheel => {
            let unit = if event.hasPreciseScrollingDeltas() { 1.0 } else { LINE };
            return Some(Event::Wheel(-event.scrollingDeltaY() as f32 * unit));
        }
        _ => return None,
    };
    // Its origin is the bottom left corner, and the title bar lies above the content.
    let (at, content) = (event.locationInWindow(), window.contentLayoutRect().size);
    let y = content.height - at.y;
    if phase == Phase::Down && y < 0.0 { None } else { mouse.event(phase, (at.x as f32, y as f32)) }
}

fn is_close(event: &NSEvent) -> bool {
    event.r#type() == NSEventType::KeyDown
        && event.modifierFlags().contains(NSEventModifierFlags::Command)
        && event.charactersIgnoringModifiers().is_some_and(|text| text.to_string() == "w")
}

pub fn hook(window: &Window, keyboard: Keyboard, _: f32, callbacks: Callbacks) -> Result<()> {
    let Callbacks { on_forced_exit, draw_whole } = callbacks;
    let (window, mouse) = (native(window).context("cannot listen to the window")?, RefCell::new(Mouse::default()));
    COVER.with(|cover| _ = cover.set(Cover::attach(&window, draw_whole)));
    let monitor = RcBlock::new(move |pointer: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive during the call.
        let event = unsafe { pointer.as_ref() };
        if is_close(event) {
            window.performClose(None);
        } else if let Some(heard) = hear(event, &window, &mut mouse.borrow_mut()) {
            keyboard.insert(heard);
        }
        pointer.as_ptr()
    });
    let buttons = NSEventMask::LeftMouseDown | NSEventMask::LeftMouseDragged | NSEventMask::LeftMouseUp;
    // Cmd+Q ends the process from within minifb's update.
    let ending = RcBlock::new(move |_: NonNull<NSNotification>| on_forced_exit());
    // SAFETY: the monitor returns the event that it got, and both blocks are called on this, the main thread.
    let tokens = unsafe {
        let mask = buttons | NSEventMask::ScrollWheel | NSEventMask::KeyDown;
        let (center, name) = (NSNotificationCenter::defaultCenter(), Some(NSApplicationWillTerminateNotification));
        (
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &monitor),
            center.addObserverForName_object_queue_usingBlock(name, None, None, &ending),
        )
    };
    // They listen for as long as the program runs.
    std::mem::forget(tokens);
    Ok(())
}

fn application() -> Option<Retained<NSApplication>> {
    MainThreadMarker::new().map(NSApplication::sharedApplication)
}

/// The event stays in the queue, for minifb.
pub fn wait_for_input(patience: Duration) {
    let until = NSDate::dateWithTimeIntervalSinceNow(patience.as_secs_f64());
    // SAFETY: Foundation defines this constant.
    let mode = unsafe { NSDefaultRunLoopMode };
    if let Some(application) = application() {
        application.nextEventMatchingMask_untilDate_inMode_dequeue(NSEventMask::Any, Some(&until), mode, false);
    }
}

/// minifb's own flag is set by losing the focus as well as by getting it.
pub fn is_focused(window: &mut Window) -> bool {
    native(window).is_some_and(|window| window.isKeyWindow())
}

/// Not while it is minimised, or hidden with Cmd+H.
pub fn is_visible(window: &Window) -> bool {
    native(window).is_some_and(|window| window.isVisible())
}
