//! A colour as the picker has it: hue, saturation and lightness.

use super::parameters::{Range, Unit};
use crate::drawing::shape::Color;
use crate::words::{Message, message};

const SHARE: Range = Range { least: 0, most: 100, step: 2, unit: Unit::PerCent };
pub const AXES: [(Message, Range); 3] = [
    (message!(colour_hue), Range { least: 0, most: 360, step: 5, unit: Unit::Degrees }),
    (message!(colour_saturation), SHARE),
    (message!(colour_lightness), SHARE),
];

/// A value on each axis.
#[derive(Clone, Copy, Default)]
pub struct Shade(pub [u32; 3]);

impl Shade {
    pub fn of(Color([red, green, blue, _]): Color) -> Shade {
        let [red, green, blue] = [red, green, blue].map(|channel| f32::from(channel) / 255.0);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let (chroma, lightness) = (most - least, (most + least) / 2.0);
        if chroma == 0.0 {
            return Shade([0, 0, (lightness * 100.0).round() as u32]);
        }
        let sixths = match most {
            _ if most == red => (green - blue) / chroma + if green < blue { 6.0 } else { 0.0 },
            _ if most == green => (blue - red) / chroma + 2.0,
            _ => (red - green) / chroma + 4.0,
        };
        let saturation = chroma / (1.0 - (2.0 * lightness - 1.0).abs());
        Shade([sixths * 60.0, saturation * 100.0, lightness * 100.0].map(|value| value.round() as u32))
    }

    pub fn with(mut self, axis: usize, value: u32) -> Shade {
        self.0[axis] = value;
        self
    }

    pub fn color(self) -> Color {
        let [hue, saturation, lightness] = self.0;
        let lightness = lightness as f32 / 100.0;
        let reach = saturation as f32 / 100.0 * lightness.min(1.0 - lightness);
        // A channel is fullest within 60 degrees of its own hue, and emptiest from 120 degrees on.
        let channel = |own_hue: u32| {
            let away = ((hue + 540 - own_hue) % 360).abs_diff(180) as f32;
            ((lightness + reach * ((90.0 - away) / 30.0).clamp(-1.0, 1.0)) * 255.0).round() as u8
        };
        Color([channel(0), channel(120), channel(240), 0xff])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::shape::rgb;

    #[test]
    fn shades_are_those_of_css() {
        let known = [
            (0xffaa00, [40, 100, 50]),
            (0x336699, [210, 50, 40]),
            (0xcc0066, [330, 100, 40]),
            (0x99ff99, [120, 100, 80]),
            (0x333333, [0, 0, 20]),
        ];
        for (hex, shade) in known {
            assert_eq!((Shade::of(rgb(hex)).0, Shade(shade).color()), (shade, rgb(hex)));
        }
    }
}
