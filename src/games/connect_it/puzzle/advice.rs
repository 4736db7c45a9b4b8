//! What the solver has to say besides a move: the fewest moves, and why there is no hint.

use super::Puzzles;
use super::levels;
use super::retrace::{LastWinnable, Retrace};
use super::solver::{Answer, Solver};
use crate::services::Services;
use crate::session::hint::Failure;
use crate::session::playing::Playing;
use crate::words::{Text, text};

/// Of a puzzle, from its first board.
#[derive(Clone, Copy, PartialEq)]
pub enum Fewest {
    Pending,
    Moves(u32),
    Unsolvable,
    TooLarge,
}

impl Puzzles {
    pub(super) fn fewest(&self) -> Fewest {
        let Some(start) = self.start() else { return Fewest::Pending };
        if let Some(level) = start.state.origin.level().and_then(levels::level) {
            return Fewest::Moves(level.fewest_moves);
        }
        match self.solver.as_ref().filter(|solver| *solver.start() == start.board).and_then(Solver::answer) {
            None => Fewest::Pending,
            Some(Answer::Solution(chains)) => Fewest::Moves(chains.len() as u32),
            Some(Answer::Lost) => Fewest::Unsolvable,
            Some(Answer::TooLarge) => Fewest::TooLarge,
        }
    }

    /// One slice, while the fewest moves are not known.
    pub(super) fn count_moves(&mut self, services: &mut Services) {
        let Some(board) = self.start().map(|start| start.board).filter(|_| self.fewest() == Fewest::Pending) else {
            return;
        };
        self.solver.take_if(|solver| *solver.start() != board);
        match self.solver.get_or_insert_with(|| Solver::new(board)).work() {
            Some(Answer::Lost) => services.point_out(text!(puzzle_never_winnable)),
            Some(Answer::TooLarge) => services.point_out(text!(puzzle_no_hint)),
            Some(Answer::Solution(_)) | None => {}
        }
    }

    /// One slice of the hint, and then of the way back if there is no way on.
    pub(super) fn advise(&mut self, services: &mut Services) {
        let session = &mut self.playfield.session;
        let earlier = session.hint.failure;
        session.think(services);
        let is_news = match (session.hint.failure, session.ledger().game()) {
            (Some(Failure::NoWay), Some(game)) => {
                self.retrace.take_if(|_| earlier.is_none());
                let boards = || game.history().take(game.made()).map(|(turn, _)| turn.position.board).collect();
                self.retrace.get_or_insert_with(|| Retrace::new(boards())).work()
            }
            (failure, _) => failure != earlier,
        };
        if let Some(reason) = self.why_no_hint().filter(|_| is_news) {
            services.point_out(reason);
        }
    }

    /// Once the hint has found that this position cannot be won.
    pub(super) fn last_winnable(&self) -> Option<LastWinnable> {
        self.retrace.as_ref().filter(|_| self.playfield.session.hint.failure == Some(Failure::NoWay))?.found
    }

    pub(super) fn is_looking_back(&self) -> bool {
        self.playfield.session.hint.failure == Some(Failure::NoWay) && self.last_winnable().is_none()
    }

    pub(super) fn why_no_hint(&self) -> Option<Text> {
        if self.playfield.session.hint.failure? == Failure::GivenUp {
            return Some(text!(puzzle_no_hint));
        }
        Some(match self.last_winnable()? {
            LastWinnable::MovesBack(count) => text!(puzzle_lost_go_back, count),
            LastWinnable::Never => text!(puzzle_never_winnable),
            LastWinnable::Unknown => text!(puzzle_lost),
        })
    }
}
