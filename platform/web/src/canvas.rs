//! The canvas: one of its pixels to one of the device's, and only damaged ones uploaded.

use crate::dom::{Outcome, by_id, document, window};
use connect_it::{App, PixelRect, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

/// A 4K screen and a little more. Beyond it the picture is stretched.
const MOST_PIXELS: f64 = 9_000_000.0;

#[wasm_bindgen]
extern "C" {
    /// In `host.js`.
    #[wasm_bindgen(js_name = uploadPixels)]
    fn upload_pixels(context: &CanvasRenderingContext2d, pixels: &[u8], x: u32, y: u32, width: u32);
}

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    root: HtmlElement,
    viewport: Viewport,
    background: String,
    /// Whether the browser may have thrown the canvas's pixels away.
    pub lost: bool,
}

impl Canvas {
    pub fn new() -> Outcome<Canvas> {
        let element: HtmlCanvasElement = by_id("screen")?;
        // An opaque canvas spares the compositor its blending.
        let options = js_sys::JSON::parse(r#"{"alpha":false}"#)?;
        let context = element.get_context_with_context_options("2d", &options)?.ok_or("no canvas")?.unchecked_into();
        let (root, viewport) = (by_id("app")?, Viewport::new(0, 0, 0.0));
        Ok(Canvas { element, context, root, viewport, background: String::new(), lost: false })
    }

    /// Gives the viewport if it has changed.
    pub fn fit(&mut self) -> Outcome<Option<Viewport>> {
        let bounds = self.root.get_bounding_client_rect();
        let (width, height) = (bounds.width().max(1.0), bounds.height().max(1.0));
        let most = (MOST_PIXELS / (width * height)).sqrt().min(f64::from(Viewport::MAX_SIDE) / width.max(height));
        let scale = window().device_pixel_ratio().min(most);
        let [columns, rows] = [width, height].map(|side| (side * scale).round().max(1.0));
        let mut viewport = Viewport::new(columns as u32, rows as u32, scale as f32);
        // The style sheet turns the safe-area insets into the root's padding.
        let style = window().get_computed_style(&self.root)?.ok_or("no style")?;
        for (inset, side) in
            viewport.insets.iter_mut().zip(["padding-top", "padding-right", "padding-bottom", "padding-left"])
        {
            *inset = js_sys::parse_float(&style.get_property_value(side)?) as f32;
        }
        if std::mem::replace(&mut self.viewport, viewport) == viewport {
            return Ok(None);
        }
        self.element.set_width(viewport.width);
        self.element.set_height(viewport.height);
        // Not the root's own size, which is no whole number of device pixels and would be resampled.
        for (name, pixels) in [("width", columns), ("height", rows)] {
            self.element.style().set_property(name, &crate::tree::css_pixels(pixels / scale))?;
        }
        Ok(Some(viewport))
    }

    pub fn show(&mut self, app: &mut App, damage: &[PixelRect], background: &str) -> Outcome {
        let whole = [PixelRect { x: 0, y: 0, width: self.viewport.width, height: self.viewport.height }];
        let damage = if std::mem::take(&mut self.lost) { &whole } else { damage };
        app.paint(damage, |area, pixels| self.upload(area, pixels));
        if self.background != background {
            self.background = background.to_owned();
            let page: HtmlElement = document().document_element().ok_or("no page")?.unchecked_into();
            page.style().set_property("background-color", background)?;
            by_id::<HtmlElement>("toolbar-colour")?.set_attribute("content", background)?;
        }
        Ok(())
    }

    pub fn upload(&self, area: PixelRect, pixels: &[u8]) {
        upload_pixels(&self.context, pixels, area.x, area.y, area.width);
    }
}
