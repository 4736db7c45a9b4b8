//! What is seen and heard of a move, besides its tiles.

use crate::sound::cue::Cue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Slide,
    Stone,
    /// So many `tiles` have gone into merges that score `points`, and the largest made is in `cell`.
    Merge {
        cell: usize,
        exponent: u8,
        tiles: usize,
        points: u128,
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
    pub fn cue(self) -> Cue {
        match self {
            Beat::Slide => Cue::Slide,
            Beat::Stone => Cue::Stone,
            Beat::Merge { exponent, tiles, .. } => Cue::merge(tiles, exponent),
            Beat::LargestTile { .. } => Cue::LargestTile,
            Beat::Prize => Cue::Star,
            Beat::Win => Cue::Win,
            Beat::End => Cue::End,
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
            // Over before the move is.
            Beat::Merge { .. } => self.age / 365.0,
            Beat::LargestTile { .. } => self.age / 600.0,
            Beat::Prize | Beat::Win => self.age / 1200.0,
            Beat::Slide | Beat::Stone | Beat::End => 1.0,
        }
    }
}
