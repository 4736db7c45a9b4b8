//! A game of Fifteen, as the session sees it.

use super::board::{Board, Push, SIZES};
use super::hint::Beam;
use super::solves::{Solve, Solves};
use crate::basics::direction::Direction;
use crate::basics::random::Random;
use crate::basics::timing::{Stage, Timing};
use crate::link::{Link, LinkError};
use crate::session::progress::Nothing;

use crate::session::beat::{Beat, Timed};
use crate::session::migration::{numbers_to_ids, turns_to_logs_with_wins};
use crate::session::mode::{LinkRules, ModeInfo, Places};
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
}

impl Position {
    pub fn new(board: Board) -> Position {
        Position { start: board.clone(), board }
    }
}

impl Rules for Position {
    type Move = Push;
    type Change = Push;
    const MODE: ModeInfo = ModeInfo {
        key: "fifteen",
        name: message!(fifteen),
        undo_depth: 100,
        restarts: false,
        places: Places::USUAL,
        hints: true,
        links: LinkRules::POSITIONS,
        migrations: &[|data| turns_to_logs_with_wins(data, "last_solved"), numbers_to_ids],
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
    type Records = Solves;
    type Diary = Nothing;
    const ENDS_WITH_A_WIN: bool = true;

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

    fn record(solves: &mut Solves, turn: &Turn<Self>, _: &Push) {
        if turn.position.is_over() {
            solves.enter(Solve { aid: turn.aid, moves: turn.moves, milliseconds: turn.milliseconds });
        }
    }

    fn outcome(turn: &Turn<Self>) -> Option<(u8, u128)> {
        Some((0, turn.moves.into()))
    }

    fn merit(turn: &Turn<Self>) -> (u8, u128) {
        (u8::from(turn.aid == Aid::None), (u32::MAX - turn.moves).into())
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

    fn spell(&self, plan: &[Push]) -> String {
        plan.iter().map(|push| push.direction.letter()).collect()
    }
}

impl Linkable for Position {
    fn from_link(link: &Link) -> Result<Option<Self>, LinkError> {
        let Some(values) = link.board() else { return Ok(None) };
        Ok(Some(Position::new(Board::from_values(&values)?)))
    }
}
