//! A game's chains as small letters, one for each tile, since links are blind to letter case and break at punctuation.
//!
//! A chain's first letter is its cell, from `a` to `y`. Each further one is a step: `a` to `h`, or `i` to `p` for the last.

use super::board::{CELLS, Chain, SIZE};
use crate::basics::direction::neighbour;

const STEPS: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub fn pack(chains: &[Chain]) -> String {
    let mut numbers = Vec::new();
    for chain in chains {
        numbers.extend(chain.first());
        for (index, pair) in chain.windows(2).enumerate() {
            let step = STEPS.iter().position(|&step| neighbour(pair[0], step, SIZE) == Some(pair[1]));
            let is_last = index + 2 == chain.len();
            numbers.extend(step.map(|step| if is_last { step + STEPS.len() } else { step }));
        }
    }
    numbers.into_iter().map(|number: usize| char::from(b'a' + number as u8)).collect()
}

/// As many as are whole. Whether the rules allow them is not checked.
pub fn unpack(text: &str) -> impl Iterator<Item = Chain> {
    let mut numbers = text.bytes().map(|letter| usize::from(letter.wrapping_sub(b'a')));
    std::iter::from_fn(move || {
        let mut chain = vec![numbers.next().filter(|&cell| cell < CELLS)?];
        loop {
            let number = numbers.next().filter(|&number| number < 2 * STEPS.len())?;
            chain.push(neighbour(chain[chain.len() - 1], STEPS[number % STEPS.len()], SIZE)?);
            if number >= STEPS.len() {
                return Some(chain);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_a_letter_and_what_is_cut_off_or_follows_is_left_out() {
        let chains = vec![vec![12, 6, 1, 2, 8, 14, 18, 17, 22], vec![24, 23], vec![0, 1], vec![20, 16]];
        assert_eq!(pack(&chains), "mabehhfdoylamuk");
        assert_eq!(Vec::from_iter(unpack("mabehhfdoylamuk…andmore")), chains);
        assert_eq!(Vec::from_iter(unpack("mabehhfdoyd")), chains[..1]);
        assert_eq!(["ai", "zi", "mq", "m1"].map(|text| unpack(text).count()), [0; 4]);
    }
}
