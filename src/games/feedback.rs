//! What a move shows besides its tiles. Minimal animation has none of it.

use crate::basics::geometry::Grid;
use crate::drawing::shape::Color;
use crate::session::beat::Beat;
use crate::session::rules::Animated;
use crate::session::timeline::Timeline;
use crate::ui::motion::{ease_out, phase};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::format::number;

/// The shares of a move's animation in which the score counts up.
const COUNT: (f32, f32) = (0.26, 0.9);

/// To go over the tiles, whose `color` follows from their exponents.
pub fn effects<R: Animated>(scene: &mut Scene, grid: Grid, timeline: &Timeline<R>, color: fn(&Theme, u8) -> Color) {
    if scene.is_still {
        return;
    }
    // The points go over a burst.
    let (points, others): (Vec<_>, Vec<_>) =
        timeline.effects.iter().partition(|it| matches!(it.beat, Beat::Points { .. }));
    for effect in others.into_iter().chain(points) {
        let progress = effect.progress();
        match effect.beat {
            Beat::Points { cell, points, .. } => {
                scene.floating(
                    &format!("+{}", scene.words(&number(points))),
                    grid.center(cell),
                    grid.pitch(),
                    progress,
                );
            }
            Beat::LargestTile { cell, exponent } => {
                scene.burst(grid.center(cell), grid.pitch(), color(&scene.theme, exponent), progress);
            }
            Beat::Prize | Beat::Win => scene.confetti(grid.area, effect.seed, progress),
            Beat::Slide | Beat::Stone | Beat::Merge { .. } | Beat::End => {}
        }
        scene.animate();
    }
}

/// The score as far as it has counted up, while a move is being shown.
pub fn counted<R: Animated>(scene: &Scene, timeline: &Timeline<R>, score: impl Fn(&R) -> u128) -> Option<u128> {
    let (step, progress) = timeline.now().filter(|(step, _)| step.change.is_some() && !scene.is_still)?;
    let from = score(step.from.as_ref()?);
    let thousandths = (ease_out(phase(progress, COUNT.0, COUNT.1)) * 1000.0) as u128;
    Some(from + score(&step.to).saturating_sub(from).saturating_mul(thousandths) / 1000)
}
