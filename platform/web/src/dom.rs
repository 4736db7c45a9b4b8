//! Short forms of what the other modules ask of the DOM.

use wasm_bindgen::prelude::*;
use web_sys::{Document, EventTarget, Window};

pub type Outcome<T = ()> = Result<T, JsValue>;

thread_local! {
    static WINDOW: Window = js_sys::global().unchecked_into();
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap()
}

pub fn by_id<T: JsCast>(id: &str) -> Outcome<T> {
    Ok(document().get_element_by_id(id).ok_or("the page lacks an element")?.unchecked_into())
}

/// For as long as the page lives.
pub fn on<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) -> Outcome {
    let closure = Closure::<dyn Fn(JsValue)>::wrap(Box::new(move |event: JsValue| handler(event.unchecked_into())));
    target.add_event_listener_with_callback(name, closure.into_js_value().unchecked_ref())
}

/// Gives the timer's id.
pub fn after(milliseconds: i32, work: fn()) -> Outcome<i32> {
    let callback = Closure::once_into_js(work);
    window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), milliseconds)
}
