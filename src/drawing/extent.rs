//! Where a frame's text lies, for the tests of layout.

use super::font::CAP_HEIGHT;
use super::shape::{Align, Form, Shape};
use crate::basics::geometry::{Rect, rect};

/// In CSS pixels.
#[derive(Debug)]
pub struct DrawnText {
    pub text: String,
    pub size: f32,
    /// As high as its capitals.
    pub area: Rect,
    /// Whether it is a tile's number or a sign, which is as large as what it stands on.
    pub is_emblem: bool,
}

/// Those that can be seen: not scrolled away, nor under an opaque shape.
pub fn visible_texts(shapes: &[Shape], zoom: f32) -> Vec<DrawnText> {
    let text = |(index, shape): (usize, &Shape)| {
        let Form::Text { text, anchor, align, font, .. } = &shape.form else { return None };
        let (width, height) = (font.width(text), CAP_HEIGHT * font.size);
        let x = match align {
            Align::Left => anchor.x,
            Align::Center | Align::Optical => anchor.x - width / 2.0,
            Align::Right => anchor.x - width,
        };
        let area = rect(x, anchor.y - height / 2.0, width, height);
        let hides = |above: &Shape| {
            above.color.is_opaque()
                && matches!(above.form, Form::Rounded { rect, outline: None, .. } if rect.encloses(area))
        };
        let is_seen = !text.is_empty() && shape.clip.is_none_or(|clip| clip.encloses(area));
        (is_seen && !shapes[index..].iter().any(hides)).then(|| DrawnText {
            text: text.clone(),
            size: font.size * zoom,
            area: area.scaled(zoom),
            is_emblem: *align == Align::Optical,
        })
    };
    shapes.iter().enumerate().filter_map(text).collect()
}
