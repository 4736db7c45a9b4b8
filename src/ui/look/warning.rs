//! What is hard to see in a theme.

use super::parameters::PARAMETERS;
use crate::ui::contrast::{FOR_LABELS, FOR_TEXT, contrast};
use crate::ui::theme::Theme;

/// A shape needs less than a letter does.
const FOR_SHAPES: f32 = 1.5;

/// Names the worst pair of colours, if any is too close.
pub fn warning(theme: &Theme) -> Option<String> {
    let mut pairs = vec![
        ("text", theme.ink, "the background", theme.background, FOR_TEXT),
        ("text", theme.ink, "the board", theme.panel, FOR_TEXT),
        ("the accent", theme.accent, "the background", theme.background, FOR_TEXT),
        ("numbers", theme.numbers, "the stones", theme.stone, FOR_LABELS),
        ("stones", theme.stone, "the board", theme.panel, FOR_SHAPES),
    ];
    for (parameter, tile) in PARAMETERS.iter().zip(theme.tiles) {
        pairs.push(("numbers", theme.numbers, parameter.name, tile, FOR_LABELS));
        pairs.push(("the rim", theme.rim, parameter.name, tile, FOR_SHAPES));
        pairs.push((parameter.name, tile, "the board", theme.panel, FOR_SHAPES));
    }
    let rated =
        pairs.into_iter().map(|(thing, color, place, ground, needed)| (contrast(color, ground) / needed, thing, place));
    let poor: Vec<_> = rated.filter(|&(share, ..)| share < 1.0).collect();
    let (_, thing, place) = poor.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    let others = if poor.len() > 1 { format!(", and {} more", poor.len() - 1) } else { String::new() };
    Some(format!("Low contrast: {thing} on {place}{others}."))
}
