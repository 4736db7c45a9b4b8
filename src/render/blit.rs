//! Paints a stamp with integer arithmetic, which gives the same pixels on every platform.

use super::clip::Clip;
use super::mask::Span;
use super::stamp::Stamp;
use crate::drawing::shape::Color;
use tiny_skia::PixmapMut;

type Pixel = [u8; 4];

/// A colour eight times over, to fill that many pixels at a time. A build for size would not do so by itself.
type Pattern = [u8; 32];

fn pattern(color: Pixel) -> Pattern {
    let mut pattern = [0; 32];
    pattern.as_chunks_mut().0.fill(color);
    pattern
}

#[inline(always)]
fn fill(pixels: &mut [Pixel], pattern: &Pattern) {
    let bytes = pixels.as_flattened_mut();
    match bytes.last_chunk_mut() {
        // It may overlap the last whole eight.
        Some(last) => *last = *pattern,
        // In a browser a copy of any length is a call out of the program, which takes longer than these few stores.
        None => return pixels.fill([pattern[0], pattern[1], pattern[2], pattern[3]]),
    }
    for eight in bytes.as_chunks_mut().0 {
        *eight = *pattern;
    }
}

/// A part of the screen that is being painted. Its methods take places on the screen, inside it.
pub struct Patch<'a> {
    pixmap: PixmapMut<'a>,
    left: i32,
    top: i32,
}

impl Patch<'_> {
    pub fn new<'a>(bytes: &'a mut [u8], Clip { columns, rows }: &Clip) -> Option<Patch<'a>> {
        let bytes = bytes.get_mut(..columns.len() * rows.len() * 4)?;
        let pixmap = PixmapMut::from_bytes(bytes, columns.len() as u32, rows.len() as u32)?;
        Some(Patch { pixmap, left: columns.start, top: rows.start })
    }

    pub fn bytes(&mut self) -> &[u8] {
        self.pixmap.data_mut()
    }

    // Kept apart, since a browser optimises a function only between calls, and small ones soonest.
    #[inline(never)]
    pub fn fill(&mut self, color: Color, Clip { columns, rows }: Clip) {
        let (width, first) = (self.pixmap.width() as usize, (columns.start - self.left) as usize);
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        let pattern = pattern(color.0);
        for y in rows {
            fill(&mut pixels[(y - self.top) as usize * width + first..][..columns.len()], &pattern);
        }
    }

    #[inline(never)]
    pub fn stamp(&mut self, stamp: &Stamp, clip: Clip) {
        let Some(clip) = clip.meet(&stamp.shown) else { return };
        let width = self.pixmap.width() as usize;
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        let [red, green, blue, opacity] = stamp.color.0;
        let (color, opacity) = ([red, green, blue, 0xff], weight(opacity));
        let pattern = pattern(color);
        for y in clip.rows {
            let row = &mut pixels[(y - self.top) as usize * width..][..width];
            for span in stamp.mask.row(stamp.mask_row(y)) {
                let left = stamp.screen_column(span.x.into());
                if left >= clip.columns.end {
                    break;
                }
                let right = stamp.screen_column(i32::from(span.x) + i32::from(span.length));
                let (start, end) = (left.max(clip.columns.start), right.min(clip.columns.end));
                if start >= end {
                    continue;
                }
                let target = &mut row[(start - self.left) as usize..(end - self.left) as usize];
                if span.coverage != Span::SOLID {
                    let coverage = &stamp.mask.coverage[span.coverage as usize + (start - left) as usize..];
                    for index in 0..target.len() {
                        target[index] = blend(target[index], color, (weight(coverage[index]) * opacity) >> 8);
                    }
                } else if opacity == 256 {
                    fill(target, &pattern);
                } else {
                    target.iter_mut().for_each(|pixel| *pixel = blend(*pixel, color, opacity));
                }
            }
        }
    }
}

/// 0 to 255 as 0 to 256, so that a shift can stand for the division.
#[inline(always)]
fn weight(byte: u8) -> u32 {
    u32::from(byte) + u32::from(byte >> 7)
}

/// Two channels at a time.
#[inline(always)]
fn blend(below: Pixel, above: Pixel, weight: u32) -> Pixel {
    const LANES: u32 = 0x00ff_00ff;
    let (below, above) = (u32::from_le_bytes(below), u32::from_le_bytes(above));
    let mix =
        |below: u32, above: u32| ((below & LANES) * (256 - weight) + (above & LANES) * weight + 0x0080_0080) & !LANES;
    (mix(below, above) >> 8 | mix(below >> 8, above >> 8)).to_le_bytes()
}
