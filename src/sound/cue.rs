//! What can be heard, as the games name it.

use std::mem::discriminant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    /// The chain in the hand has grown or shrunk to this many tiles.
    Join(usize),
    /// See [`Cue::merge`].
    Merge {
        root: u8,
        tones: u8,
    },
    Slide,
    Stone,
    LargestTile,
    Star,
    Win,
    End,
}

impl Cue {
    /// A chord with a tone more for each doubling of `tiles`. The exponent made chooses among five, for variety.
    pub fn merge(tiles: usize, exponent: u8) -> Cue {
        Cue::Merge { root: exponent % 5, tones: 1 + tiles.clamp(2, 16).ilog2() as u8 }
    }

    /// Those of short chains and small merges.
    pub fn common() -> impl Iterator<Item = Cue> {
        let merges = (0..10).map(|index| Cue::merge(if index < 5 { 2 } else { 4 }, index));
        (1..=8).map(Cue::Join).chain(merges)
    }
}

/// What is to be heard with the next frame.
#[derive(Default)]
pub struct Cues(Vec<Cue>);

impl Cues {
    /// Of one kind only the last is kept, since two that start together are heard as one that is too loud.
    pub fn play(&mut self, cue: Cue) {
        self.0.retain(|earlier| discriminant(earlier) != discriminant(&cue));
        self.0.push(cue);
    }

    pub fn take(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.0)
    }
}
