//! Coverage masks: rasterised once and whole (clipping would change edge pixels), kept as spans, used in any colour.

use super::outline::Stencil;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::rc::Rc;
use tiny_skia::{FillRule, IntRect, Path, Transform};

const CACHE_BYTES: usize = 3 << 20;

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
    pub stencil: Stencil,
    /// The top left pixel, from the stencil's origin.
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    pub coverage: Vec<u8>,
    spans: Vec<Span>,
    /// Where each row's spans start, and the last row's end.
    rows: Vec<u32>,
}

/// tiny-skia takes 4x4 samples a pixel, which is coarse for small stencils. Those are filled this many times as large.
fn magnification(bounds: IntRect) -> u32 {
    match bounds.width().max(bounds.height()) {
        0..=20 => 4,
        21..=48 => 2,
        _ => 1,
    }
}

/// How much of each pixel of `bounds` the path covers, row by row.
fn fill(path: &Path, bounds: IntRect) -> Option<Vec<u8>> {
    let factor = magnification(bounds);
    let mut large = tiny_skia::Mask::new(bounds.width() * factor, bounds.height() * factor)?;
    let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    large.fill_path(path, FillRule::Winding, true, to_corner.post_scale(factor as f32, factor as f32));
    Some(match factor {
        1 => large.take(),
        _ => shrink(large.data(), bounds.width() as usize, factor as usize),
    })
}

/// The mean of each square of `factor` samples a side. `width` is the result's.
fn shrink(samples: &[u8], width: usize, factor: usize) -> Vec<u8> {
    let count = factor * factor;
    let mut means = Vec::with_capacity(samples.len() / count);
    for rows in samples.chunks_exact(width * count) {
        for x in 0..width {
            let mut sum = count / 2;
            for row in 0..factor {
                for column in 0..factor {
                    sum += usize::from(rows[(row * width + x) * factor + column]);
                }
            }
            means.push((sum / count) as u8);
        }
    }
    means
}

/// How many bytes at the start equal the first. Most of a mask is long runs, so eight are compared at a time.
fn run_length(bytes: &[u8]) -> usize {
    let (first, mut length) = (bytes[0], 1);
    let eight = u64::from_ne_bytes([first; 8]);
    while bytes[length..].first_chunk().is_some_and(|&next| u64::from_ne_bytes(next) == eight) {
        length += 8;
    }
    while bytes.get(length) == Some(&first) {
        length += 1;
    }
    length
}

impl Mask {
    fn rasterise(stencil: Stencil) -> Option<Mask> {
        let path = stencil.path()?;
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask {
            stencil,
            left: bounds.x(),
            top: bounds.y(),
            width: bounds.width() as i32,
            height: bounds.height() as i32,
            coverage: Vec::new(),
            spans: Vec::new(),
            rows: vec![0],
        };
        for row in fill(&path, bounds)?.chunks_exact(bounds.width() as usize) {
            let mut x = 0;
            while x < row.len() {
                let length = run_length(&row[x..]);
                mask.push_run(x as u16, length as u16, row[x]);
                x += length;
            }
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
    masks: FxHashMap<Stencil, Option<Rc<Mask>>>,
    added_bytes: usize,
}

impl MaskCache {
    /// `None` for a stencil without area.
    pub fn get(&mut self, stencil: Stencil) -> Option<Rc<Mask>> {
        let rasterise = || {
            let mask = Mask::rasterise(stencil);
            self.added_bytes += mask.as_ref().map_or(size_of::<Mask>(), Mask::bytes);
            mask.map(Rc::new)
        };
        self.masks.entry(stencil).or_insert_with(rasterise).clone()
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
    fn a_circle_covers_its_area_and_the_row_that_a_panel_stretches_is_solid() {
        for radius in [2, 5, 9, 20, 30, 150] {
            let side = 2 * radius + 2;
            let mask = Mask::rasterise(Stencil::Rounded { width: side, height: side, radius, outline: 0 }).unwrap();
            assert_eq!(mask.solid(side / 2), 0..side);
            let solid =
                mask.spans.iter().filter(|span| span.coverage == Span::SOLID).map(|span| f32::from(span.length));
            let area: f32 = solid.chain(mask.coverage.iter().map(|&byte| f32::from(byte) / 255.0)).sum();
            let exact = (side * side) as f32 - (4.0 - std::f32::consts::PI) * (radius * radius) as f32;
            assert!((area / exact - 1.0).abs() < 0.01, "radius {radius}: {area}, not {exact}");
        }
    }

    #[test]
    fn the_cache_stays_bounded_and_keeps_what_is_in_use() {
        let circle = |side| Stencil::Rounded { width: side, height: side, radius: side / 2, outline: 0 };
        let (mut cache, mut made) = (MaskCache::default(), 0);
        let in_use = cache.get(circle(9)).unwrap();
        for side in 10..750 {
            made += cache.get(circle(side)).unwrap().bytes();
            cache.trim();
            let held: usize = cache.masks.values().flatten().map(|mask| mask.bytes()).sum();
            assert!(held <= CACHE_BYTES + in_use.bytes(), "{held} bytes after {side}");
        }
        assert!(made > 2 * CACHE_BYTES);
        assert!(Rc::ptr_eq(&in_use, &cache.get(circle(9)).unwrap()));
    }
}
