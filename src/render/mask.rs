//! Coverage masks: rasterised once and whole (clipping would change edge pixels), kept as spans, used in any colour.

use super::coverage::Coverage;
use super::outline::Figure;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::rc::Rc;
use tiny_skia::Point;

const CACHE_BYTES: usize = 2 << 20;

/// Pixels of one row that are all fully covered, or all partly.
#[derive(Clone, Copy)]
pub struct Span {
    pub x: u16,
    pub length: u16,
    /// Where its bytes start in [`Mask::coverage`], or [`Span::SOLID`].
    pub coverage: u32,
}

impl Span {
    pub const SOLID: u32 = u32::MAX;
}

pub struct Mask {
    pub figure: Figure,
    /// The top left pixel, from the figure's origin.
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    pub coverage: Vec<u8>,
    spans: Vec<Span>,
    /// Where each row's spans start, and the last row's end.
    rows: Vec<u32>,
}

impl Mask {
    fn rasterise(figure: Figure, scratch: &mut Coverage) -> Option<Mask> {
        let path = figure.path()?;
        let bounds = path.bounds().round_out()?;
        let (left, top, width, height) = (bounds.x(), bounds.y(), bounds.width() as i32, bounds.height() as i32);
        scratch.trace(&path, Point::from_xy(left as f32, top as f32), width as usize, height as usize);
        let mut mask =
            Mask { figure, left, top, width, height, coverage: Vec::new(), spans: Vec::new(), rows: vec![0] };
        for y in 0..height as usize {
            scratch.take_row(y, |x, length, value| mask.push_run(x, length, value));
            mask.rows.push(mask.spans.len() as u32);
        }
        Some(mask)
    }

    /// Adds to the row being built, joining the run to the span before it if they touch and are of one kind.
    fn push_run(&mut self, x: u16, length: u16, value: u8) {
        if value == 0 {
            return;
        }
        let (is_solid, row_start) = (value == 0xff, self.rows[self.rows.len() - 1] as usize);
        match self.spans[row_start..].last_mut() {
            Some(last) if last.x + last.length == x && (last.coverage == Span::SOLID) == is_solid => {
                last.length += length
            }
            _ => self.spans.push(Span {
                x,
                length,
                coverage: if is_solid { Span::SOLID } else { self.coverage.len() as u32 },
            }),
        }
        if !is_solid {
            (0..length).for_each(|_| self.coverage.push(value));
        }
    }

    #[inline(always)]
    pub fn row(&self, y: i32) -> &[Span] {
        &self.spans[self.rows[y as usize] as usize..self.rows[y as usize + 1] as usize]
    }

    /// A fully covered stretch of row `y`.
    pub fn solid(&self, y: i32) -> Range<i32> {
        let span = self.row(y).iter().find(|span| span.coverage == Span::SOLID);
        span.map_or(0..0, |span| span.x.into()..(span.x + span.length).into())
    }

    fn bytes(&self) -> usize {
        size_of::<Mask>()
            + self.coverage.capacity()
            + self.spans.capacity() * size_of::<Span>()
            + self.rows.capacity() * 4
    }
}

#[derive(Default)]
pub struct MaskCache {
    masks: FxHashMap<Figure, Option<Rc<Mask>>>,
    added_bytes: usize,
    scratch: Coverage,
}

impl MaskCache {
    /// `None` for a figure without area.
    pub fn get(&mut self, figure: Figure) -> Option<Rc<Mask>> {
        let rasterise = || {
            let mask = Mask::rasterise(figure, &mut self.scratch);
            self.added_bytes += mask.as_ref().map_or(size_of::<Mask>(), Mask::bytes);
            mask.map(Rc::new)
        };
        self.masks.entry(figure).or_insert_with(rasterise).clone()
    }

    /// Once the cache is full, keeps only what is on screen.
    pub fn trim(&mut self) {
        if self.added_bytes > CACHE_BYTES {
            self.masks.retain(|_, mask| mask.as_ref().is_some_and(|mask| Rc::strong_count(mask) > 1));
            self.added_bytes = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_stays_bounded_and_keeps_what_is_in_use() {
        let circle = |side| Figure::Rounded { width: side, height: side, radius: side / 2, outline: 0 };
        let (mut cache, mut made) = (MaskCache::default(), 0);
        let in_use = cache.get(circle(9)).unwrap();
        for side in 10..600 {
            made += cache.get(circle(side)).unwrap().bytes();
            cache.trim();
            let held: usize = cache.masks.values().flatten().map(|mask| mask.bytes()).sum();
            assert!(held <= CACHE_BYTES + in_use.bytes(), "{held} bytes after {side}");
        }
        assert!(made > 2 * CACHE_BYTES);
        assert!(Rc::ptr_eq(&in_use, &cache.get(circle(9)).unwrap()));
    }
}
