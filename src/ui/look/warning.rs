//! What is hard to see in a theme.

use crate::ui::contrast::{FOR_LABELS, FOR_TEXT, contrast};
use crate::ui::theme::Theme;
use crate::words::format::short_label;
use crate::words::{Text, text};

/// A shape needs less than a letter does.
const FOR_SHAPES: f32 = 1.5;

/// Names the worst pair of colours, if any is too close.
pub fn warning(theme: &Theme) -> Option<Text> {
    let mut pairs = vec![
        (text!(pair_text_background), theme.ink, theme.background, FOR_TEXT),
        (text!(pair_text_board), theme.ink, theme.panel, FOR_TEXT),
        (text!(pair_accent_background), theme.accent, theme.background, FOR_TEXT),
        (text!(pair_numbers_stones), theme.numbers, theme.stone, FOR_LABELS),
        (text!(pair_stones_board), theme.stone, theme.panel, FOR_SHAPES),
    ];
    for (exponent, tile) in (1..).zip(theme.tiles) {
        pairs.push((text!(pair_numbers_tile, tile = short_label(exponent)), theme.numbers, tile, FOR_LABELS));
        pairs.push((text!(pair_rim_tile, tile = short_label(exponent)), theme.rim, tile, FOR_SHAPES));
        pairs.push((text!(pair_tile_board, tile = short_label(exponent)), tile, theme.panel, FOR_SHAPES));
    }
    let rated = pairs.into_iter().map(|(pair, color, ground, needed)| (contrast(color, ground) / needed, pair));
    let poor: Vec<_> = rated.filter(|&(share, _)| share < 1.0).collect();
    let (_, worst) = poor.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(text!(low_contrast, pair = worst.clone(), count = poor.len() - 1))
}
