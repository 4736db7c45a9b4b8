//! The hint: a whole solution by beam search.
//!
//! A narrow beam finds some solution. A wide one then looks for a shorter, and drops every board whose bound rules that
//! out. On 3x3 the wide beam drops nothing else, so the result is optimal.

use super::board::{Board, Push};
use super::estimate::{Estimated, Geometry};
use crate::basics::direction::{Direction, neighbour};
use crate::session::rules::Search;
use rustc_hash::FxHashSet;

const NODES_PER_SLICE: usize = 2500;
const NARROW: usize = 40;
/// For 3x3, 4x4 and 5x5.
const WIDE: [usize; 3] = [usize::MAX, 400, 120];
/// A first solution longer than this means that the beam has lost its way; it starts again twice as wide.
const LONGEST: usize = 500;

/// A board on the beam, and the index of its last step in the trail.
type Node = (Estimated, u32);

pub struct Beam {
    geometry: Geometry,
    /// For each cell of the gap and direction, the cell of the stone that moves.
    movers: Vec<[Option<usize>; 4]>,
    root: Estimated,
    width: usize,
    wide: usize,
    depth: usize,
    /// Boards of `depth` moves that are still to be expanded.
    open: Vec<Node>,
    /// Their children by rank, each with its parent's step and its own move.
    children: Vec<Vec<(Node, Direction)>>,
    /// Each step's parent and move.
    trail: Vec<(u32, Direction)>,
    seen: FxHashSet<u64>,
    best: Option<Vec<Push>>,
}

impl Beam {
    pub fn new(board: &Board) -> Beam {
        let (size, geometry) = (board.size(), Geometry::new(board.size()));
        let movers = |gap| Direction::ALL.map(|direction| neighbour(gap, direction.opposite().step(), size));
        let mut beam = Beam {
            movers: (0..size * size).map(movers).collect(),
            root: geometry.estimate(board),
            geometry,
            width: 0,
            wide: WIDE[size - 3],
            depth: 0,
            open: Vec::new(),
            children: Vec::new(),
            trail: Vec::new(),
            seen: FxHashSet::default(),
            best: None,
        };
        beam.restart(NARROW);
        beam
    }

    fn restart(&mut self, width: usize) {
        (self.width, self.depth, self.open) = (width, 0, vec![(self.root, 0)]);
        self.trail = vec![(0, Direction::Up)];
        self.children.clear();
        self.seen.clear();
        self.seen.insert(self.root.hash);
    }

    fn path_to(&self, step: u32) -> Vec<Push> {
        let steps =
            std::iter::successors(Some(step), |&step| Some(self.trail[step as usize].0)).take_while(|&step| step != 0);
        let mut path: Vec<Push> =
            steps.map(|step| Push { direction: self.trail[step as usize].1, stones: 1 }).collect();
        path.reverse();
        path
    }

    fn expand(&mut self, (board, step): Node) {
        let limit = self.best.as_ref().map_or(LONGEST, Vec::len);
        let back = (step != 0).then(|| self.trail[step as usize].1.opposite());
        for (direction, mover) in Direction::ALL.into_iter().zip(self.movers[usize::from(board.gap)]) {
            let Some(from) = mover.filter(|_| Some(direction) != back) else { continue };
            let child = self.geometry.moved(&board, from);
            if self.depth + 1 + usize::from(child.bound) < limit {
                let rank = 4 * usize::from(child.bound) + usize::from(child.spread) / 2;
                if rank >= self.children.len() {
                    self.children.resize_with(rank + 1, Vec::new);
                }
                self.children[rank].push(((child, step), direction));
            }
        }
    }

    /// The best children become the next layer.
    fn select(&mut self) {
        self.depth += 1;
        for ((board, parent), direction) in self.children.iter_mut().flat_map(|rank| rank.drain(..)) {
            if self.open.len() < self.width && self.seen.insert(board.hash) {
                self.open.push((board, self.trail.len() as u32));
                self.trail.push((parent, direction));
            }
        }
    }
}

impl Search<Push> for Beam {
    fn advance(&mut self) -> Option<Vec<Push>> {
        for _ in 0..NODES_PER_SLICE {
            match self.open.pop() {
                Some((board, step)) if board.bound == 0 => {
                    if self.best.replace(self.path_to(step)).is_some() || step == 0 {
                        return self.best.take();
                    }
                    self.restart(self.wide);
                }
                Some(node) => self.expand(node),
                None => {
                    self.select();
                    match (self.open.is_empty(), &self.best) {
                        (true, Some(_)) => return self.best.take(),
                        (true, None) => self.restart(self.width * 2),
                        (false, _) => {}
                    }
                }
            }
        }
        None
    }

    fn progress(&self) -> f32 {
        self.best.as_ref().map_or(0.1, |best| 0.1 + 0.9 * self.depth as f32 / best.len() as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::random::Random;
    use crate::games::fifteen::board::tests::distances;
    use rand::SeedableRng;
    use std::collections::HashSet;

    /// Follows the solution, which must end solved without meeting a board twice, and returns its length.
    fn follow(start: &Board) -> usize {
        let (plan, geometry) = (Beam::new(start).finish(), Geometry::new(start.size()));
        let (mut board, mut met) = (start.clone(), HashSet::new());
        for (done, &push) in plan.iter().enumerate() {
            let stepwise = geometry.moved(&geometry.estimate(&board), board.mover(push.direction).unwrap());
            board = board.push(push).unwrap();
            assert_eq!(
                (stepwise.bound, stepwise.hash),
                (geometry.estimate(&board).bound, geometry.estimate(&board).hash)
            );
            assert!(usize::from(stepwise.bound) < plan.len() - done && met.insert(board.clone()));
        }
        assert!(board.is_solved());
        plan.len()
    }

    #[test]
    fn is_optimal_on_3x3() {
        let (distances, geometry, random) = (distances(), Geometry::new(3), &mut Random::seed_from_u64(8));
        assert!(distances.iter().all(|(board, &distance)| usize::from(geometry.estimate(board).bound) <= distance));
        let extremes =
            distances.iter().filter(|&(_, &distance)| !(3..30).contains(&distance)).map(|(board, _)| board.clone());
        for board in extremes.chain((0..300).map(|_| Board::deal(3, random))) {
            assert_eq!(follow(&board), distances[&board]);
        }
    }

    #[test]
    fn solves_the_larger_sizes_without_cycles() {
        let random = &mut Random::seed_from_u64(9);
        for size in [4, 5] {
            for _ in 0..40 {
                assert!(follow(&Board::deal(size, random)) > 0);
            }
        }
        assert!(follow(&Board((0..25).rev().collect())) >= 112);
    }
}
