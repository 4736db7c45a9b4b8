//! How a score stands to a par.

/// The percentages of the par at which the stars come.
const STAR_PERCENTS: [u32; 3] = [50, 70, 90];

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Medal {
    /// Up to three.
    Stars(u8),
    /// Above the par.
    Crown,
}

/// The least score for each star, and then for the crown.
pub fn thresholds(par: u32) -> [u128; 4] {
    let [one, two, three] = STAR_PERCENTS.map(|percent| (u128::from(par) * u128::from(percent)).div_ceil(100));
    [one, two, three, u128::from(par) + 1]
}

/// Rounded down, so that it never claims a star that is not there.
pub fn percent(score: u128, par: u32) -> u128 {
    score.saturating_mul(100) / u128::from(par.max(1))
}

impl Medal {
    pub fn of(score: u128, par: u32) -> Medal {
        match thresholds(par).into_iter().filter(|&least| score >= least).count() {
            4 => Medal::Crown,
            stars => Medal::Stars(stars as u8),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_come_at_their_share_and_the_crown_only_above_the_par() {
        let medals = [1443, 1444, 2021, 2022, 2599, 2600, 2888, 2889].map(|score| Medal::of(score, 2888));
        assert_eq!(medals[..7], [0, 1, 1, 2, 2, 3, 3].map(Medal::Stars));
        assert_eq!(medals[7], Medal::Crown);
        assert_eq!([2021, 2022].map(|score| percent(score, 2888)), [69, 70]);
    }
}
