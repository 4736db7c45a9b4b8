//! How many moves the solver needs for a deal, worked out a slice at a time.

use super::board::Board;
use super::hint::Beam;
use crate::session::rules::Search;

#[derive(Default)]
pub enum SolverCount {
    #[default]
    Unwanted,
    Pending(Board, Box<Beam>),
    Known(Board, u32),
}

impl SolverCount {
    /// Works on `start`, or forgets all if there is none. Gives the number at the moment it is found.
    pub fn work_on(&mut self, start: Option<&Board>) -> Option<u32> {
        match (&mut *self, start) {
            (_, None) => *self = SolverCount::Unwanted,
            (SolverCount::Known(board, _), Some(start)) if board == start => {}
            (SolverCount::Pending(board, search), Some(start)) if board == start => {
                *self = SolverCount::Known(start.clone(), search.advance()?.len() as u32);
                return self.moves();
            }
            (_, Some(start)) => *self = SolverCount::Pending(start.clone(), Box::new(Beam::new(start))),
        }
        None
    }

    pub fn is_pending(&self) -> bool {
        matches!(self, SolverCount::Pending(..))
    }

    pub fn moves(&self) -> Option<u32> {
        if let SolverCount::Known(_, moves) = self { Some(*moves) } else { None }
    }
}
