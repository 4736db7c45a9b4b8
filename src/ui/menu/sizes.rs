//! A game's sizes, each as a small board.

use super::choice::Choice;
use crate::basics::geometry::Rect;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::layout::NARROW;
use crate::ui::picture_card::PictureCard;
use crate::ui::scene::{Reach, Scene};
use crate::ui::widgets::TARGET;
use crate::words::Text;

const GAP: f32 = 8.0;
const NARROW_HEIGHT: f32 = 64.0;

pub struct Size {
    pub face: PictureCard,
    /// Its button's.
    pub name: Text,
    pub action: Action,
}

pub struct Sizes {
    pub all: Vec<Size>,
    /// Where a press chooses a size rather than starts it: the index of the chosen one, and how keys step from it.
    pub chosen: Option<(usize, Choice)>,
}

impl Sizes {
    pub(super) fn height(&self, width: f32, roominess: f32) -> f32 {
        let count = self.all.len() as f32;
        match width < NARROW {
            true => count * (NARROW_HEIGHT + GAP) - GAP,
            false => (width / count) * (0.75 + 0.15 * roominess) + 46.0,
        }
    }

    pub(super) fn draw(&self, area: Rect, scene: &mut Scene) {
        let count = self.all.len();
        let place =
            |index| if area.width < NARROW { area.row(index, count, GAP) } else { area.column(index, count, GAP) };
        for (index, Size { face, name, action }) in self.all.iter().enumerate() {
            let choice = self.chosen.as_ref().filter(|(chosen, _)| *chosen == index);
            face.draw(place(index), choice.is_some(), scene);
            let detail = scene.words(&face.detail);
            match choice {
                // A tap on what is chosen already must not choose another.
                Some((_, choice)) => choice.add_control(place(index), scene).reach = Reach::Keys,
                None => {
                    let control = scene.pressable(Role::Button, &scene.words(name), place(index), Some(action.clone()));
                    control.value = detail;
                    control.reach = if self.chosen.is_some() { Reach::Pointer } else { Reach::PointerAndKeys };
                }
            }
        }
        // For assistive technology, each in the corner of the size that it leads to.
        if let Some((chosen, Choice { name, previous, next, .. })) = &self.chosen {
            for (steps, name, action) in [(count - 1, name.previous, previous), (1, name.next, next)] {
                let square = Rect { width: TARGET, height: TARGET, ..place((chosen + steps) % count) };
                scene.stepper(&name.into(), square, action.clone()).reach = Reach::Nobody;
            }
        }
    }
}
