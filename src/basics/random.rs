//! Random numbers that are the same on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Portable, unlike rand's default generators.
pub type Random = Xoshiro256PlusPlus;

/// The next seed is drawn first, so the sequence of seeds does not depend on the moves chosen.
pub fn draw(seed: u64) -> (Random, u64) {
    let mut random = Random::seed_from_u64(seed);
    let next_seed = random.next_u64();
    (random, next_seed)
}
