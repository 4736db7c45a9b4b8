//! A chart's scale, and the names of its axes.

use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::ui::fonts::NOTE;
use crate::ui::scene::Scene;
use crate::ui::widgets::paragraph_height;
use crate::words::{Language, Text};

/// Zero, the middle and the end of a scale that holds `most`. They are round and whole.
pub fn ticks(most: u128) -> [u128; 3] {
    let half = most.div_ceil(2).max(1);
    let unit = 10u128.pow(half.ilog10());
    let middle = half.div_ceil(unit) * unit;
    [0, middle, middle.saturating_mul(2)]
}

pub fn name_height(name: &Text, width: f32, language: Language) -> f32 {
    paragraph_height(&language.words(name), NOTE, width) + 4.0
}

/// Above the axis that leads up, whose place it takes from `area`.
pub fn name_above(name: &Text, area: &mut Rect, scene: &mut Scene) {
    let line = area.cut_top(name_height(name, area.width, scene.language));
    scene.wrapped(&scene.words(name), line, Align::Left, NOTE, scene.theme.muted);
}

/// Likewise below the one that leads across.
pub fn name_below(name: &Text, area: &mut Rect, scene: &mut Scene) {
    let line = area.cut_bottom(name_height(name, area.width, scene.language));
    scene.wrapped(&scene.words(name), line, Align::Center, NOTE, scene.theme.muted);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_holds_its_values_and_is_round() {
        assert_eq!(
            [0, 1, 3, 101, 98_096].map(ticks),
            [[0, 1, 2], [0, 1, 2], [0, 2, 4], [0, 60, 120], [0, 50_000, 100_000]]
        );
        assert_eq!(ticks(u128::MAX)[2], u128::MAX);
    }
}
