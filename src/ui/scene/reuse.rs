//! While a board moves, most widgets around it stay as they are. Those are copied from the last frame, not laid out again.

use super::{Control, Scene};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Shape;
use std::any::Any;
use std::rc::Rc;

/// What a widget has added to a scene.
struct Drawn {
    widget: Box<dyn Any>,
    area: Rect,
    shapes: Vec<Shape>,
    controls: Vec<Control>,
}

#[derive(Default)]
pub struct Widgets {
    last_frame: Vec<Rc<Drawn>>,
    this_frame: Vec<Rc<Drawn>>,
}

impl Widgets {
    /// For a scene of the same theme, language and kind of layout.
    pub fn for_next_frame(&self) -> Widgets {
        Widgets { last_frame: self.this_frame.clone(), this_frame: Vec::new() }
    }
}

impl Scene {
    /// `draw` may only add shapes and controls, and those must follow from `widget` and `area`.
    pub fn reusing<W: Any + Clone + PartialEq>(&mut self, widget: &W, area: Rect, draw: impl Fn(&mut Scene)) {
        if !self.draw_again(area, &|earlier| earlier.downcast_ref() == Some(widget)) {
            self.draw_and_keep(Box::new(widget.clone()), area, &draw);
        }
    }

    /// Returns whether the last frame had it.
    fn draw_again(&mut self, area: Rect, is_same: &dyn Fn(&dyn Any) -> bool) -> bool {
        let found = self.widgets.last_frame.iter().find(|drawn| drawn.area == area && is_same(&*drawn.widget));
        let Some(drawn) = found.cloned() else { return false };
        self.shapes.extend_from_slice(&drawn.shapes);
        for control in &drawn.controls {
            self.add_control(control.clone());
        }
        self.widgets.this_frame.push(drawn);
        true
    }

    fn draw_and_keep(&mut self, widget: Box<dyn Any>, area: Rect, draw: &dyn Fn(&mut Scene)) {
        let (first_shape, first_control) = (self.shapes.len(), self.controls.len());
        draw(self);
        let (shapes, controls) = (self.shapes[first_shape..].to_vec(), self.controls[first_control..].to_vec());
        self.widgets.this_frame.push(Rc::new(Drawn { widget, area, shapes, controls }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geometry::rect;
    use crate::drawing::shape::{Align, BLACK};
    use crate::protocol::output::Role;
    use crate::ui::fonts::NOTE;
    use crate::ui::theme::WARM;
    use crate::words::Language;
    use std::cell::Cell;

    const AREA: Rect = rect(0.0, 0.0, 90.0, 20.0);

    /// The next frame, and whether its label was laid out.
    fn next(last: &Scene, text: &'static str, area: Rect, prepare: fn(&mut Scene)) -> (Scene, bool) {
        let (mut scene, is_laid_out) = (Scene::new(&WARM, AREA), Cell::new(false));
        prepare(&mut scene);
        scene.reuse_work_of(last);
        scene.reusing(&text, area, |scene| {
            is_laid_out.set(true);
            scene.label(Role::Text, text, area, Align::Left, NOTE, scene.theme.ink);
        });
        (scene, is_laid_out.get())
    }

    fn first() -> Scene {
        next(&Scene::new(&WARM, AREA), "12", AREA, |_| {}).0
    }

    #[test]
    fn a_widget_that_stays_as_it_is_is_laid_out_once() {
        let mut scene = first();
        for _ in 0..3 {
            let (later, is_laid_out) = next(&scene, "12", AREA, |_| {});
            assert!(!is_laid_out && later.shapes == first().shapes && later.controls[0].label == "12");
            scene = later;
        }
    }

    #[test]
    fn any_change_of_it_or_its_scene_lays_it_out_again() {
        assert!(next(&first(), "13", AREA, |_| {}).1);
        assert!(next(&first(), "12", AREA.inset(1.0, 0.0), |_| {}).1);
        let changes: [fn(&mut Scene); 4] = [
            |scene| scene.theme.ink = BLACK,
            |scene| scene.language = Language::matching(&["de".into()]).unwrap(),
            |scene| scene.area.height = 99.0,
            |scene| scene.is_compact = true,
        ];
        assert!(changes.into_iter().all(|change| next(&first(), "12", AREA, change).1));
    }

    #[test]
    fn its_control_is_told_apart_from_one_that_has_come_before_it() {
        let (scene, is_laid_out) = next(&first(), "12", AREA, |scene| _ = scene.control(Role::Text, "", AREA, None));
        assert!(!is_laid_out && scene.controls[0].id != scene.controls[1].id);
    }
}
