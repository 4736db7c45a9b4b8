//! The benchmark's way in: replays onto the page's own canvases.

use crate::{canvas, now};
use connect_it::bench::replay::{METHODS, Replay};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Run(Replay);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(recording: &str, method: usize) -> Run {
        Run(Replay::new(recording, METHODS[method]))
    }

    /// Returns whether there is more.
    pub fn step(&mut self) -> bool {
        let time = now();
        self.0.step(&now, &mut |area, pixels| canvas::upload(area, pixels, time))
    }

    pub fn milliseconds(&self) -> Vec<f64> {
        self.0.frames.iter().map(|frame| frame.0).collect()
    }
}
