//! The few things that can be drawn.

use super::font::{Font, Forms};
use crate::basics::geometry::{Point, Rect};
use std::rc::Rc;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

pub const WHITE: Color = rgb(0xffffff);
pub const BLACK: Color = rgb(0x000000);

pub const fn rgb(hex: u32) -> Color {
    Color((hex << 8 | 0xff).to_be_bytes())
}

impl Color {
    /// `share` of the way to `other`, keeping this colour's opacity.
    pub fn mix(self, other: Color, share: f32) -> Color {
        let channel = |i: usize| (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share + 0.5) as u8;
        Color([channel(0), channel(1), channel(2), self.0[3]])
    }

    pub fn with_opacity(mut self, opacity: f32) -> Color {
        self.0[3] = (opacity * 255.0) as u8;
        self
    }

    pub fn is_opaque(self) -> bool {
        self.0[3] == 0xff
    }

    /// From three or six hex digits, with or without `#`.
    pub fn from_hex(text: &str) -> Option<Color> {
        let text = text.trim();
        let digit = |digit: char| digit.to_digit(16).map(|value| value as u8);
        let digits: Vec<u8> = text.strip_prefix('#').unwrap_or(text).chars().map(digit).collect::<Option<_>>()?;
        match digits[..] {
            [red, green, blue] => Some(Color([red * 17, green * 17, blue * 17, 0xff])),
            [r0, r1, g0, g1, b0, b1] => Some(Color([r0 * 16 + r1, g0 * 16 + g1, b0 * 16 + b1, 0xff])),
            _ => None,
        }
    }

    pub fn css(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}

/// Which part of a text lies on its anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
    /// The middle of the ink rather than of the advance: for a number on a tile.
    Optical,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A rectangle with round corners, up to a whole circle: filled, or with an `outline` of that width inside its edge.
    Rounded { rect: Rect, radius: f32, outline: Option<f32> },
    /// A stroke with round ends.
    Line { from: Point, to: Point, width: f32 },
    /// A stroke with round ends inside the circle that fills `rect`: clockwise from the top, for this share of the way.
    Arc { rect: Rect, width: f32, share: f32 },
    /// One line, with the middle of its capitals at the anchor's height.
    Text { text: String, anchor: Point, align: Align, font: Font, forms: Forms },
    /// A square of modules, row by row, of which the `true` ones are drawn. Each is the same whole number of pixels, so
    /// together they may be smaller than `rect`, in whose middle they lie.
    Modules { rect: Rect, modules: Rc<[bool]> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub color: Color,
    /// Nothing of it shows outside this.
    pub clip: Option<Rect>,
}

impl Shape {
    pub fn new(form: Form, color: Color) -> Shape {
        Shape { form, color, clip: None }
    }

    /// Whether it may show between the left and right edges of `screen`.
    pub fn reaches(&self, screen: Rect) -> bool {
        let (center, reach) = match &self.form {
            Form::Rounded { rect, .. } | Form::Arc { rect, .. } | Form::Modules { rect, .. } => {
                (rect.center().x, rect.width / 2.0)
            }
            Form::Line { from, to, width } => ((from.x + to.x) / 2.0, (from.x - to.x).abs() / 2.0 + width),
            Form::Text { text, anchor, font, .. } => (anchor.x, text.len() as f32 * font.size),
        };
        center + reach > screen.x && center - reach < screen.right()
    }

    /// Scaled about the origin, then moved.
    pub fn placed(mut self, scale: f32, by: Point) -> Shape {
        let place = |at: Point| at * scale + by;
        match &mut self.form {
            Form::Rounded { rect, radius, outline } => {
                *rect = rect.scaled(scale).moved(by);
                *radius *= scale;
                *outline = outline.map(|width| width * scale);
            }
            Form::Line { from, to, width } => {
                *from = place(*from);
                *to = place(*to);
                *width *= scale;
            }
            Form::Arc { rect, width, .. } => {
                *rect = rect.scaled(scale).moved(by);
                *width *= scale;
            }
            Form::Text { anchor, font, .. } => {
                *anchor = place(*anchor);
                font.size *= scale;
            }
            Form::Modules { rect, .. } => *rect = rect.scaled(scale).moved(by),
        }
        self.clip = self.clip.map(|clip| clip.scaled(scale).moved(by));
        self
    }
}
