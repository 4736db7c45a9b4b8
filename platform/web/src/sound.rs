//! The app's sounds, through Web Audio.

use crate::dom::{Outcome, on, window};
use crate::{is_busy, with_shell};
use connect_it::{App, Sound};
use wasm_bindgen::prelude::*;

// In `sound.js`.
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

/// Safari starts audio only during one of these events, and most sounds come later, with a frame.
pub fn listen() -> Outcome {
    for name in ["pointerup", "touchend", "click", "keydown"] {
        on(&window(), name, |_: JsValue| {
            if !is_busy() && with_shell(|shell| Ok(shell.app.is_audible())) {
                wake_audio();
            }
        })?;
    }
    Ok(())
}
