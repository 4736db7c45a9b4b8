//! A hint, from the request to the move shown.

use super::rules::{Hinted, Search};

/// About 0.3 s. A quicker search shows no progress.
const QUIET_SLICES: u32 = 18;

/// Why a search has ended without a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    NoWay,
    GivenUp,
}

pub struct Hint<R: Hinted> {
    search: Option<R::Search>,
    /// Moves found for the present position. Keeping the rest while the player follows them rules out cycles.
    plan: Vec<R::Move>,
    pub failure: Option<Failure>,
    slices: u32,
    shown: bool,
    announced: bool,
}

impl<R: Hinted> Default for Hint<R> {
    fn default() -> Self {
        Hint { search: None, plan: Vec::new(), failure: None, slices: 0, shown: false, announced: false }
    }
}

impl<R: Hinted> Hint<R> {
    pub fn is_asked(&self) -> bool {
        self.shown
    }

    pub fn ask(&mut self, position: &R) {
        self.shown = true;
        if self.plan.is_empty() {
            self.search = Some(position.search());
        }
    }

    /// One slice of the search. Gives the move once, when it is first shown.
    pub fn think(&mut self) -> Option<&R::Move> {
        self.slices += u32::from(self.search.is_some());
        if let Some(plan) = self.search.as_mut().and_then(Search::advance) {
            let has_given_up = self.search.take().is_some_and(|search| search.has_given_up());
            self.failure = plan.is_empty().then_some(if has_given_up { Failure::GivenUp } else { Failure::NoWay });
            self.plan = plan;
        }
        let is_news = self.shown().is_some() && !std::mem::replace(&mut self.announced, true);
        self.shown().filter(|_| is_news)
    }

    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(|search| if self.slices > QUIET_SLICES { search.progress() } else { 0.0 })
    }

    pub fn shown(&self) -> Option<&R::Move> {
        self.plan.first().filter(|_| self.shown)
    }

    pub fn after(&mut self, played: &R::Move) {
        let rest = if self.plan.first() == Some(played) { self.plan.split_off(1) } else { Vec::new() };
        *self = Hint { plan: rest, ..Hint::default() };
    }
}
