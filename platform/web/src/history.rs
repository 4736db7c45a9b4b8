//! The address and the Back button. The history has at least an entry for each screen above the present one.
//!
//! Surplus entries are left standing. A browser whose history is full drops entries without a word, so stepping back over
//! them unasked could leave the page.
//!
//! Entries are added only just after a gesture. Back skips others, in Safari and in Chrome, and so leaves the page.

use crate::dom::{Outcome, on, window};
use crate::{now, send, with_shell};
use connect_it::Event;
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

/// Browsers credit a gesture for five seconds or more.
const GESTURE_MILLISECONDS: f64 = 4000.0;

#[wasm_bindgen]
extern "C" {
    /// In `host.js`.
    #[wasm_bindgen(js_name = hasRecentGesture)]
    fn has_recent_gesture() -> bool;
}

#[derive(Default)]
pub struct History {
    /// The present entry's depth.
    depth: u32,
    /// The app's.
    wanted: u32,
    /// When the player last did something, unless Back has been used since.
    pub gesture_at: Option<f64>,
}

/// The page's address without its fragment.
pub fn address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

fn entry_depth() -> Option<u32> {
    window().history().ok()?.state().ok()?.as_f64().map(|depth| depth as u32)
}

impl History {
    /// A browser that refuses, as it does in a sandboxed frame or when asked too often, only loses the Back button.
    pub fn follow(&mut self, wanted: u32, is_moving: bool) {
        let is_new = std::mem::replace(&mut self.wanted, wanted) != wanted;
        let Some(gesture_at) = self.gesture_at.filter(|_| self.depth < wanted) else { return };
        let waited = now() - gesture_at;
        // An entry takes a frame's time, so one that is only being caught up on waits for the first move to end.
        let can_wait = is_moving && !is_new && waited < GESTURE_MILLISECONDS / 2.0;
        if can_wait || waited > GESTURE_MILLISECONDS || !has_recent_gesture() {
            return;
        }
        let push = |depth: u32| window().history().and_then(|history| history.push_state(&JsValue::from(depth), ""));
        while self.depth < wanted && push(self.depth + 1).is_ok() {
            self.depth += 1;
        }
    }
}

/// Takes a link out of the address, so that a reload resumes, and marks the entry as being of this `depth`.
fn take_link(depth: u32) {
    let link = window().location().hash().unwrap_or_default();
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::from(depth), "", Some(&address())));
    if !link.is_empty() {
        send(Event::Link(link));
    }
}

fn arrived() {
    let (before, depth, screens_above) = with_shell(|shell| {
        let (before, history) = (shell.history.depth, &mut shell.history);
        // A link followed while the page is open makes a new entry, after the present one.
        history.depth = entry_depth().unwrap_or(before + 1);
        history.gesture_at = None;
        Ok((before, history.depth, history.wanted))
    });
    take_link(depth);
    if depth < before && screens_above == 0 {
        // Back on the home screen means leaving, but has only reached a surplus entry.
        let _ = window().history().and_then(|history| history.back());
    } else {
        (depth..before).for_each(|_| send(Event::Back));
    }
}

pub fn listen() -> Outcome {
    let depth = entry_depth().unwrap_or(0);
    with_shell(|shell| {
        shell.history.depth = depth;
        Ok(())
    });
    take_link(depth);
    // Escape is no gesture to a browser, and a touch is one only when it ends.
    for name in ["pointerup", "keydown", "click"] {
        on(&window(), name, |event: web_sys::Event| {
            if event.is_trusted() && event.dyn_ref::<KeyboardEvent>().is_none_or(|event| event.key() != "Escape") {
                with_shell(|shell| {
                    shell.history.gesture_at = Some(now());
                    shell.history.follow(shell.history.wanted, shell.frame_requested);
                    Ok(())
                });
            }
        })?;
    }
    on(&window(), "popstate", |_: JsValue| arrived())
}
