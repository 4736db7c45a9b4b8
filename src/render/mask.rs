//! Coverage masks: rasterised once and whole (clipping would change edge pixels), kept as spans, used in any colour.

use super::outline::Figure;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::rc::Rc;
use tiny_skia::{FillRule, Transform};

const CACHE_BYTES: usize = 4 << 20;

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
    fn rasterise(figure: Figure) -> Option<Mask> {
        let path = figure.path()?;
        let bounds = path.bounds().round_out()?;
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        // tiny-skia's sixteen samples a pixel are too coarse for small things.
        let factor = match width.max(height) {
            0..=24 => 4,
            25..=64 => 2,
            _ => 1,
        };
        let mut large = tiny_skia::Mask::new((width * factor) as u32, (height * factor) as u32)?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        large.fill_path(&path, FillRule::Winding, true, to_corner.post_scale(factor as f32, factor as f32));
        let pixels = if factor == 1 { large.take() } else { shrink(large.data(), width, factor) };

        let (left, top) = (bounds.x(), bounds.y());
        let (coverage, spans, rows) = (Vec::new(), Vec::new(), vec![0]);
        let mut mask = Mask { figure, left, top, width: width as i32, height: height as i32, coverage, spans, rows };
        pixels.chunks_exact(width).for_each(|row| mask.push_row(row));
        Some(mask)
    }

    fn push_row(&mut self, row: &[u8]) {
        let mut x = 0;
        while let Some(&first) = row.get(x) {
            let rest = &row[x..];
            let (length, coverage) = if first == 0 || first == 0xff {
                (repeats(rest), Span::SOLID)
            } else {
                let length = rest.iter().take_while(|&&byte| byte != 0 && byte != 0xff).count();
                self.coverage.extend_from_slice(&rest[..length]);
                (length, (self.coverage.len() - length) as u32)
            };
            if first != 0 {
                self.spans.push(Span { x: x as u16, length: length as u16, coverage });
            }
            x += length;
        }
        self.rows.push(self.spans.len() as u32);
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

/// How often the first byte repeats, compared eight at a time.
fn repeats(bytes: &[u8]) -> usize {
    let whole = 8 * bytes.as_chunks::<8>().0.iter().take_while(|&&chunk| chunk == [bytes[0]; 8]).count();
    whole + bytes[whole..].iter().take_while(|&&byte| byte == bytes[0]).count()
}

/// Averages blocks of `factor` by `factor` pixels.
fn shrink(large: &[u8], width: usize, factor: usize) -> Vec<u8> {
    let mut small = Vec::with_capacity(large.len() / (factor * factor));
    for rows in large.chunks_exact(width * factor * factor) {
        small.extend((0..width).map(|x| {
            let block = rows.chunks_exact(width * factor).flat_map(|row| &row[x * factor..][..factor]);
            (block.map(|&byte| usize::from(byte)).sum::<usize>() / (factor * factor)) as u8
        }));
    }
    small
}

#[derive(Default)]
pub struct MaskCache {
    masks: FxHashMap<Figure, Option<Rc<Mask>>>,
    added_bytes: usize,
}

impl MaskCache {
    /// `None` for a figure without area.
    pub fn get(&mut self, figure: Figure) -> Option<Rc<Mask>> {
        let rasterise = || {
            let mask = Mask::rasterise(figure);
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
