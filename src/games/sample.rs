//! The games in small, to try a look on.

use super::{connect_it, fifteen};
use crate::basics::timing::Times;
use crate::drawing::shape::Align;
use crate::ui::fonts::{HEADING, TITLE};
use crate::ui::scene::Scene;
use crate::ui::widgets::RADIUS;
use crate::words::text;

const PADDING: f32 = 10.0;

pub fn duration(times: Times) -> f32 {
    connect_it::sample::duration(times).max(fifteen::sample::duration(times))
}

/// Fills the scene with the moment so far into its moves. Once they are over, it is at rest.
pub fn show(scene: &mut Scene, milliseconds: f32) {
    let theme = scene.theme;
    scene.fill(scene.area, RADIUS, theme.background);
    let mut rest = scene.area.inset(PADDING, PADDING);
    connect_it::sample::show(scene, rest.cut_left(rest.height), milliseconds);
    rest.cut_left(PADDING);
    fifteen::sample::show(scene, rest.cut_bottom(rest.width), milliseconds);
    scene.lettering(&scene.words(&text!(colour_text)), rest.cut_top(34.0).center(), Align::Optical, TITLE, theme.ink);
    scene.lettering(
        &scene.words(&text!(colour_accent)),
        rest.cut_top(24.0).center(),
        Align::Optical,
        HEADING,
        theme.accent,
    );
}
