//! A game of Fifteen, as the session sees it.

use super::board::{Board, Push, SIZES};
use super::hint::Beam;
use crate::basics::direction::Direction;
use crate::basics::random::Random;
use crate::basics::timing::{Stage, Timing};
use crate::games::outcomes::{Outcome, Outcomes};
use crate::link::{Link, LinkError};
use crate::save::damage::Damage;
use crate::session::beat::{Beat, Timed};
use crate::session::migration::turns_to_logs_with_wins;
use crate::session::mode::{Kept, LinkRules, ModeInfo};
use crate::session::rules::{Animated, Hinted, Linkable, Rules, Saveable};
use crate::session::turn::{Aid, Turn};
use crate::words::{Text, message, text};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    /// As dealt, to compare the player's moves with the fewest.
    pub start: Board,
    /// Whether it is a second try at a deal, which sets no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
}

impl Position {
    pub fn new(board: Board) -> Position {
        Position { start: board.clone(), board, practice: false }
    }
}

/// The fewest moves and the shortest time, which may be of different games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub aid: Aid,
    pub moves: u32,
    pub milliseconds: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    /// One for each kind of aid, so that an easy link or a hinted game never pushes out the player's own best.
    pub bests: Vec<Solve>,
    pub solved: u32,
    #[serde(default, skip_serializing_if = "Outcomes::is_empty")]
    pub outcomes: Outcomes,
}

impl Records {
    /// The least aided one that may show in a game with this `aid`: a link's only in a link's game.
    pub fn best(&self, aid: Aid) -> Option<&Solve> {
        self.bests.iter().filter(|best| aid.has_link() || !best.aid.has_link()).min_by_key(|best| best.aid)
    }
}

impl Rules for Position {
    type Move = Push;
    type Change = Push;
    const MODE: ModeInfo = ModeInfo {
        key: "fifteen",
        name: message!(fifteen),
        undo_depth: 100,
        kept: Kept::PREVIOUS,
        hints: true,
        links: LinkRules::POSITIONS,
        migrations: &[|data| turns_to_logs_with_wins(data, "last_solved")],
    };
    const SIZES: RangeInclusive<usize> = SIZES;
    const DEFAULT_SIZE: usize = 4;

    fn deal(size: usize, random: &mut Random) -> Self {
        let board = Board::deal(size, random);
        Position::new(board)
    }

    fn size(&self) -> usize {
        self.board.size()
    }

    fn values(&self) -> Vec<u128> {
        self.board.values()
    }

    fn play(&self, &push: &Push, _: &mut Random) -> Option<(Self, Push)> {
        let board = self.board.push(push).filter(|_| !self.is_over())?;
        Some((Position { board, ..self.clone() }, push))
    }

    fn is_over(&self) -> bool {
        self.board.is_solved()
    }

    fn is_win(&self) -> bool {
        self.is_over()
    }

    fn moves_in(push: &Push) -> u32 {
        push.stones
    }
}

impl Saveable for Position {
    type Records = Records;

    fn is_valid(&self) -> bool {
        self.start.size() == self.board.size()
    }

    /// A letter for each stone.
    fn write_move(push: &Push) -> String {
        push.direction.letter().to_string().repeat(push.stones as usize)
    }

    fn read_move(word: &str) -> Option<Push> {
        Some(Push { direction: Direction::of_letter(word.chars().next()?)?, stones: word.len().try_into().ok()? })
    }

    fn record(records: &mut Records, turn: &Turn<Self>, _: &Push) {
        if !turn.position.is_over() || turn.position.practice {
            return;
        }
        if !turn.has_won && !turn.aid.has_link() {
            records.solved = records.solved.saturating_add(1);
        }
        if !turn.aid.has_link() {
            records.outcomes.enter(Outcome { game: turn.game, tile: 0, result: turn.moves.into() });
        }
        match records.bests.iter_mut().find(|best| best.aid == turn.aid) {
            Some(best) => {
                best.moves = best.moves.min(turn.moves);
                best.milliseconds = best.milliseconds.min(turn.milliseconds);
            }
            None => records.bests.push(Solve { aid: turn.aid, moves: turn.moves, milliseconds: turn.milliseconds }),
        }
    }

    fn check(records: &Records) -> Result<(), Damage> {
        let repeated =
            |(index, best): (usize, &Solve)| records.bests[..index].iter().any(|other| other.aid == best.aid);
        Damage::unless(!records.bests.iter().enumerate().any(repeated), text!(damage_best_twice))?;
        records.outcomes.check()
    }
}

impl Animated for Position {
    const TIMING: Timing = Timing { milliseconds: 140.0, stages: &[(Stage::Slide, 1.0)] };

    fn beats(&self, after: &Self, _: &Push) -> Vec<Timed> {
        // The stone is heard as it comes to rest.
        [(0.6, Beat::Stone)].into_iter().chain(after.is_over().then_some((1.0, Beat::Win))).collect()
    }
}

impl Hinted for Position {
    type Search = Beam;

    fn search(&self) -> Beam {
        Beam::new(&self.board)
    }

    /// A hint moves one stone.
    fn describe(&self, &Push { direction, .. }: &Push) -> Text {
        text!(fifteen_hint, stone = self.board.moving_stone(direction), direction)
    }

    fn spell(plan: &[Push]) -> String {
        plan.iter().map(|push| push.direction.letter()).collect()
    }
}

impl Linkable for Position {
    fn from_link(link: &Link) -> Result<Option<Self>, LinkError> {
        let Some(values) = link.board() else { return Ok(None) };
        Ok(Some(Position::new(Board::from_values(&values)?)))
    }
}
