//! Which move lost a game: each way to slide is played on many times, with tiles that owe nothing to those that came.

use super::board::Board;
use super::hint::Expectimax;
use crate::basics::direction::Direction;
use crate::basics::random::draw;

/// So many of a game's last moves are judged, each by its chance to last as many more.
pub const MOVES: usize = 30;
const GAMES: u32 = 200;
/// In per cent. With this many games, chance alone makes gaps of up to 12.
const WENT_WRONG: u32 = 20;
const AS_GOOD: u32 = 6;

pub struct Chances {
    pub board: Board,
    pub played: Direction,
    /// In per cent, for each way that moves anything and has been tried so far.
    ways: Vec<(Direction, u32)>,
}

impl Chances {
    pub fn of(&self, direction: Direction) -> u32 {
        self.ways.iter().find(|&&(way, _)| way == direction).map_or(0, |&(_, chance)| chance)
    }

    /// The one that was played, unless another is better.
    pub fn best(&self) -> Direction {
        let best = self.ways.iter().max_by_key(|&&(way, chance)| (chance, way == self.played));
        best.map_or(self.played, |&(way, _)| way)
    }

    pub fn of_the_best(&self) -> u32 {
        self.of(self.best())
    }

    fn shortfall(&self, direction: Direction) -> u32 {
        self.of_the_best() - self.of(direction)
    }

    fn went_wrong(&self) -> bool {
        self.shortfall(self.played) >= WENT_WRONG
    }

    /// Whether it would have been as good as the best, or nearly.
    pub fn accepts(&self, direction: Direction) -> bool {
        self.shortfall(direction) <= AS_GOOD.max(self.shortfall(self.played) / 4)
    }
}

pub struct Survival {
    pub moves: Vec<Chances>,
    /// Counts through each move's four ways.
    tried: usize,
}

impl Survival {
    /// Each of the `moves` with the board that it was made on.
    pub fn new(moves: &[(Board, Direction)]) -> Survival {
        let last = moves[moves.len().saturating_sub(MOVES)..].iter().cloned();
        Survival { moves: last.map(|(board, played)| Chances { board, played, ways: Vec::new() }).collect(), tried: 0 }
    }

    /// One slice: one way of one move.
    pub fn advance(&mut self) {
        let Some(chances) = self.moves.get_mut(self.tried / 4) else { return };
        let direction = Direction::ALL[self.tried % 4];
        self.tried += 1;
        if chances.board.slide(direction).is_some() {
            let mut player = Expectimax::new(&chances.board);
            let lasted = (0..GAMES).filter(|&game| player.lasts(direction, MOVES as u32, &mut draw(game.into()).0));
            chances.ways.push((direction, lasted.count() as u32 * 100 / GAMES));
        }
    }

    /// `None` once all is judged.
    pub fn progress(&self) -> Option<f32> {
        let ways = 4 * self.moves.len();
        (self.tried < ways).then(|| self.tried as f32 / ways as f32)
    }

    /// The index of the move that threw most away, of those from which the game never recovered.
    pub fn mistake(&self) -> Option<usize> {
        let is_made_good = |index: usize| {
            let before = self.moves[index].of_the_best();
            self.moves[index + 1..].iter().any(|later| later.of_the_best() + AS_GOOD >= before)
        };
        let wrong = self.moves.iter().enumerate().filter(|&(index, it)| it.went_wrong() && !is_made_good(index));
        wrong.max_by_key(|(_, chances)| chances.shortfall(chances.played)).map(|(index, _)| index)
    }
}
