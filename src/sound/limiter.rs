//! Keeps the sum of all sounds from clipping, by starting each no louder than there is room for. Nothing is distorted.

use super::synth::count;
use std::sync::Arc;

const CEILING: f32 = 0.98;
/// A new sound takes at most this share of the room, so there is always some left for the next.
const LARGEST_SHARE: f32 = 0.7;
/// A softer sound is left out, which keeps the list of those that ring short.
const LEAST_GAIN: f32 = 0.01;
/// A shell may start a sound this late.
const LATENESS_MILLISECONDS: f32 = 100.0;

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

struct Ringing {
    samples: Arc<[f32]>,
    gain: f32,
    milliseconds: f32,
}

impl Ringing {
    /// What may still be to come of it.
    fn rest(&self) -> &[f32] {
        self.samples.get(count((self.milliseconds - LATENESS_MILLISECONDS).max(0.0))..).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Limiter(Vec<Ringing>);

impl Limiter {
    pub fn advance(&mut self, milliseconds: f32) {
        self.0.iter_mut().for_each(|ringing| ringing.milliseconds += milliseconds);
        self.0.retain(|ringing| !ringing.rest().is_empty());
    }

    /// Gives the gain for a sound that starts now.
    pub fn admit(&mut self, samples: &Arc<[f32]>) -> f32 {
        let taken: f32 = self.0.iter().map(|ringing| ringing.gain * peak(ringing.rest())).sum();
        let gain = (LARGEST_SHARE * (CEILING - taken) / peak(samples)).clamp(0.0, 1.0);
        if gain < LEAST_GAIN {
            return 0.0;
        }
        self.0.push(Ringing { samples: samples.clone(), gain, milliseconds: 0.0 });
        gain
    }
}
