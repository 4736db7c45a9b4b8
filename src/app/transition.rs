//! How one screen gives way to another, and how a dialog comes and goes.

use crate::basics::geometry::{Rect, point, rect};
use crate::drawing::shape::{Color, Shape};
use crate::games::GameScreen;
use crate::ui::action::Page;
use crate::ui::menu::DialogKind;
use crate::ui::motion::{approach, ease_in_out, ease_out};
use crate::ui::scene::Scene;

const PAGE_MILLISECONDS: f32 = 260.0;
const DIALOG_MILLISECONDS: f32 = 200.0;
/// The frame that follows an input already shows motion.
const HEAD_START: f32 = 0.02;
/// How far what lies behind a dialog fades into the background.
const VEIL: f32 = 0.45;

/// Tells one screen from another.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub page: Page,
    pub screen: Option<GameScreen>,
    pub depth: u32,
}

#[derive(Default)]
pub struct Transition {
    place: Option<Place>,
    /// How many of the last frame's shapes were the screen's. Effects and notices lie above those.
    shown: usize,
    /// The screen that is sliding out, and to which side.
    leaving: Option<(Vec<Shape>, f32)>,
    progress: f32,
    dialog: Option<DialogKind>,
    /// That dialog, or the one that has just closed, and its top.
    card: (Vec<Shape>, f32),
    rise: f32,
    veil: f32,
    /// Where the board was last shown.
    panel: Option<Rect>,
    /// Where it set out from to make room for a result or to take it back, and how far it has come.
    glide: Option<(Rect, f32)>,
}

/// Fading towards the background keeps every shape opaque, and most of the screen undamaged.
fn fade(shapes: &mut [Shape], background: Color, share: f32) {
    shapes.iter_mut().for_each(|shape| shape.color = shape.color.mix(background, share));
}

impl Transition {
    pub fn advance(&mut self, milliseconds: f32) {
        self.progress += milliseconds / PAGE_MILLISECONDS;
        self.leaving.take_if(|_| self.progress >= 1.0);
        approach(&mut self.rise, self.dialog.is_some(), milliseconds / DIALOG_MILLISECONDS);
        let is_veiled = self.is_veiled();
        approach(&mut self.veil, is_veiled, milliseconds / DIALOG_MILLISECONDS);
        self.glide = self.glide.map(|(from, share)| (from, share + milliseconds / DIALOG_MILLISECONDS));
        self.glide.take_if(|(_, share)| *share >= 1.0);
    }

    /// A result leaves the board in full colour.
    fn is_veiled(&self) -> bool {
        self.dialog.is_some_and(|kind| !kind.is_result())
    }

    /// Moves the board from where it was, while the rest of the screen fades in around it.
    fn glide(&mut self, scene: &mut Scene) {
        self.panel = scene.panel.as_ref().map(|&(area, _)| area);
        let (Some((to, shapes)), Some((from, share))) = (scene.panel.clone(), self.glide) else { return };
        if scene.is_still {
            return;
        }
        let way = ease_out(share);
        let corner = point(from.x, from.y).towards(point(to.x, to.y), way);
        let scale = (from.width + (to.width - from.width) * way) / to.width;
        let place = |shape: Shape| shape.placed(scale, corner - point(to.x, to.y) * scale);
        let board: Vec<Shape> = scene.shapes.drain(shapes).map(place).collect();
        fade(&mut scene.shapes, scene.theme.background, 1.0 - share);
        scene.shapes.extend(board);
        scene.overlay = scene.overlay.drain(..).map(place).collect();
        self.panel = Some(rect(corner.x, corner.y, to.width * scale, to.height * scale));
        scene.animate();
    }

    /// Notes what is on screen after the `last` frame's shapes, and returns whether that is a new screen or dialog.
    pub fn arrive(&mut self, place: Place, dialog: Option<DialogKind>, last: &[Shape]) -> bool {
        let before = self.place.replace(place);
        if let Some(before) = before.filter(|&before| before != place) {
            self.leaving = Some((last[..self.shown].to_vec(), if place.depth < before.depth { 1.0 } else { -1.0 }));
            self.progress = HEAD_START;
            self.rise = 0.0;
            self.veil = 0.0;
            self.panel = None;
            self.glide = None;
        }
        let other_dialog = self.dialog != dialog;
        if other_dialog {
            if self.dialog.is_some_and(DialogKind::is_result) != dialog.is_some_and(DialogKind::is_result) {
                self.glide = self.panel.map(|panel| (panel, 0.0));
            }
            self.dialog = dialog;
            if dialog.is_some() {
                self.rise = 0.0;
            }
        }
        if before.is_none() && dialog.is_some() {
            self.rise = 1.0;
            self.veil = f32::from(self.is_veiled());
        }
        before != Some(place) || other_dialog
    }

    /// Moves the scene's shapes to where they are at this moment. `dialog` is the first of the open dialog's shapes, and
    /// its top. In a still scene, screens fade rather than slide.
    pub fn apply(&mut self, scene: &mut Scene, dialog: Option<(usize, f32)>, screen: Rect) {
        let still = scene.is_still;
        let background = scene.theme.background;
        if let Some((first, top)) = dialog {
            self.card = (scene.shapes.split_off(first), top);
        }
        self.glide(scene);
        // A compact scene has no room for both a dialog and its page.
        if scene.is_compact && self.rise == 1.0 {
            scene.shapes.clear();
        } else if scene.is_compact && self.rise > 0.0 {
            fade(&mut scene.shapes, background, self.rise);
        } else if self.veil > 0.0 {
            fade(&mut scene.shapes, background, self.veil * VEIL);
        }
        if self.rise > 0.0 {
            let drop = if still { 0.0 } else { (1.0 - ease_out(self.rise)) * (screen.bottom() + 4.0 - self.card.1) };
            scene.shapes.extend(self.card.0.iter().map(|shape| shape.clone().placed(1.0, point(0.0, drop))));
        }
        if let Some((old, side)) = &self.leaving {
            if still {
                fade(&mut scene.shapes, background, (1.0 - self.progress) * VEIL);
            } else {
                let way = side * screen.width * ease_in_out(self.progress);
                let new = scene.shapes.drain(..).map(|shape| shape.placed(1.0, point(way - side * screen.width, 0.0)));
                let old = old.iter().map(|shape| shape.clone().placed(1.0, point(way, 0.0)));
                // Shapes that have left are dropped, or quick changes of screen would pile them up.
                scene.shapes = old.filter(|shape| shape.reaches(screen)).chain(new).collect();
            }
        }
        let settled = f32::from(self.dialog.is_some());
        if self.leaving.is_some() || self.rise != settled || self.veil != f32::from(self.is_veiled()) {
            scene.animate();
        }
        self.shown = scene.shapes.len();
    }
}
