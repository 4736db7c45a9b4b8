//! The picture: one of its pixels to one of the device's, and only damaged ones uploaded.

use crate::dom::{Outcome, by_id, document, window};
use connect_it::{App, Frame, Node, PixelRect, Rect, Role, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// A 4K screen and a little more. Beyond it the picture is stretched.
const MOST_PIXELS: f64 = 9_000_000.0;

// In `screen.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = pixelRatio)]
    fn pixel_ratio() -> f64;
    #[wasm_bindgen(js_name = cutScreen)]
    fn cut_screen(width: u32, height: u32, scale: f64, board: &[f32]);
    #[wasm_bindgen(js_name = uploadPixels)]
    fn upload_pixels(pixels: &[u8], x: u32, y: u32, width: u32, time: f64);
    #[wasm_bindgen(js_name = restScreen)]
    fn rest_screen(time: f64);
}

pub fn upload(area: PixelRect, pixels: &[u8], time: f64) {
    upload_pixels(pixels, area.x, area.y, area.width, time);
}

fn board_in_play(nodes: &[Node]) -> Option<Rect> {
    let board = nodes.iter().find(|node| matches!(node.role, Role::Grid(_)))?;
    nodes.iter().all(|node| node.role != Role::Dialog).then_some(board.rect)
}

pub struct Canvas {
    root: HtmlElement,
    viewport: Viewport,
    /// The viewport's, unrounded.
    scale: f64,
    background: String,
    board: Option<Rect>,
    /// Where it lay when the picture last came to rest.
    resting_board: Option<Rect>,
    /// Whether the canvases are of the wrong size, or the browser may have thrown their pixels away.
    pub lost: bool,
}

impl Canvas {
    pub fn new() -> Outcome<Canvas> {
        Ok(Canvas {
            root: by_id("app")?,
            viewport: Viewport::new(0, 0, 0.0),
            scale: 1.0,
            background: String::new(),
            board: None,
            resting_board: None,
            lost: true,
        })
    }

    /// Gives the viewport if it has changed.
    pub fn fit(&mut self) -> Outcome<Option<Viewport>> {
        let bounds = self.root.get_bounding_client_rect();
        let (width, height) = (bounds.width().max(1.0), bounds.height().max(1.0));
        let most = (MOST_PIXELS / (width * height)).sqrt().min(f64::from(Viewport::MAX_SIDE) / width.max(height));
        let scale = pixel_ratio().min(most);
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
        self.scale = scale;
        self.lost = true;
        Ok(Some(viewport))
    }

    pub fn show(&mut self, app: &mut App, frame: &Frame, time: f64) -> Outcome {
        if let Some(nodes) = &frame.tree {
            self.board = board_in_play(nodes);
        }
        let is_at_rest = frame.wake_in != Some(0.0);
        let has_new_board = is_at_rest && self.board.is_some() && self.board != self.resting_board;
        if std::mem::take(&mut self.lost) || has_new_board {
            self.paint_anew(app);
        } else {
            app.paint(&frame.damage, |area, pixels| upload(area, pixels, time));
        }
        if is_at_rest {
            self.resting_board = self.board;
            rest_screen(time);
        }
        self.colour_page(&frame.background)
    }

    fn paint_anew(&self, app: &mut App) {
        let Viewport { width, height, .. } = self.viewport;
        let edges = self.board.map(|board| [board.x, board.y, board.x + board.width, board.y + board.height]);
        cut_screen(width, height, self.scale, edges.as_slice().as_flattened());
        // As if long ago, so that only what changes from now on stays live.
        app.paint(&[PixelRect { x: 0, y: 0, width, height }], |area, pixels| upload(area, pixels, f64::MIN));
    }

    fn colour_page(&mut self, background: &str) -> Outcome {
        if self.background != background {
            self.background = background.to_owned();
            let page: HtmlElement = document().document_element().ok_or("no page")?.unchecked_into();
            page.style().set_property("background-color", background)?;
            by_id::<HtmlElement>("toolbar-colour")?.set_attribute("content", background)?;
        }
        Ok(())
    }
}
