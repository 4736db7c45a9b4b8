//! A rectangle of device pixels, as ranges.

use crate::protocol::output::PixelRect;
use std::ops::Range;

#[derive(Clone, PartialEq)]
pub struct Clip {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Clip {
    /// The pixels that lie in both, if there are any.
    pub fn meet(&self, other: &Clip) -> Option<Clip> {
        let both = |a: &Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        let (columns, rows) = (both(&self.columns, &other.columns), both(&self.rows, &other.rows));
        (!columns.is_empty() && !rows.is_empty()).then_some(Clip { columns, rows })
    }
}

impl From<PixelRect> for Clip {
    fn from(PixelRect { x, y, width, height }: PixelRect) -> Clip {
        let edge = |at: u32| at.try_into().unwrap_or(i32::MAX);
        Clip { columns: edge(x)..edge(x.saturating_add(width)), rows: edge(y)..edge(y.saturating_add(height)) }
    }
}

impl From<Clip> for PixelRect {
    fn from(Clip { columns, rows }: Clip) -> PixelRect {
        let (width, height) = (columns.len() as u32, rows.len() as u32);
        PixelRect { x: columns.start as u32, y: rows.start as u32, width, height }
    }
}
