//! What the session needs to know of a game, by who asks.

use super::beat::Timed;
use super::mode::ModeInfo;
use super::progress::{Diary, Progress};
use super::turn::Turn;
use crate::basics::random::Random;
use crate::basics::timing::Timing;
use crate::link::{Link, LinkError};

use crate::words::Text;
use crate::words::format::square;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;

/// A position, and the pure rules that lead on from it.
pub trait Rules: Clone + PartialEq + 'static {
    type Move: Clone + PartialEq;
    /// What slid, merged and appeared.
    type Change: Clone;
    const MODE: ModeInfo;
    /// Each has a book of its own. A size is a board's side, or whatever else makes a game short or long.
    const SIZES: RangeInclusive<usize>;
    const DEFAULT_SIZE: usize;

    fn deal(size: usize, random: &mut Random) -> Self;

    fn size(&self) -> usize;

    /// What sets a size's book apart, in its record's key and to the player. `None` gives it the mode's own names.
    fn names_of(size: usize) -> Option<(String, Text)> {
        (Self::SIZES.count() > 1).then(|| (format!("{size}x{size}"), square(size)))
    }

    /// The board, row by row.
    fn values(&self) -> Vec<u128>;

    /// `None` if the move is not allowed.
    fn play(&self, chosen: &Self::Move, random: &mut Random) -> Option<(Self, Self::Change)>;

    /// Whether play, and so the clock, has stopped.
    fn is_over(&self) -> bool;

    /// Whether it has stopped for good, rather than for a question.
    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn is_win(&self) -> bool {
        false
    }

    /// Whether it has ended short of its goal.
    fn is_loss(&self) -> bool {
        false
    }

    /// How many moves a change counts as: none for a choice that moves nothing.
    fn moves_in(_change: &Self::Change) -> u32 {
        1
    }
}

/// For the saves. Deserialising a position must validate its board.
pub trait Saveable: Rules + Serialize + DeserializeOwned {
    /// Bests and tables, kept for each size.
    type Records: Progress;
    type Diary: Diary;
    /// Whether a win is the end, so that what is played after undoing it is a second try.
    const ENDS_WITH_A_WIN: bool = false;

    /// What parsing does not check of a loaded position.
    fn is_valid(&self) -> bool;

    /// A move as one word of ASCII letters, for the log.
    fn write_move(chosen: &Self::Move) -> String;

    /// The log keeps no letter's case.
    fn read_move(word: &str) -> Option<Self::Move>;

    /// Enters a move that has just been made into the records. `turn.has_won` does not count that move yet.
    fn record(records: &mut Self::Records, turn: &Turn<Self>, change: &Self::Change);

    /// Enters a game that has just ended into the diary.
    fn conclude(_: &mut Self::Diary, _: &Turn<Self>) {}

    /// For the statistics of a game that has ended: its largest tile's exponent or zero, and its score or moves.
    fn outcome(_: &Turn<Self>) -> Option<(u8, u128)> {
        None
    }

    /// Of games that have ended, the one with the greatest is the best, and stays on the shelf.
    fn merit(turn: &Turn<Self>) -> (u8, u128);

    /// Whether its place on the shelf is apart from the player's own games.
    fn is_guest(turn: &Turn<Self>) -> bool {
        !turn.aid.is_dealt()
    }
}

/// For the timeline.
pub trait Animated: Rules {
    /// A move's animation.
    const TIMING: Timing;

    /// Of the move that has led from here to `after`.
    fn beats(&self, after: &Self, change: &Self::Change) -> Vec<Timed>;
}

/// For Hint, and for `solve`.
pub trait Hinted: Rules {
    type Search: Search<Self::Move>;

    /// It gets no random state, so it cannot foresee new tiles.
    fn search(&self) -> Self::Search;

    /// A hint, for a screen reader.
    fn describe(&self, chosen: &Self::Move) -> Text;

    /// A search's answer as one line.
    fn spell(&self, plan: &[Self::Move]) -> String;
}

/// For links.
pub trait Linkable: Rules {
    /// The position that a link's fields give. `None` leaves it to be dealt, from the link's seed if it has one.
    fn from_link(link: &Link) -> Result<Option<Self>, LinkError>;

    /// Of the deal, where it gives no position.
    fn size_in(_: &Link) -> usize {
        Self::DEFAULT_SIZE
    }
}

/// All that a [`Session`](super::Session) asks.
pub trait Playable: Saveable + Animated + Hinted + Linkable {}

impl<R: Saveable + Animated + Hinted + Linkable> Playable for R {}

/// A search for good moves, in slices that are counted in nodes so that all platforms agree.
pub trait Search<Move> {
    /// Works for a part of a frame. Once done, gives the next move or more, or none if there is none.
    fn advance(&mut self) -> Option<Vec<Move>>;
    /// From zero to one, roughly.
    fn progress(&self) -> f32;

    /// Whether it has ended without a move because its budget was spent.
    fn has_given_up(&self) -> bool {
        false
    }

    fn finish(&mut self) -> Vec<Move> {
        loop {
            if let Some(plan) = self.advance() {
                return plan;
            }
        }
    }
}
