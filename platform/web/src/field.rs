//! The text field, which is the browser's own with its text, caret and selection. The app draws only its frame.

use crate::dom::{Outcome, on};
use crate::{is_busy, send};
use connect_it::Event;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

const COMPOSING: &str = "data-composing";

pub fn target_of(event: &web_sys::Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}

pub fn listen(root: &Element) -> Outcome {
    for (name, composing) in [("compositionstart", Some(true)), ("compositionend", Some(false)), ("input", None)] {
        on(root, name, move |event: web_sys::Event| {
            // Removing the field ends its composition.
            let Some(field) = target_of(&event).filter(|_| !is_busy()) else { return };
            if let Some(composing) = composing {
                let _ = field.toggle_attribute_with_force(COMPOSING, composing);
            }
            send(Event::Text(field.value()));
        })?;
    }
    Ok(())
}

/// Makes it hold what the app has made of its text, unless that would interrupt an input method.
pub fn correct(field: &HtmlInputElement, text: &str) -> Outcome {
    let typed = field.value();
    if typed == text || field.has_attribute(COMPOSING) {
        return Ok(());
    }
    // The app changes only what has just been put in, which lies before the caret.
    let length = |text: &str| text.encode_utf16().count() as u32;
    let after = field.selection_end()?.map_or(0, |caret| length(&typed).saturating_sub(caret));
    let caret = length(text).saturating_sub(after);
    field.set_value(text);
    field.set_selection_range(caret, caret)
}
