//! Easing. Polynomials only: sines and powers differ in their last digits between platforms.

use crate::words::{Text, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Normal,
    Fast,
    Minimal,
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Speed::Normal => 1.0,
            Speed::Fast => 2.0,
            Speed::Minimal => 6.0,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Speed::Normal => text!(animation_normal),
            Speed::Fast => text!(animation_fast),
            Speed::Minimal => text!(animation_minimal),
        }
    }
}

/// How far `progress` is through the part from `start` to `end`.
pub fn phase(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

pub fn ease_out(t: f32) -> f32 {
    t * (2.0 - t)
}

/// From zero up to one and back.
pub fn bump(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// Rounded to so many steps from zero to one. Each size of a shape needs its own mask, and steps come again.
pub fn stepped(share: f32, steps: f32) -> f32 {
    (share * steps).round() / steps
}

/// Moves `value` by at most `step` towards one if `on`, else towards zero.
pub fn approach(value: &mut f32, on: bool, step: f32) {
    *value = (*value + if on { step } else { -step }).clamp(0.0, 1.0);
}
