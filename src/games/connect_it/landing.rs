//! Where a chain's tile will come to rest, and what it will touch there. New tiles are unknown, and play no part.

use super::board::{Board, NEIGHBOURS, cells_in, merged, set_of};
use super::position::{ModeRules, Position};
use crate::words::format::short_label;
use crate::words::{Text, text};

#[derive(Debug, PartialEq)]
pub struct Landing {
    pub cell: usize,
    pub exponent: u8,
    /// The equal tiles that it will touch, by the cells that they are in before the move.
    pub twins: Vec<usize>,
}

impl Landing {
    /// `None` for a chain that is too short to merge.
    pub fn of<S: ModeRules>(chain: &[usize], position: &Position<S>) -> Option<Landing> {
        let &[.., _, end] = chain else { return None };
        let (board, set) = (&position.board, set_of(chain));
        let floor = position.state.after(merged(board.0[end], chain.len())).floor();
        let (after, sources) = board.collapse(set, end, board.below(floor, set));
        Landing::on(&after, &sources, end)
    }

    /// Of the chain that ended in the cell `end`, on the board that it has led to.
    pub fn on(after: &Board, sources: &[Option<u8>], end: usize) -> Option<Landing> {
        let cell = sources.iter().position(|&source| source == Some(end as u8))?;
        let touched = cells_in(NEIGHBOURS[cell]).filter(|&other| after.joins(cell, other));
        let twins = touched.filter_map(|other| sources[other]).map(usize::from).collect();
        Some(Landing { cell, exponent: after.0[cell], twins })
    }

    pub fn is_beside_a_twin(&self) -> bool {
        !self.twins.is_empty()
    }

    /// For the preview, if it has a twin.
    pub fn note(&self) -> Option<Text> {
        self.is_beside_a_twin().then(|| text!(preview_lands, tile = short_label(self.exponent), digits = self.digits()))
    }

    /// The same for a screen reader.
    pub fn sentence(&self) -> Option<Text> {
        self.is_beside_a_twin().then(|| text!(chain_lands, tile = short_label(self.exponent), digits = self.digits()))
    }

    /// The number that its label begins with, on which an article can depend.
    fn digits(&self) -> u32 {
        1 << (self.exponent % 10)
    }
}
