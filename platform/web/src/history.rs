//! The address and the Back button. The history has at least an entry for each screen above the present one.
//!
//! Surplus entries are left standing. A browser whose history is full drops entries without a word, so stepping back over
//! them unasked could leave the page.

use crate::dom::{Outcome, on, window};
use crate::{send, with_shell};
use connect_it::Event;
use wasm_bindgen::JsValue;

#[derive(Default)]
pub struct History {
    /// The present entry's depth.
    depth: u32,
    /// The app's.
    wanted: u32,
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
    pub fn follow(&mut self, wanted: u32) {
        self.wanted = wanted;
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
    on(&window(), "popstate", |_: JsValue| arrived())
}
