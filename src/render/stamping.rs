//! Turns a frame's shapes into stamps. Most shapes are as they were in the last frame, and keep their stamps.

use super::clip::Clip;
use super::mask::MaskCache;
use super::stamp::{self, Stamp};
use crate::drawing::shape::{Color, Shape};

/// What all of a frame's stamps depend on.
#[derive(Clone, PartialEq)]
pub struct Ground {
    pub screen: Clip,
    pub scale: f32,
    pub background: Color,
}

struct Stamped {
    shape: Shape,
    stamps: Vec<Stamp>,
}

#[derive(Default)]
pub struct Stamping {
    ground: Option<Ground>,
    background: Vec<Stamp>,
    /// During an update, each is taken out when it comes again.
    shapes: Vec<Option<Stamped>>,
}

impl Stamping {
    /// Tells `note_change` of every stamp that comes or goes. The others keep their order.
    pub fn update(
        &mut self,
        ground: Ground,
        shapes: &[Shape],
        masks: &mut MaskCache,
        note_change: &mut dyn FnMut(&Stamp),
    ) {
        let mut last = std::mem::replace(&mut self.shapes, Vec::with_capacity(shapes.len()));
        if self.ground.as_ref() != Some(&ground) {
            last.clear();
            self.background.clear();
            stamp::background(&ground.screen, ground.background, masks, &mut self.background);
            self.background.iter().for_each(&mut *note_change);
        }
        let mut passed = 0;
        for (index, shape) in shapes.iter().enumerate() {
            // Shapes come and go on the board, so those after it are counted from the end.
            let from_the_end = (index + last.len()).wrapping_sub(shapes.len());
            let mut take = |index: usize| {
                let same = last.get_mut(index)?.take_if(|earlier| index >= passed && earlier.shape == *shape)?;
                passed = index + 1;
                Some(same)
            };
            let stamped = take(index).or_else(|| take(from_the_end)).unwrap_or_else(|| {
                let mut stamps = Vec::new();
                stamp::shape(shape, ground.scale, &ground.screen, masks, &mut stamps);
                stamps.iter().for_each(&mut *note_change);
                Stamped { shape: shape.clone(), stamps }
            });
            self.shapes.push(Some(stamped));
        }
        for gone in last.iter().flatten() {
            gone.stamps.iter().for_each(&mut *note_change);
        }
        self.ground = Some(ground);
    }

    pub fn for_each_from_the_top(&self, mut take: impl FnMut(&Stamp)) {
        for stamped in self.shapes.iter().rev().flatten() {
            stamped.stamps.iter().rev().for_each(&mut take);
        }
        self.background.iter().for_each(take);
    }
}
