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
    pub stamp: usize,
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
pub struct Bands {
    /// From the bottom up.
    pub stamps: Vec<Stamp>,
    bands: Vec<Vec<Piece>>,
    width: i32,
    height: i32,
    cell_width: i32,
}

impl Bands {
    /// Sorts `self.stamps` into the bands of a screen of this size.
    #[inline(never)]
    pub fn sort(&mut self, width: i32, height: i32) {
        self.width = width;
        self.height = height;
        self.cell_width = divide_up(width, Cells::BITS as i32);
        let count = divide_up(height, BAND_HEIGHT);
        self.bands.resize_with(count as usize, Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);
        let mut hidden: Vec<Cells> = vec![0; count as usize];
        for (index, stamp) in self.stamps.iter().enumerate().rev() {
            let touched = self.cells_touching(stamp.shown.columns.clone());
            for band in self.bands_touching(stamp.shown.rows.clone()) {
                let visible = touched & !hidden[band];
                if visible != 0 {
                    let filled = self.cells_within(stamp.opaque_columns(self.rows(band))) & visible;
                    hidden[band] |= filled;
                    self.bands[band].push(Piece { stamp: index, visible, filled });
                }
            }
        }
        self.bands.iter_mut().for_each(|band| band.reverse());
    }

    pub fn screen(&self) -> Clip {
        Clip { columns: 0..self.width, rows: 0..self.height }
    }

    pub fn count(&self) -> usize {
        self.bands.len()
    }

    /// From the bottom up.
    pub fn pieces(&self, band: usize) -> &[Piece] {
        self.bands.get(band).map_or(&[], Vec::as_slice)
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
