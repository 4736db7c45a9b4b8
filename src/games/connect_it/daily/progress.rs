//! The ring and the bar that show how far a Daily's score is on its way to the stars.

use crate::basics::medal::{self, Medal};
use crate::drawing::symbols::{CROWN, STAR};
use crate::ui::play_screen::{Figure, Mark, Meter, Stop, Track};
use crate::ui::theme::Theme;
use crate::words::format::number;
use crate::words::{Text, text};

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

fn next_stop(score: u128, thresholds: [u128; 4]) -> Option<usize> {
    thresholds.iter().position(|&least| score < least)
}

fn spoken(score: u128, par: u32) -> Text {
    let thresholds = medal::thresholds(par);
    let Some(next) = next_stop(score, thresholds) else { return text!(daily_track_crowned, par) };
    let medal = Medal::of(score, par);
    match SIGNS[next] {
        CROWN => text!(daily_track_to_crown, par, medal, score = thresholds[next]),
        _ => text!(daily_track_to_star, par, medal, score = thresholds[next]),
    }
}

/// It shows the score as far as it has `counted` up, and speaks the settled one. Until the par is known it is empty.
pub fn track(settled: u128, counted: Option<u128>, par: Option<u32>, theme: &Theme) -> Track {
    let score = counted.unwrap_or(settled);
    let thresholds = par.map(medal::thresholds);
    let next = thresholds.and_then(|all| next_stop(score, all));
    let stop = |index: usize| Stop {
        mark: Mark::Sign(SIGNS[index]),
        share: SHARES[index],
        is_reached: thresholds.is_some_and(|all| score >= all[index]),
        is_next: next == Some(index),
        note: thresholds.map(|all| number(all[index])).unwrap_or_default(),
    };
    Track {
        stops: (0..SHARES.len()).map(stop).collect(),
        filled: thresholds.map_or(0.0, |all| filled(score, all)),
        color: theme.gold,
        width: 8.0,
        spoken: par.map_or(text!(daily_par_pending), |par| spoken(settled, par)),
    }
}

/// The points that are missing to the next star, and how much of the way from the last one is done.
pub fn meter(settled: u128, counted: Option<u128>, par: Option<u32>, theme: &Theme) -> Meter {
    let at = |score: u128| {
        let Some(all) = par.map(medal::thresholds) else { return (text!(daily_to_star), text!(no_value), 0.0) };
        let Some(next) = next_stop(score, all) else {
            return (text!(daily_above_par), number(score - (all[3] - 1)), 1.0);
        };
        let from = next.checked_sub(1).map_or(0, |last| all[last]);
        let name = if SIGNS[next] == CROWN { text!(daily_to_crown) } else { text!(daily_to_star) };
        (name, number(all[next] - score), (score - from) as f32 / (all[next] - from) as f32)
    };
    let ((name, value, _), (counted_name, passing, share)) = (at(settled), at(counted.unwrap_or(settled)));
    let passing = Some(passing).filter(|_| counted_name == name);
    Meter { figure: Figure { passing, ..Figure::new(name, value) }, share, color: theme.gold, has_star: true }
}
