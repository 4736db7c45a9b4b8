//! The review of a Daily or a Climb.

pub mod judgement;
mod reason;
pub mod summary;
mod trial;
mod worth;

use super::board::{Chain, set_of};
use super::drag::Response;
use super::position::{ModeRules, Position};
use super::rival::scores_of;
use crate::basics::geometry::Rect;
use crate::basics::rating::Rating;
use crate::games::review::{Attempt, Study};
use crate::services::{Services, Tick};
use crate::session::log::Log;
use crate::session::rules::Hinted;
use crate::session::turn::Turn;
use crate::ui::gesture::Input;
use crate::ui::graph::{Curve, Whose};
use crate::ui::scene::Scene;
use crate::words::format::{lines, number, sentences, short_label};
use crate::words::{Text, text};
use judgement::{Judgement, Verdict};
use trial::TrialBoard;

/// Scores that end above this have doubled again and again, and their graph shows the doublings.
const STEEP: u128 = 10_000;

/// Works for a slice, and once done gives the par's scores from the start and after each move.
pub type ParScores = Box<dyn FnMut() -> Option<Vec<u128>>>;

pub struct ChainStudy<S: ModeRules> {
    judgement: Judgement<S>,
    end: Turn<Position<S>>,
    /// Whose they are, and the scores from the start and after each move.
    scores: Vec<(Whose, Vec<u128>)>,
    par: Option<ParScores>,
    step: usize,
    board: TrialBoard<S>,
}

/// To tens, or to two digits, since it is an estimate.
fn rounded(points: f32) -> u128 {
    let unit = 10u128.pow((points as u128).max(100).ilog10() - 1);
    (points as u128 + unit / 2) / unit * unit
}

/// About the number of doublings. A float's bits give that alike on every platform.
fn doublings(score: u128) -> f32 {
    const FIRST: f32 = 256.0;
    ((score as f32 + FIRST).to_bits() - FIRST.to_bits()) as f32
}

impl<S: ModeRules> ChainStudy<S> {
    /// `judgement` is of `game`, and may have been begun.
    pub fn new(
        game: &Log<Position<S>>,
        judgement: Judgement<S>,
        rival: Option<Vec<u128>>,
        par: Option<ParScores>,
    ) -> Self {
        let (mut own, step) = (scores_of(game), judgement.moves());
        // An early version kept only where some moves led.
        own.drain(..own.len() - 1 - step);
        let unknown = game.now.moves as usize - step;
        let rival = rival.map(|scores| (Whose::Rival, scores.into_iter().skip(unknown).collect()));
        let scores = [(Whose::Own, own)].into_iter().chain(rival).collect();
        let board = TrialBoard::new(game.now.position.clone(), Chain::new());
        ChainStudy { judgement, end: game.now.clone(), scores, par, step, board }
    }

    fn verdict(&self) -> Option<&Verdict<S>> {
        self.judgement.verdicts().get(self.step)
    }

    fn judge(&mut self, chain: &[usize]) -> Attempt {
        let Some(verdict) = self.verdict().filter(|_| chain.len() > 1) else { return Attempt::Begun };
        let is_as_played = chain.last() == verdict.played.last() && set_of(chain) == set_of(&verdict.played);
        let reply = match verdict.accepts(chain) {
            false if is_as_played => return Attempt::Missed(text!(review_same_chain)),
            false => return Attempt::Missed(text!(review_missed)),
            true if verdict.rating() == Rating::Good => text!(review_as_good),
            true => sentences([text!(review_found), reason::reason(chain, &verdict.played, &verdict.position)]),
        };
        self.board.play(chain);
        Attempt::Found(reply)
    }
}

impl<S: ModeRules> Study for ChainStudy<S> {
    fn think(&mut self) {
        // The par comes first, since the progress that is shown is the judgement's.
        let Some(par) = &mut self.par else { return self.judgement.advance() };
        if let Some(scores) = par() {
            let unknown = self.end.moves as usize - self.steps();
            self.scores.insert(1, (Whose::Par, scores.into_iter().skip(unknown).collect()));
            self.par = None;
        }
    }

    fn progress(&self) -> Option<f32> {
        let is_busy = self.judgement.moves_to_judge() > 0 || self.par.is_some();
        is_busy.then(|| self.judgement.verdicts().len() as f32 / self.steps() as f32)
    }

    fn steps(&self) -> usize {
        self.judgement.moves()
    }

    fn last_move(&self) -> u32 {
        self.end.moves
    }

    fn mistakes(&self) -> Vec<usize> {
        self.judgement.mistakes()
    }

    fn curves(&self) -> Vec<Curve> {
        let ends = || self.scores.iter().filter_map(|(_, scores)| scores.last().copied());
        let height = if ends().any(|score| score > STEEP) { doublings } else { |score| score as f32 };
        let top = ends().map(height).fold(1.0, f32::max);
        let curve = |(whose, scores): &(Whose, Vec<u128>)| {
            let score = number(scores.last().copied().unwrap_or(0));
            let name = match whose {
                Whose::Own => text!(review_own_score, score),
                Whose::Par => text!(review_par_score, score),
                Whose::Rival => text!(review_rival_score, score),
            };
            Curve { whose: *whose, name, heights: scores.iter().map(|&score| height(score) / top).collect() }
        };
        self.scores.iter().map(curve).collect()
    }

    fn turn_to(&mut self, step: usize) {
        self.step = step;
        self.board = match self.verdict() {
            Some(verdict) => TrialBoard::new(verdict.position.clone(), verdict.played.clone()),
            None => TrialBoard::new(self.end.position.clone(), Chain::new()),
        };
    }

    fn words(&self, number: u32) -> [Text; 2] {
        let Some(verdict) = self.verdict() else {
            let accuracy = text!(accuracy, percent = self.judgement.accuracy().unwrap_or(0));
            let headline = if self.mistakes().is_empty() { text!(review_no_mistake) } else { text!(review_end) };
            return [headline, lines([accuracy, text!(review_choose)])];
        };
        let tile = short_label(verdict.position.board.0[verdict.played[0]]);
        let joined = text!(review_joined, count = verdict.played.len(), tile);
        match verdict.rating() {
            Rating::Good => [text!(review_good, number), joined],
            _ => [
                text!(review_cost, number, count = rounded(verdict.cost)),
                sentences([joined, text!(review_find_chain)]),
            ],
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> Attempt {
        match self.board.input(input, services) {
            Response::Ignored => Attempt::None,
            Response::Taken | Response::Stepped => Attempt::Begun,
            Response::Commit(chain) => self.judge(&chain),
        }
    }

    fn show(&mut self, services: &mut Services) -> Text {
        self.turn_to(self.step);
        let Some(verdict) = self.verdict() else { return Text::default() };
        let Verdict { position, played, best, .. } = verdict;
        let (chain, reply) = match verdict.rating() {
            Rating::Good => (played.clone(), text!(review_own_chain)),
            _ => (best.clone(), reason::reason(best, played, position)),
        };
        services.notices.announce(position.describe(&chain));
        self.board.point_out(chain);
        reply
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.board.tick(tick, services);
    }

    fn draw(&self, area: Rect, scene: &mut Scene, services: &Services) {
        self.board.draw(area, scene, services);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cost_has_two_digits() {
        assert_eq!([24.0, 64.9, 65.0, 113.0, 996.0, 123_456.0].map(rounded), [20, 60, 70, 110, 1000, 120_000]);
    }
}
