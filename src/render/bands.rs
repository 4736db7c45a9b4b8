//! A frame sorted into horizontal bands of 64 cells, so that a set of cells is one integer and what a stamp hides is
//! neither compared nor painted.

use super::clip::Clip;
use super::stamp::Stamp;
use std::ops::Range;

const BAND_HEIGHT: i32 = 32;

/// Cells of one band, the leftmost in the lowest bit.
pub type Cells = u64;

/// The part of a stamp in one band.
pub struct Piece {
    pub stamp: Stamp,
    /// The cells in which it may show.
    pub visible: Cells,
    /// Those of them that it fills, hiding all below.
    pub filled: Cells,
}

impl Piece {
    /// The cells in which it shows without hiding all below.
    pub fn on_top(&self) -> Cells {
        self.visible & !self.filled
    }
}

#[derive(Default)]
struct Band {
    /// From the bottom up, once it is closed.
    pieces: Vec<Piece>,
    /// While it is open, those that it had before.
    earlier: Vec<Piece>,
    /// Whether it is being sorted anew.
    is_open: bool,
    /// While it is open, the cells that the stamps so far have filled.
    hidden: Cells,
}

#[derive(Default)]
pub struct Bands {
    bands: Vec<Band>,
    width: i32,
    height: i32,
    cell_width: i32,
}

impl Bands {
    /// Empty ones, which differ from any frame.
    pub fn new(width: i32, height: i32) -> Bands {
        let bands = (0..divide_up(height, BAND_HEIGHT)).map(|_| Band::default()).collect();
        Bands { bands, width, height, cell_width: divide_up(width, Cells::BITS as i32) }
    }

    /// Empties the bands that this stamp has come into or gone from. All others stay as they are.
    pub fn open(&mut self, changed: &Stamp) {
        let touched = self.bands_touching(changed.shown.rows.clone());
        for band in self.bands[touched].iter_mut().filter(|band| !band.is_open) {
            std::mem::swap(&mut band.pieces, &mut band.earlier);
            (band.is_open, band.hidden) = (true, 0);
        }
    }

    /// Puts a stamp into the open bands, below those that they have.
    #[inline(never)]
    pub fn add_below(&mut self, stamp: &Stamp) {
        let touched = self.cells_touching(stamp.shown.columns.clone());
        for index in self.bands_touching(stamp.shown.rows.clone()) {
            let visible = touched & !self.bands[index].hidden;
            if self.bands[index].is_open && visible != 0 {
                let filled = self.cells_within(stamp.opaque_columns(self.rows(index))) & visible;
                let band = &mut self.bands[index];
                band.hidden |= filled;
                band.pieces.push(Piece { stamp: stamp.clone(), visible, filled });
            }
        }
    }

    /// Ends a band's sorting, and gives the cells that `compare` finds changed from its earlier pieces to its new ones.
    pub fn close(&mut self, index: usize, compare: fn(&[Piece], &[Piece]) -> Cells) -> Cells {
        let band = &mut self.bands[index];
        if !std::mem::take(&mut band.is_open) {
            return 0;
        }
        band.pieces.reverse();
        let changed = compare(&band.earlier, &band.pieces);
        band.earlier.clear();
        changed
    }

    pub fn screen(&self) -> Clip {
        Clip { columns: 0..self.width, rows: 0..self.height }
    }

    pub fn count(&self) -> usize {
        self.bands.len()
    }

    /// From the bottom up.
    pub fn pieces(&self, band: usize) -> &[Piece] {
        &self.bands[band].pieces
    }

    /// The pixels of each run of neighbouring `cells`.
    pub fn runs(&self, band: usize, mut cells: Cells) -> impl Iterator<Item = Clip> {
        std::iter::from_fn(move || {
            let start = (cells != 0).then(|| cells.trailing_zeros() as i32)?;
            let end = start + (cells >> start).trailing_ones() as i32;
            cells &= !cells_below(end);
            Some(Clip {
                columns: start * self.cell_width..(end * self.cell_width).min(self.width),
                rows: self.rows(band),
            })
        })
    }

    fn rows(&self, band: usize) -> Range<i32> {
        band as i32 * BAND_HEIGHT..((band as i32 + 1) * BAND_HEIGHT).min(self.height)
    }

    pub fn bands_touching(&self, rows: Range<i32>) -> Range<usize> {
        let end = divide_up(rows.end.clamp(0, self.height), BAND_HEIGHT);
        (rows.start.max(0) / BAND_HEIGHT) as usize..end as usize
    }

    pub fn cells_touching(&self, columns: Range<i32>) -> Cells {
        if columns.start >= self.width {
            return 0;
        }
        cells_below(divide_up(columns.end.min(self.width), self.cell_width))
            & !cells_below(columns.start / self.cell_width)
    }

    fn cells_within(&self, columns: Range<i32>) -> Cells {
        if columns.is_empty() {
            return 0;
        }
        let before_end =
            if columns.end >= self.width { Cells::MAX } else { cells_below(columns.end / self.cell_width) };
        before_end & !cells_below(divide_up(columns.start, self.cell_width))
    }
}

fn cells_below(end: i32) -> Cells {
    !Cells::MAX.unbounded_shl(end.max(0) as u32)
}

fn divide_up(length: i32, step: i32) -> i32 {
    (length + step - 1).div_euclid(step)
}
