//! The bar that shows how far a Daily's score is on its way to the stars.

use crate::format::number;
use crate::medal::{self, Medal};
use crate::symbols::{CROWN, STAR};
use crate::ui::play_screen::{Mark, Stop, Track};
use crate::ui::theme::Theme;

/// Where the three stars and the crown stand. They are spread evenly, so that their scores have room.
const SHARES: [f32; 4] = [0.4, 0.6, 0.8, 1.0];
const SIGNS: [char; 4] = [STAR, STAR, STAR, CROWN];

fn filled(score: u128, thresholds: [u128; 4]) -> f32 {
    let (mut from_score, mut from_share) = (0, 0.0);
    for (least, share) in thresholds.into_iter().zip(SHARES) {
        if score < least {
            return from_share + (share - from_share) * (score - from_score) as f32 / (least - from_score) as f32;
        }
        from_score = least;
        from_share = share;
    }
    1.0
}

/// Until the par is known it is empty, and has no scores.
pub fn track(score: u128, par: Option<u32>, theme: &Theme) -> Track {
    let thresholds = par.map(medal::thresholds);
    let next = thresholds.and_then(|all| all.iter().position(|&least| score < least));
    let stop = |index: usize| Stop {
        mark: Mark::Sign(SIGNS[index]),
        share: SHARES[index],
        is_reached: thresholds.is_some_and(|all| score >= all[index]),
        is_next: next == Some(index),
        note: thresholds.map(|all| number(all[index])).unwrap_or_default(),
    };
    let spoken = match (par, thresholds.zip(next)) {
        (None, _) => "Working out the par".into(),
        (Some(par), None) => format!("Par {}. Crown", number(par)),
        (Some(par), Some((all, next))) => {
            let prize = if SIGNS[next] == CROWN { "the crown" } else { "the next" };
            format!("Par {}. {}, {prize} at {}", number(par), Medal::of(score, par).name(), number(all[next]))
        }
    };
    Track {
        stops: (0..SHARES.len()).map(stop).collect(),
        filled: thresholds.map_or(0.0, |all| filled(score, all)),
        color: theme.gold,
        width: 10.0,
        spoken,
    }
}
