//! The browser's events, as the app's.

use crate::dom::{Outcome, by_id, document, on, window};
use crate::keys::keystroke;
use crate::tree::node_index;
use crate::{field, fit, is_busy, send, send_at, with_shell};
use connect_it::{Event, Phase};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Element, EventTarget, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

/// A click this soon after a release is that same press.
const CLICK_MILLISECONDS: f64 = 700.0;
/// In CSS pixels, for a wheel that counts in lines.
const LINE: f64 = 20.0;

#[wasm_bindgen]
extern "C" {
    /// A pointer event with its coordinates unrounded.
    type Sample;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    fn x(this: &Sample) -> f32;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    fn y(this: &Sample) -> f32;
    /// Missing on pages that are not served securely.
    #[wasm_bindgen(method, catch, js_name = getCoalescedEvents)]
    fn coalesced(this: &Sample) -> Result<Vec<Sample>, JsValue>;
}

thread_local! {
    static RELEASED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn in_text_field(event: &web_sys::Event) -> bool {
    field::target_of(event).is_some()
}

/// A real pointer always hits the span inside a control. A screen reader's make-believe one is sent to the control itself,
/// and the click that follows stands for it.
fn is_simulated(event: &PointerEvent) -> bool {
    let is_control = |element: Element| element.first_element_child().is_some_and(|child| child.tag_name() == "SPAN");
    event.pointer_type() != "touch" && event.is_trusted() && target(event).is_some_and(is_control)
}

fn pointer(phase: Phase, event: &PointerEvent, root: &Element) {
    let is_first_button = if phase == Phase::Move { event.buttons() & 1 == 1 } else { event.button() == 0 };
    // Releasing the first button while another is held comes as a move.
    let phase = if phase == Phase::Move && event.button() == 0 && !is_first_button { Phase::Up } else { phase };
    if !(is_first_button || matches!(phase, Phase::Up | Phase::Cancel)) || is_simulated(event) || in_text_field(event) {
        return;
    }
    match phase {
        Phase::Down => drop(root.set_pointer_capture(event.pointer_id())),
        Phase::Up => RELEASED_AT.set(event.time_stamp()),
        _ => {}
    }
    let last: &Sample = event.unchecked_ref();
    let passed = if phase == Phase::Move { last.coalesced().unwrap_or_default() } else { Vec::new() };
    for sample in passed.iter().take(passed.len().saturating_sub(1)).chain([last]) {
        send_at(event.time_stamp(), Event::Pointer { id: event.pointer_id(), phase, x: sample.x(), y: sample.y() });
    }
}

fn wheel(event: &WheelEvent, root: &Element) {
    // That is the browser's zoom, also from a pinch on a touchpad.
    if event.ctrl_key() {
        return;
    }
    // Firefox gives pixels only if it is asked for the amount before the unit.
    let amount = event.delta_y();
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_LINE => LINE,
        WheelEvent::DOM_DELTA_PAGE => root.client_height().into(),
        _ => 1.0,
    };
    send_at(event.time_stamp(), Event::Wheel((amount * unit) as f32));
}

