//! What the benchmark and the tests of layout need of an app. Not a stable interface.

use super::App;
use super::view::View;
use crate::drawing::extent::{DrawnText, visible_texts};
use crate::render::plain;
use crate::words::Language;

#[doc(hidden)]
impl App {
    /// The last frame's scene, painted whole with plain path fills.
    pub fn paint_plainly(&self, pixels: &mut [u8]) {
        let View { layout, scene, .. } = &self.view;
        plain::paint(pixels, layout.pixels, scene.theme.background, &scene.shapes, layout.scale);
    }

    pub fn texts(&self) -> Vec<DrawnText> {
        visible_texts(&self.view.scene.shapes, self.view.layout.zoom)
    }

    /// Until `set_language`.
    pub fn use_pseudo_language(&mut self) {
        self.preferences.language_of_visit = Some(Language::PSEUDO);
    }
}
