//! How a game begins.

use super::rules::Rules;
use super::turn::Aid;
use crate::basics::random::draw;

pub struct Opening<R> {
    pub position: R,
    pub seed: u64,
    pub aid: Aid,
    /// The seed that it was dealt from, if it was.
    pub deal: Option<u64>,
}

impl<R: Rules> Opening<R> {
    pub fn dealt(size: usize, deal: u64) -> Self {
        let (mut random, seed) = draw(deal);
        Opening { position: R::deal(size, &mut random), seed, aid: Aid::None, deal: Some(deal) }
    }

    pub fn given(position: R, seed: u64) -> Self {
        Opening { position, seed, aid: Aid::None, deal: None }
    }
}