fn listen_to_player() -> Outcome {
    let root: Element = by_id("app")?;
    let phases = [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
    ];
    for (name, phase) in phases {
        let captor = root.clone();
        on(&root, name, move |event: PointerEvent| pointer(phase, &event, &captor))?;
    }
    let page = root.clone();
    on(&root, "wheel", move |event: WheelEvent| wheel(&event, &page))?;
    // No long-press menu, selection, double-tap zoom or stolen focus; iOS needs telling besides the style sheet.
    for name in ["contextmenu", "mousedown", "touchend", "gesturestart"] {
        on(&root, name, |event: web_sys::Event| {
            if !in_text_field(&event) && event.cancelable() {
                event.prevent_default();
            }
        })?;
    }
    on(&root, "pointerdown", |_: JsValue| drop(window().focus()))?;
    on(&root, "click", |event: MouseEvent| {
        let is_own = event.detail() == 0 || event.time_stamp() - RELEASED_AT.get() > CLICK_MILLISECONDS;
        if let Some(index) = target(&event).filter(|_| is_own && !in_text_field(&event)).and_then(node_index) {
            send(Event::Activate(index));
        }
    })?;
    on(&root, "focusin", |event: web_sys::Event| {
        if let Some(index) = target(&event).filter(|_| !is_busy()).and_then(node_index) {
            send(Event::Focus(index));
        }
    })?;
    field::listen(&root)?;
    on(&window(), "keydown", |event: KeyboardEvent| {
        if let Some(stroke) = keystroke(&event, in_text_field(&event)) {
            event.prevent_default();
            send_at(event.time_stamp(), Event::Keystroke(stroke));
        }
    })?;
    on(&window(), "paste", |event: ClipboardEvent| {
        if let Some(Ok(text)) =
            event.clipboard_data().filter(|_| !in_text_field(&event)).map(|data| data.get_data("text"))
        {
            send(Event::Paste(text));
        }
    })
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The window's `resize` can come before a turned page has its size, and does not come when only the insets change.
fn watch_size() -> Outcome {
    let observer = web_sys::ResizeObserver::new(Closure::<dyn Fn()>::new(fit).into_js_value().unchecked_ref())?;
    for id in ["app", "insets"] {
        observer.observe(&by_id(id)?);
    }
    Ok(())
}

/// An element one `rem` wide follows the browser's font size.
fn watch_font_size() -> Outcome {
    const USUAL: f64 = 16.0;
    let probe: Element = by_id("font-size")?;
    let measured = probe.clone();
    let tell = move || send(Event::TextScale((measured.get_bounding_client_rect().width() / USUAL) as f32));
    tell();
    web_sys::ResizeObserver::new(Closure::<dyn Fn()>::new(tell).into_js_value().unchecked_ref())?.observe(&probe);
    Ok(())
}

/// A move to another screen changes the ratio without any resize event.
fn watch_pixel_ratio() -> Outcome {
    let query = format!("(resolution: {}dppx)", crate::tree::number_text(window().device_pixel_ratio()));
    let list = window().match_media(&query)?.ok_or("no media queries")?;
    let changed = Closure::once_into_js(|event: web_sys::Event| {
        event.target().inspect(|list| list.unchecked_ref::<web_sys::MediaQueryList>().set_onchange(None));
        fit();
        watch_pixel_ratio()
    });
    list.set_onchange(Some(changed.unchecked_ref()));
    Ok(())
}

fn listen_to_page() -> Outcome {
    const DARK: &str = "(prefers-color-scheme: dark)";
    const STILL: &str = "(prefers-reduced-motion: reduce)";
    const CONTRAST: &str = "(prefers-contrast: more), (forced-colors: active)";
    let system = || {
        send(Event::System { dark: matches(DARK), reduced_motion: matches(STILL) });
        send(Event::MoreContrast(matches(CONTRAST)));
    };
    system();
    for query in [DARK, STILL, CONTRAST] {
        on(&window().match_media(query)?.ok_or("no media queries")?.into(), "change", move |_: JsValue| system())?;
    }

    let locale = || {
        let navigator = window().navigator();
        navigator.language().into_iter().for_each(|tag| send(Event::Locale(tag)));
        send(Event::Languages(navigator.languages().iter().filter_map(|tag| tag.as_string()).collect()));
    };
    locale();
    on(&window(), "languagechange", move |_: JsValue| locale())?;

    const TOUCH: &str = "(pointer: coarse)";
    let can_share = js_sys::Reflect::has(&window().navigator(), &"share".into())?;
    let touch = move || {
        send(Event::Touchscreen(matches(TOUCH)));
        // On a computer the clipboard is handier.
        send(Event::ShareSheet(can_share && matches(TOUCH)));
    };
    touch();
    on(&window().match_media(TOUCH)?.ok_or("no media queries")?.into(), "change", move |_: JsValue| touch())?;

    let returned = |_: JsValue| {
        with_shell(|shell| {
            shell.canvas.lost = true;
            Ok(())
        });
        send(Event::Visible(!document().hidden()));
    };
    let (page, window, canvas): (EventTarget, EventTarget, EventTarget) =
        (document().into(), window().into(), by_id("screen")?);
    for (target, name) in [(&page, "visibilitychange"), (&canvas, "contextrestored")] {
        on(target, name, returned)?;
    }
    on(&window, "pageshow", move |event: web_sys::PageTransitionEvent| {
        if event.persisted() {
            returned(JsValue::NULL);
        }
    })?;
    let plain = [
        ("pagehide", Event::Visible(false)),
        ("focus", Event::Focused(true)),
        ("blur", Event::Focused(false)),
        ("storage", Event::StoreChanged),
    ];
    for (name, event) in plain {
        on(&window, name, move |_: JsValue| {
            if !is_busy() {
                send(event.clone());
            }
        })?;
    }
    if document().hidden() {
        send(Event::Visible(false));
    }
    watch_font_size()?;
    watch_size()?;
    watch_pixel_ratio()
}

pub fn listen() -> Outcome {
    listen_to_player()?;
    listen_to_page()
}
