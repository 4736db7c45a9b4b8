//! What Puzzles changes of the rules of Connect-it!: no new tiles come.

use super::records::{PuzzleRecords, stars_for};
use super::solver::Solver;
use super::{grade, levels};
use crate::games::connect_it::board::{Board, Merge};
use crate::games::connect_it::position::{ModeRules, Position};
use crate::link::field::{BOARD, Field, SEED};
use crate::link::{Link, LinkError, unbroken};
use crate::session::mode::{LinkRules, ModeInfo, Places};
use crate::session::progress::Nothing;
use crate::session::turn::{Aid, Turn};
use crate::words::message;
use serde::{Deserialize, Serialize};

pub const LEVEL: Field = Field { name: "level", clean: clean_level, gives_a_game: true };

pub type Puzzle = Position<PuzzleState>;

/// Where a puzzle's first board has come from.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Level(usize),
    /// Of More puzzles.
    Seed(#[serde(with = "crate::save::digits")] u64),
    /// A link has given it.
    #[default]
    Board,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleState {
    pub origin: Origin,
}

fn clean_level(value: &str) -> Result<String, LinkError> {
    let level = unbroken(value);
    match level.parse() {
        Ok(number @ 1..=levels::COUNT) => Ok(number.to_string()),
        _ => Err(LinkError::UnknownLevel { level, levels: levels::COUNT }),
    }
}

impl Origin {
    pub fn level(self) -> Option<usize> {
        if let Origin::Level(number) = self { Some(number) } else { None }
    }
}

impl Puzzle {
    pub fn starting_with(board: Board, origin: Origin) -> Puzzle {
        Position { board, score: 0, state: PuzzleState { origin } }
    }

    pub fn of_level(number: usize) -> Option<Puzzle> {
        Some(Puzzle::starting_with(levels::level(number)?.board, Origin::Level(number)))
    }

    pub fn of_seed(seed: u64) -> Puzzle {
        Puzzle::starting_with(grade::deal(seed), Origin::Seed(seed))
    }
}

impl ModeRules for PuzzleState {
    type Records = PuzzleRecords;
    type Diary = Nothing;
    type Search = Solver;

    const MODE: ModeInfo = ModeInfo {
        key: "puzzle",
        name: message!(puzzles),
        undo_depth: 100,
        restarts: true,
        // Taking back an import finds the stars that were won since in the finished games.
        places: Places { ended: levels::COUNT, ..Places::USUAL },
        hints: true,
        links: LinkRules { fields: &[BOARD, SEED, LEVEL], shared_as: None },
        migrations: &[],
    };
    const REFILLS: bool = false;

    fn search(position: &Puzzle) -> Solver {
        Solver::new(position.board)
    }

    /// Elsewhere it could be a move that loses.
    fn allows_pointing(&self) -> bool {
        self.origin == Origin::Level(1)
    }

    /// Nothing is random, so a seed beside a board decides nothing.
    fn position_of(link: &Link) -> Result<Option<Puzzle>, LinkError> {
        match (link.value(&LEVEL), link.board(), link.seed()) {
            (Some(level), None, None) => Ok(level.parse().ok().and_then(Puzzle::of_level)),
            (Some(_), ..) => Err(LinkError::LevelAndMore),
            (None, Some(values), _) => Ok(Some(Position::new(Board::with_empty_cells(&values)?))),
            (None, None, seed) => Ok(seed.map(Puzzle::of_seed)),
        }
    }

    fn record(records: &mut PuzzleRecords, turn: &Turn<Puzzle>, _: &Merge) {
        let Some(number) = turn.position.state.origin.level().filter(|_| turn.position.board.tiles() == 1) else {
            return;
        };
        if let Some(level) = levels::level(number) {
            records.enter(number, stars_for(turn.moves, level.fewest_moves, turn.aid != Aid::None));
        }
    }

    /// No solve is better than another, so the oldest goes from the shelf.
    fn merit(_: &Puzzle) -> (u8, u128) {
        (0, 0)
    }

    fn is_guest(turn: &Turn<Puzzle>) -> bool {
        turn.position.state.origin.level().is_none()
    }

    fn is_valid(&self) -> bool {
        self.origin.level().is_none_or(|number| (1..=levels::COUNT).contains(&number))
    }
}
