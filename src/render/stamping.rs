//! Turns a frame's shapes into stamps. Most shapes are as they were in the last frame, and keep their stamps.

use super::clip::Clip;
use super::mask::MaskCache;
use super::stamp::{self, Stamp};
use crate::drawing::shape::Shape;
use std::ops::Range;

/// A shape, and which of its frame's stamps are its own.
type Stamped = (Shape, Range<usize>);

#[derive(Default)]
pub struct Stamping {
    /// Those of the last frame. Each is taken out when it comes again.
    last: Vec<Option<Stamped>>,
    scale: f32,
}

impl Stamping {
    /// Adds to `stamps`. The last frame was on the same screen, and had `last_stamps`.
    pub fn stamp(
        &mut self,
        shapes: &[Shape],
        scale: f32,
        screen: &Clip,
        masks: &mut MaskCache,
        last_stamps: &[Stamp],
        stamps: &mut Vec<Stamp>,
    ) {
        let mut last = std::mem::replace(&mut self.last, Vec::with_capacity(shapes.len()));
        if std::mem::replace(&mut self.scale, scale) != scale {
            last.clear();
        }
        for (index, shape) in shapes.iter().enumerate() {
            // Shapes come and go on the board, so those after it are counted from the end.
            let from_the_end = (index + last.len()).wrapping_sub(shapes.len());
            let mut take = |index: usize| last.get_mut(index)?.take_if(|(earlier, _)| earlier == shape);
            let first = stamps.len();
            let shape = match take(index).or_else(|| take(from_the_end)) {
                Some((same, its_stamps)) => {
                    stamps.extend_from_slice(&last_stamps[its_stamps]);
                    same
                }
                None => {
                    stamp::shape(shape, scale, screen, masks, stamps);
                    shape.clone()
                }
            };
            self.last.push(Some((shape, first..stamps.len())));
        }
    }
}
