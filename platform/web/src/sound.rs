//! The app's sounds, through Web Audio.

use crate::dom::{Outcome, on, window};
use crate::{is_busy, send, with_shell};
use connect_it::{App, Event, ShellText, Sound};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// After so many strokes in silence the player is asked for a tap.
const SILENT_STROKES: u32 = 3;

// In `sound.js` and `host.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = prepareAudio)]
    fn prepare_audio();
    #[wasm_bindgen(js_name = wakeAudio)]
    fn wake_audio();
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32, gain: f32);
    #[wasm_bindgen(js_name = fadeOutAudio)]
    fn fade_out_audio();
    #[wasm_bindgen(js_name = hasHadGesture)]
    fn has_had_gesture() -> bool;
}

pub fn prepare(app: &App) {
    if app.is_sound_on() {
        prepare_audio();
    }
}

pub fn play(app: &mut App) {
    for sound in app.sounds() {
        play_sound(&sound.samples, Sound::RATE, sound.gain);
    }
}

/// After each event, since a hidden page gets no frame.
pub fn fade_out_if_inaudible(app: &App) {
    if !app.is_audible() {
        fade_out_audio();
    }
}

fn is_audible() -> bool {
    !is_busy() && with_shell(|shell| Ok(shell.app.is_audible()))
}

/// Safari starts audio only during one of these events, and most sounds come later, with a frame.
pub fn listen() -> Outcome {
    for name in ["pointerup", "touchend", "click", "keydown"] {
        on(&window(), name, |_: JsValue| {
            if is_audible() {
                wake_audio();
            }
        })?;
    }
    // A swipe or a drag does not count there, and a game can be played with nothing else.
    let strokes = Cell::new(0);
    on(&window(), "pointerup", move |_: JsValue| {
        if !has_had_gesture() && is_audible() && strokes.replace(strokes.get() + 1) + 1 == SILENT_STROKES {
            send(Event::Tell(ShellText::TapForSound));
        }
    })
}
