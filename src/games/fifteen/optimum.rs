//! The fewest moves for a solved 3x3 deal, worked out a slice at a time.

use super::board::Board;
use super::hint::Beam;
use crate::session::rules::Search;

#[derive(Default)]
pub enum Optimum {
    #[default]
    Unwanted,
    Pending(Board, Box<Beam>),
    Known(Board, u32),
}

impl Optimum {
    /// Works on `start`, or forgets all if there is none. Gives the number at the moment it is found.
    pub fn work_on(&mut self, start: Option<&Board>) -> Option<u32> {
        match (&mut *self, start) {
            (_, None) => *self = Optimum::Unwanted,
            (Optimum::Known(board, _), Some(start)) if board == start => {}
            (Optimum::Pending(board, search), Some(start)) if board == start => {
                *self = Optimum::Known(start.clone(), search.advance()?.len() as u32);
                return self.moves();
            }
            (_, Some(start)) => *self = Optimum::Pending(start.clone(), Box::new(Beam::new(start))),
        }
        None
    }

    pub fn is_pending(&self) -> bool {
        matches!(self, Optimum::Pending(..))
    }

    pub fn moves(&self) -> Option<u32> {
        if let Optimum::Known(_, moves) = self { Some(*moves) } else { None }
    }
}
