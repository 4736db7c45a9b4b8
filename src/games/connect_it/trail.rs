//! How much of the chain is drawn so far. It lags a little behind the drag, so that nothing pops.

use super::board::{Board, CELLS, merged};
use crate::ui::motion::approach;

/// Where a new part starts, so that the frame after the touch already shows it.
const HEAD_START: f32 = 0.15;

pub struct Stroke {
    pub from: usize,
    pub to: usize,
    pub exponent: u8,
    /// From zero to one.
    pub length: f32,
    wanted: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Glow {
    pub exponent: u8,
    /// From zero to one.
    pub size: f32,
    wanted: bool,
}

impl Glow {
    fn want(&mut self, exponent: Option<u8>) {
        self.wanted = exponent.is_some();
        if let Some(exponent) = exponent {
            self.exponent = exponent;
            self.size = self.size.max(HEAD_START);
        }
    }
}

#[derive(Default)]
pub struct Trail {
    pub strokes: Vec<Stroke>,
    /// The strokes of the last chain played, which go on growing while it collapses.
    pub released: Vec<Stroke>,
    pub halos: [Glow; CELLS],
    pub preview: Glow,
}

impl Trail {
    /// The whole chain at once.
    pub fn complete(chain: &[usize], board: &Board) -> Trail {
        let mut trail = Trail::default();
        trail.follow(chain, board);
        trail.advance(1.0);
        trail
    }

    pub fn follow(&mut self, chain: &[usize], board: &Board) {
        self.strokes.iter_mut().for_each(|stroke| stroke.wanted = false);
        for pair in chain.windows(2) {
            let (from, to, exponent) = (pair[0], pair[1], board.0[pair[0]]);
            match self
                .strokes
                .iter_mut()
                .find(|stroke| (stroke.from, stroke.to, stroke.exponent) == (from, to, exponent))
            {
                Some(stroke) => stroke.wanted = true,
                None => self.strokes.push(Stroke { from, to, exponent, length: HEAD_START, wanted: true }),
            }
        }
        for (cell, halo) in self.halos.iter_mut().enumerate() {
            halo.want(chain.contains(&cell).then_some(board.0[cell]));
        }
        self.preview.want(chain.first().map(|&cell| merged(board.0[cell], chain.len())));
    }

    pub fn release(&mut self) {
        self.released = self.strokes.extract_if(.., |stroke| stroke.wanted).collect();
    }

    /// By this share of the time in which a link is drawn.
    pub fn advance(&mut self, step: f32) {
        for stroke in self.strokes.iter_mut().chain(&mut self.released) {
            approach(&mut stroke.length, stroke.wanted, step);
        }
        self.strokes.retain(|stroke| stroke.length > 0.0);
        for glow in self.halos.iter_mut().chain([&mut self.preview]) {
            approach(&mut glow.size, glow.wanted, step);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.strokes.iter().any(|stroke| stroke.length != f32::from(stroke.wanted))
            || self.halos.iter().chain([&self.preview]).any(|glow| glow.size != f32::from(glow.wanted))
    }
}
