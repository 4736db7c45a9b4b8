//! How well one colour shows on another, as WCAG 2 measures it.

use crate::drawing::shape::{BLACK, Color, WHITE};
use std::sync::LazyLock;

/// What running text needs, and what large or bold text needs.
pub const FOR_TEXT: f32 = 4.5;
pub const FOR_LABELS: f32 = 3.0;

fn linear(channel: u8) -> f32 {
    let share = f32::from(channel) / 255.0;
    if share <= 0.04045 {
        return share / 12.92;
    }
    // The power 2.4 by square roots, which are the same on every platform: 0.4 is 0.0110 0110 0110… in binary.
    let base = (share + 0.055) / 1.055;
    let (mut power, mut root) = (base * base, base);
    for is_set in [false, true, true, false].into_iter().cycle().take(16) {
        root = root.sqrt();
        power *= if is_set { root } else { 1.0 };
    }
    power
}

fn luminance(Color([red, green, blue, _]): Color) -> f32 {
    // Every button asks, in every frame.
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| std::array::from_fn(|channel| linear(channel as u8)));
    0.2126 * LINEAR[usize::from(red)] + 0.7152 * LINEAR[usize::from(green)] + 0.0722 * LINEAR[usize::from(blue)]
}

/// From 1 to 21.
pub fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

/// `color`, or black or white if it could not be read on `ground`. For what leads back from a bad choice of colours.
pub fn legible(color: Color, ground: Color) -> Color {
    [color, WHITE].into_iter().find(|&color| contrast(color, ground) >= FOR_LABELS).unwrap_or(BLACK)
}

#[cfg(test)]
mod tests {
    use super::*;
    use palette::Srgb;
    use palette::color_difference::Wcag21RelativeContrast;

    #[test]
    fn it_agrees_with_the_standards_formula() {
        for level in 0..=255 {
            let exact = Srgb::new(level, 255 - level, level / 2).into_linear::<f32>();
            let expected = exact.relative_contrast(Srgb::new(0u8, 0, 0).into_linear());
            let found = contrast(Color([level, 255 - level, level / 2, 255]), BLACK);
            assert!((found / expected - 1.0).abs() < 0.001, "{level}: {found}, not {expected}");
        }
    }
}
