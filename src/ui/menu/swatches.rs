//! Colours to choose one from, in as many columns as fit.

use crate::basics::geometry::{Rect, point, rect};
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::fonts::SMALL;
use crate::ui::scene::Scene;
use crate::ui::widgets::LEAST_TEXT;
use crate::words::{Language, Text};

const LEAST_WIDTH: f32 = 84.0;
const HEIGHT: f32 = 62.0;
const GAP: f32 = 6.0;
const PADDING: f32 = 3.0;
const DISC: f32 = 28.0;

pub struct Swatch {
    pub name: Text,
    pub color: Color,
    pub action: Action,
}

fn columns(swatches: &[Swatch], width: f32, language: Language) -> usize {
    let need = |swatch: &Swatch| SMALL.sized(LEAST_TEXT).width(&language.words(&swatch.name)) + 2.0 * PADDING;
    let least = swatches.iter().map(need).fold(LEAST_WIDTH, f32::max);
    (((width + GAP) / (least + GAP)) as usize).max(1)
}

pub(super) fn height(swatches: &[Swatch], width: f32, language: Language) -> f32 {
    swatches.len().div_ceil(columns(swatches, width, language)) as f32 * (HEIGHT + GAP) - GAP
}

pub(super) fn draw(swatches: &[Swatch], area: Rect, scene: &mut Scene) {
    let (theme, columns) = (scene.theme, columns(swatches, area.width, scene.language));
    for (index, swatch) in swatches.iter().enumerate() {
        let row = rect(area.x, area.y + (index / columns) as f32 * (HEIGHT + GAP), area.width, HEIGHT);
        let mut place = row.column(index % columns, columns, GAP);
        let name = scene.words(&swatch.name);
        scene.card(place);
        scene.pressable(Role::Button, &name, place, Some(swatch.action.clone())).value = swatch.color.css();
        scene.fitted(&name, place.cut_bottom(28.0).inset(PADDING, 0.0), Align::Center, SMALL, theme.ink);
        let center = place.center() + point(0.0, 4.0);
        scene.disc(center, DISC + 3.0, theme.muted);
        scene.disc(center, DISC, swatch.color);
    }
}
