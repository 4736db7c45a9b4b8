//! The address and the Back button. The history has an entry for each screen above the present one.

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
    /// Whether a jump that we asked for is still on its way.
    travelling: bool,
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
        if self.depth == wanted || self.travelling {
            return;
        }
        let Ok(history) = window().history() else { return };
        while self.depth < wanted && history.push_state(&JsValue::from(self.depth + 1), "").is_ok() {
            self.depth += 1;
        }
        if self.depth > wanted {
            self.travelling = history.go_with_delta(wanted as i32 - self.depth as i32).is_ok();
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
    let steps_back = with_shell(|shell| {
        let history = &mut shell.history;
        // A link followed while the page is open makes a new entry, after the present one.
        let (before, ours) = (history.depth, std::mem::take(&mut history.travelling));
        history.depth = entry_depth().unwrap_or(before + 1);
        let steps_back = if ours { 0 } else { before.min(history.wanted).saturating_sub(history.depth) };
        shell.request_frame()?;
        Ok(steps_back)
    });
    (0..steps_back).for_each(|_| send(Event::Back));
    take_link(with_shell(|shell| Ok(shell.history.depth)));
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
