//! Keeps the screen on while the app wants it, where the browser allows.

use connect_it::App;
use wasm_bindgen::prelude::*;

// In `host.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = keepScreenOn)]
    fn keep_screen_on(is_wanted: bool);
}

#[derive(Default)]
pub struct WakeLock {
    is_wanted: bool,
}

impl WakeLock {
    pub fn follow(&mut self, app: &App) {
        if self.is_wanted != app.keeps_screen_on() {
            self.is_wanted = !self.is_wanted;
            keep_screen_on(self.is_wanted);
        }
    }
}
