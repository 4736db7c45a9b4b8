//! What is seen and heard of a move, besides its tiles.

use crate::sound::cue::Cue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Slide,
    Stone,
    /// So many `tiles` have gone into merges, and the largest made has this `exponent`.
    Merge {
        exponent: u8,
        tiles: usize,
    },
    /// They float over `cell` for this long, which should hardly outlast the move: each frame costs the same.
    Points {
        cell: usize,
        points: u128,
        milliseconds: f32,
    },
    LargestTile {
        cell: usize,
        exponent: u8,
    },
    /// A star or a record, while the game goes on.
    Prize,
    Win,
    /// Any other end.
    End,
}

/// A beat, and the share of its move's animation at which it falls.
pub type Timed = (f32, Beat);

impl Beat {
    pub fn cue(self) -> Option<Cue> {
        match self {
            Beat::Slide => Some(Cue::Slide),
            Beat::Stone => Some(Cue::Stone),
            Beat::Merge { exponent, tiles } => Some(Cue::merge(tiles, exponent)),
            Beat::Points { .. } => None,
            Beat::LargestTile { .. } => Some(Cue::LargestTile),
            Beat::Prize => Some(Cue::Star),
            Beat::Win => Some(Cue::Win),
            Beat::End => Some(Cue::End),
        }
    }
}

/// A beat that has fallen and still shows.
pub struct Effect {
    pub beat: Beat,
    /// For whatever in it looks random.
    pub seed: u64,
    /// In milliseconds.
    pub age: f32,
}

impl Effect {
    /// From zero to one, and beyond once it is over.
    pub fn progress(&self) -> f32 {
        match self.beat {
            Beat::Points { milliseconds, .. } => self.age / milliseconds,
            Beat::LargestTile { .. } => self.age / 600.0,
            Beat::Prize | Beat::Win => self.age / 1200.0,
            Beat::Slide | Beat::Stone | Beat::Merge { .. } | Beat::End => 1.0,
        }
    }
}
