//! How a notice looks, and the badge that says that saving fails.

use super::layout::margin;
use super::motion::{ease_out, phase};
use super::scene::Scene;
use super::shape::Align;
use super::widgets::{LINE_HEIGHT, RADIUS};
use crate::font;
use crate::geometry::rect;
use crate::notices::{Notices, SLIDE_MILLISECONDS};
use crate::output::Role;

const TEXT_SIZE: f32 = 15.0;

pub fn draw(notices: &Notices, scene: &mut Scene) {
    let Some((text, age, left)) = notices.shown() else { return };
    let (area, theme) = (scene.area, scene.theme);
    let room = area.inset(margin(area), 0.0).narrowed(460.0);
    let lines = font::wrap(text, TEXT_SIZE, room.width - 32.0);
    let width = lines.iter().map(|line| font::width(line) * TEXT_SIZE).fold(0.0, f32::max) + 33.0;
    let height = lines.len() as f32 * TEXT_SIZE * LINE_HEIGHT + 24.0;

    let shown = phase(age.min(left), 0.0, SLIDE_MILLISECONDS);
    scene.wake_in(if shown < 1.0 { 0.0 } else { left - SLIDE_MILLISECONDS });
    let y = (area.y + margin(area) + height) * ease_out(shown) - height;
    let card = rect(room.x, y, room.width, height).narrowed(width);
    scene.fill(card, RADIUS, theme.ink);
    let mut rest = card.inset(16.0, 12.0);
    for line in lines {
        scene.fitted(line, rest.cut_top(TEXT_SIZE * LINE_HEIGHT), Align::Center, TEXT_SIZE, theme.background);
    }
}

/// Hangs from the top edge for as long as saving fails.
pub fn not_saved_badge(scene: &mut Scene) {
    let (area, theme) = (scene.area, scene.theme);
    let badge = rect(area.x + 14.0, area.y, 78.0, 16.0);
    scene.fill(badge, 8.0, theme.accent);
    scene.label(Role::Text, "Not saved", badge, Align::Center, 12.0, theme.background);
}
