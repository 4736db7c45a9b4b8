//! The verdicts on a game's moves. It is given no random state, so the tiles that came can play no part.

use super::worth::{CHAINS_PER_START, Worth, scale, worth_of};
use crate::basics::rating::Rating;
use crate::basics::sorting::sort_by;
use crate::games::connect_it::board::{Chain, set_of};
use crate::games::connect_it::chains::for_each_chain;
use crate::games::connect_it::position::{ModeRules, Position};

const BOARDS_PER_SLICE: usize = 400;
const MISTAKES_SHOWN: usize = 3;

// These four are costs in points, at the scale of a game's start.
const LOOSE: f32 = 20.0;
const COSTLY: f32 = 60.0;
/// A mean cost that leaves no accuracy at all. Random play gives away about 55 a move.
const NO_ACCURACY: f32 = 75.0;
/// No single move weighs more in the accuracy.
const MOST_COUNTED: f32 = 240.0;

/// A chain is nearly as good as the better one if it wins back all but this share of the cost.
const NEARLY: f32 = 0.25;

#[derive(Clone)]
pub struct Verdict<S> {
    pub position: Position<S>,
    pub played: Chain,
    worth: Worth,
    /// The one that was played, unless another leads it.
    pub best: Chain,
    /// In points: by how much.
    pub cost: f32,
}

impl<S: ModeRules> Verdict<S> {
    /// In Climb all values double with each rung.
    fn scaled(&self, points: f32) -> f32 {
        points / scale(self.position.state.floor())
    }

    fn has_the_answer_of(&self, other: &Self) -> bool {
        let answer = |verdict: &Self| (set_of(&verdict.best), verdict.position.board.0[verdict.best[0]]);
        answer(self) == answer(other)
    }

    pub fn rating(&self) -> Rating {
        match self.scaled(self.cost) {
            ..LOOSE => Rating::Good,
            ..COSTLY => Rating::Loose,
            _ => Rating::Costly,
        }
    }

    /// Whether another `chain` would have been as good as the best, or nearly.
    pub fn accepts(&self, chain: &[usize]) -> bool {
        let shortfall = self.cost - worth_of(chain, &self.position).0.lead_over(self.worth);
        self.scaled(shortfall) < LOOSE || shortfall <= self.cost * NEARLY
    }
}

#[derive(Clone)]
pub struct Judgement<S> {
    /// Those that are still to be begun, the last one first.
    waiting: Vec<(Position<S>, Chain)>,
    verdicts: Vec<Verdict<S>>,
    /// What the last verdict has yet to try.
    untried: Vec<Chain>,
}

impl<S: ModeRules> Judgement<S> {
    /// Each of the `moves` with the position that it was made in.
    pub fn new(mut moves: Vec<(Position<S>, Chain)>) -> Self {
        moves.reverse();
        Judgement { waiting: moves, verdicts: Vec::new(), untried: Vec::new() }
    }

    pub fn moves(&self) -> usize {
        self.verdicts.len() + self.waiting.len()
    }

    /// Those that stand so far.
    pub fn verdicts(&self) -> &[Verdict<S>] {
        &self.verdicts[..self.verdicts.len() - usize::from(!self.untried.is_empty())]
    }

    pub fn moves_to_judge(&self) -> usize {
        self.moves() - self.verdicts().len()
    }

    /// One slice.
    pub fn advance(&mut self) {
        let mut boards = 0;
        while boards < BOARDS_PER_SLICE && self.moves_to_judge() > 0 {
            boards += if self.untried.is_empty() { self.begin_a_move() } else { self.try_a_chain() };
        }
    }

    pub fn finish(&mut self) {
        while self.moves_to_judge() > 0 {
            self.advance();
        }
    }

