//! What differs between two frames, and the rectangles in which a shell uploads it.

use super::bands::{Cells, Piece};
use super::clip::Clip;
use crate::drawing::shape::Color;
use crate::protocol::output::PixelRect;

/// One more upload costs about as much as this many unchanged pixels in another.
const UPLOAD_OVERHEAD: i64 = 8000;

/// A cell's pixels follow from the colour that fills it and the stamps that show on top of that, in order. Comparing
/// the filling by colour alone leaves the inside of a sliding tile undamaged.
#[inline(never)]
pub fn changed_cells(before: &[Piece], after: &[Piece]) -> Cells {
    let (mut changed, mut unmatched) = (0, before);
    for piece in after {
        if piece.filled != 0 {
            changed |= piece.filled & !filled_with(piece.stamp.color, before);
        }
        match unmatched.iter().position(|earlier| earlier.stamp == piece.stamp) {
            Some(index) => {
                changed |= piece.on_top() ^ unmatched[index].on_top();
                changed |= unmatched[..index].iter().fold(0, |cells, gone| cells | gone.on_top());
                unmatched = &unmatched[index + 1..];
            }
            None => changed |= piece.on_top(),
        }
    }
    unmatched.iter().fold(changed, |cells, gone| cells | gone.on_top())
}

fn filled_with(color: Color, pieces: &[Piece]) -> Cells {
    let same = pieces.iter().filter(|piece| piece.filled != 0 && piece.stamp.color == color);
    same.fold(0, |cells, piece| cells | piece.filled)
}

/// Joins the damaged runs of the bands, top to bottom, wherever one upload is cheaper than two.
#[derive(Default)]
pub struct Rectangles {
    done: Vec<Clip>,
    /// Those that reach the last band added.
    open: Vec<Clip>,
}

impl Rectangles {
    pub fn add_band(&mut self, runs: impl Iterator<Item = Clip>) {
        let mut band: Vec<Clip> = Vec::new();
        for run in runs {
            match band.last_mut().and_then(|last| joined(last, &run).map(|both| (last, both))) {
                Some((last, both)) => *last = both,
                None => band.push(run),
            }
        }
        for above in self.open.drain(..) {
            match band.iter_mut().find_map(|run| joined(&above, run).map(|both| (run, both))) {
                Some((run, both)) => *run = both,
                None => self.done.push(above),
            }
        }
        self.open = band;
    }

    pub fn finish(self) -> Vec<PixelRect> {
        self.done.into_iter().chain(self.open).map(PixelRect::from).collect()
    }
}

fn joined(a: &Clip, b: &Clip) -> Option<Clip> {
    let area = |clip: &Clip| clip.columns.len() as i64 * clip.rows.len() as i64;
    let both = Clip {
        columns: a.columns.start.min(b.columns.start)..a.columns.end.max(b.columns.end),
        rows: a.rows.start.min(b.rows.start)..a.rows.end.max(b.rows.end),
    };
    (area(&both) - area(a) - area(b) <= UPLOAD_OVERHEAD).then_some(both)
}
