//! How one screen gives way to another, and how a dialog comes and goes.

use crate::geometry::{Rect, point};
use crate::ui::action::{Page, Screen};
use crate::ui::menu::DialogKind;
use crate::ui::motion::{approach, ease_in_out, ease_out};
use crate::ui::scene::Scene;
use crate::ui::shape::Shape;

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
    pub screen: Option<Screen>,
    pub depth: u32,
}

#[derive(Default)]
pub struct Transition {
    place: Option<Place>,
    /// The last frame's shapes, as they were shown.
    shown: Vec<Shape>,
    /// The screen that is sliding out, and to which side.
    leaving: Option<(Vec<Shape>, f32)>,
    progress: f32,
    dialog: Option<DialogKind>,
    /// That dialog, or the one that has just closed, and its top.
    card: (Vec<Shape>, f32),
    rise: f32,
    veil: f32,
}

impl Transition {
    pub fn advance(&mut self, milliseconds: f32) {
        self.progress += milliseconds / PAGE_MILLISECONDS;
        self.leaving.take_if(|_| self.progress >= 1.0);
        approach(&mut self.rise, self.dialog.is_some(), milliseconds / DIALOG_MILLISECONDS);
        approach(&mut self.veil, self.dialog.is_some(), milliseconds / DIALOG_MILLISECONDS);
    }

    /// Notes what is on screen now, and returns whether that is a new screen or dialog.
    pub fn arrive(&mut self, place: Place, dialog: Option<DialogKind>) -> bool {
        let before = self.place.replace(place);
        if let Some(before) = before.filter(|&before| before != place) {
            self.leaving = Some((std::mem::take(&mut self.shown), if place.depth < before.depth { 1.0 } else { -1.0 }));
            self.progress = HEAD_START;
            self.rise = 0.0;
            self.veil = 0.0;
        }
        let other_dialog = self.dialog != dialog;
        if other_dialog {
            self.dialog = dialog;
            if dialog.is_some() {
                self.rise = 0.0;
            }
        }
        if before.is_none() && dialog.is_some() {
            self.rise = 1.0;
            self.veil = 1.0;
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
        // Fading towards the background keeps every shape opaque, and most of the screen undamaged.
        let fade =
            |shapes: &mut [Shape], share: f32| shapes.iter_mut().for_each(|s| s.color = s.color.mix(background, share));
        if self.veil > 0.0 {
            fade(&mut scene.shapes, self.veil * VEIL);
        }
        if self.rise > 0.0 {
            let drop = if still { 0.0 } else { (1.0 - ease_out(self.rise)) * (screen.bottom() + 4.0 - self.card.1) };
            scene.shapes.extend(self.card.0.iter().map(|shape| shape.clone().placed(1.0, point(0.0, drop))));
        }
        if let Some((old, side)) = &self.leaving {
            if still {
                fade(&mut scene.shapes, (1.0 - self.progress) * VEIL);
            } else {
                let way = side * screen.width * ease_in_out(self.progress);
                let new = scene.shapes.drain(..).map(|shape| shape.placed(1.0, point(way - side * screen.width, 0.0)));
                let old = old.iter().map(|shape| shape.clone().placed(1.0, point(way, 0.0)));
                // Shapes that have left are dropped, or quick changes of screen would pile them up.
                scene.shapes = old.filter(|shape| shape.reaches(screen)).chain(new).collect();
            }
        }
        let settled = f32::from(self.dialog.is_some());
        if self.leaving.is_some() || self.rise != settled || self.veil != settled {
            scene.animate();
        }
        self.shown.clone_from(&scene.shapes);
    }
}