    fn begin_a_move(&mut self) -> usize {
        let Some((position, played)) = self.waiting.pop() else { return 0 };
        for_each_chain(&position.board, CHAINS_PER_START, &mut |chain, _| self.untried.push(chain.to_vec()));
        // Of chains that are worth the same, the shortest is the easiest to see.
        sort_by(&mut self.untried, |chain| -(chain.len() as i64));
        let (worth, boards) = worth_of(&played, &position);
        self.verdicts.push(Verdict { position, best: played.clone(), played, worth, cost: 0.0 });
        boards
    }

    fn try_a_chain(&mut self) -> usize {
        let Some((chain, verdict)) = self.untried.pop().zip(self.verdicts.last_mut()) else { return 0 };
        let (worth, boards) = worth_of(&chain, &verdict.position);
        let lead = worth.lead_over(verdict.worth);
        if lead > verdict.cost {
            (verdict.best, verdict.cost) = (chain, lead);
        }
        boards
    }

    pub fn ratings(&self) -> Vec<Rating> {
        self.verdicts().iter().map(Verdict::rating).collect()
    }

    /// In per cent, once all moves are judged.
    pub fn accuracy(&self) -> Option<u32> {
        let costs: f32 = self.verdicts.iter().map(|verdict| verdict.scaled(verdict.cost).min(MOST_COUNTED)).sum();
        let share = 1.0 - costs / self.moves() as f32 / NO_ACCURACY;
        (self.moves_to_judge() == 0).then_some((100.0 * share) as u32)
    }

    /// The costliest of the costly moves, by their indices in the order of play. A chain that was overlooked move after
    /// move is one mistake.
    pub fn mistakes(&self) -> Vec<usize> {
        let costly = self.verdicts().iter().enumerate().filter(|(_, verdict)| verdict.rating() == Rating::Costly);
        let mut costs = Vec::from_iter(costly.map(|(index, verdict)| (verdict.scaled(verdict.cost) as u32, index)));
        sort_by(&mut costs, |&(cost, _)| cost.into());
        let mut indices: Vec<usize> = Vec::new();
        for (_, index) in costs.into_iter().rev() {
            let is_a_repeat =
                indices.iter().any(|&other| self.verdicts[other].has_the_answer_of(&self.verdicts[index]));
            if indices.len() < MISTAKES_SHOWN && !is_a_repeat {
                indices.push(index);
            }
        }
        sort_by(&mut indices, |&index| index as i64);
        indices
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_it::board::Board;
    use crate::games::connect_it::climb::rules::ClimbState;

    /// Of one move, on a board whose only pairs are among these `tiles`.
    fn verdict(tiles: &[(usize, u8)], left: u32, played: &[usize]) -> Verdict<ClimbState> {
        let mut board = Board(std::array::from_fn(|cell| 1 + (cell % 2 + 2 * (cell / 5 % 2)) as u8));
        tiles.iter().for_each(|&(cell, exponent)| board.0[cell] = exponent);
        let position = Position { board, score: 0, state: ClimbState { left, top: 8, ..Default::default() } };
        let mut judgement = Judgement::new(vec![(position, played.to_vec())]);
        judgement.finish();
        judgement.verdicts()[0].clone()
    }

    #[test]
    fn a_last_move_costs_just_the_points_that_it_leaves() {
        let verdict = verdict(&[(20, 7), (21, 7), (23, 5), (24, 5)], 1, &[23, 24]);
        assert_eq!((verdict.cost, verdict.rating()), (256.0 - 64.0, Rating::Costly));
        assert!(verdict.accepts(&[20, 21]) && verdict.accepts(&[21, 20]) && !verdict.accepts(&[24, 23]));
    }

    #[test]
    fn a_chain_that_ends_away_from_its_twin_is_costly_and_its_other_end_is_good() {
        let tiles = [(20, 7), (21, 6), (22, 6)];
        let (wrong, right) = (verdict(&tiles, 20, &[21, 22]), verdict(&tiles, 20, &[22, 21]));
        assert_eq!((wrong.rating(), wrong.best), (Rating::Costly, vec![22, 21]));
        assert_eq!(right.cost, 0.0);
    }
}
