//! From a position that cannot be won, the search for the last one that could.

use super::solver::{Answer, Solver};
use crate::games::connect_it::board::Board;

#[derive(Clone, Copy, PartialEq)]
pub enum LastWinnable {
    MovesBack(u32),
    Never,
    /// An earlier position is beyond the solver's budget.
    Unknown,
}

pub struct Retrace {
    /// The game's boards that are still to be tried, with the latest last.
    earlier: Vec<Board>,
    /// Of the board that lies so many moves `back`, unless the game has none there.
    solver: Option<Solver>,
    back: u32,
    pub found: Option<LastWinnable>,
}

impl Retrace {
    /// Given the boards before the lost one.
    pub fn new(mut earlier: Vec<Board>) -> Retrace {
        Retrace { solver: earlier.pop().map(Solver::new), earlier, back: 1, found: None }
    }

    /// One slice. Returns whether it has just found its answer.
    pub fn work(&mut self) -> bool {
        if self.found.is_some() {
            return false;
        }
        match self.solver.as_mut().map(Solver::work) {
            None => self.found = Some(LastWinnable::Never),
            Some(None) => {}
            Some(Some(Answer::Solution(_))) => self.found = Some(LastWinnable::MovesBack(self.back)),
            Some(Some(Answer::TooLarge)) => self.found = Some(LastWinnable::Unknown),
            Some(Some(Answer::Lost)) => {
                self.solver = self.earlier.pop().map(Solver::new);
                self.back += 1;
            }
        }
        self.found.is_some()
    }
}
