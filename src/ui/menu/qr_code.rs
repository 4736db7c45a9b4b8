//! A QR code. It is black on white in every theme, as cameras expect.

use crate::basics::geometry::Rect;
use crate::drawing::shape::{BLACK, Form, Shape, WHITE};
use crate::protocol::output::Role;
use crate::ui::scene::Scene;
use crate::words::text;
use qrcodegen::{Mask, QrCodeEcc, QrSegment, Version};
use std::rc::Rc;

/// 117 modules a side. A larger one is too fine to be read from a phone's screen.
const LARGEST_VERSION: u8 = 25;
/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone)]
pub struct QrCode(Rc<[bool]>);

fn encode(text: &str, capitals: &str, mask: Option<Mask>) -> Option<qrcodegen::QrCode> {
    let segments = [QrSegment::make_segments(text), QrSegment::make_segments(capitals)].concat();
    let largest = Version::new(LARGEST_VERSION);
    qrcodegen::QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, largest, mask, true).ok()
}

impl QrCode {
    /// Of any `text` followed by `capitals` and digits, which take less room. `None` if they do not fit.
    pub fn new(text: &str, capitals: &str) -> Option<QrCode> {
        let code = encode(text, capitals, None)?;
        let side = || -QUIET_ZONE..code.size() + QUIET_ZONE;
        let places = side().flat_map(|y| side().map(move |x| (x, y)));
        Some(QrCode(places.map(|(x, y)| code.get_module(x, y)).collect()))
    }

    /// Quicker, since it does not look for the best mask.
    pub fn has_room_for(text: &str, capitals: &str) -> bool {
        encode(text, capitals, Some(Mask::new(0))).is_some()
    }

    pub(super) fn draw(&self, area: Rect, scene: &mut Scene) {
        let rect = Rect::square(area.center(), area.height);
        scene.fill(rect, 8.0, WHITE);
        scene.shapes.push(Shape::new(Form::Modules { rect, modules: self.0.clone() }, BLACK));
        scene.control(Role::Text, &scene.words(&text!(handover_code_spoken)), rect, None);
    }
}
