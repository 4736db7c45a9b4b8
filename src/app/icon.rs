//! The app's icon: three joined discs, and the one they make.

use crate::basics::geometry::{point, rect};
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, WHITE};
use crate::render::Renderer;
use crate::ui::scene::Scene;
use crate::ui::theme::WARM;

/// The icon as opaque RGBA rows, `side` pixels square. Its middle survives any mask that a launcher puts on it.
pub fn icon(side: u32) -> Vec<u8> {
    let theme = &WARM;
    let mut scene = Scene::new(theme, rect(0.0, 0.0, 100.0, 100.0));
    let chain = [point(32.0, 32.0), point(32.0, 68.0), point(68.0, 32.0)];
    for pair in chain.windows(2) {
        scene.line(pair[0], pair[1], 7.0, theme.tile(3));
    }
    let discs = chain.map(|center| (center, 3, "8")).into_iter().chain([(point(68.0, 68.0), 4, "16")]);
    for (center, exponent, label) in discs {
        scene.disc(center, 29.0, theme.tile(exponent));
        scene.lettering(label, center, Align::Optical, Font::bold(17.0), WHITE);
    }
    let mut renderer = Renderer::default();
    renderer.resize(side, side);
    renderer.update(theme.background, &scene.shapes, side as f32 / 100.0);
    renderer.pixels()
}
