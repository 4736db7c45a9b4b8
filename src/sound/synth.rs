//! Notes to samples. Only the four basic operations are used, so all platforms agree to the last bit.

use crate::protocol::output::Sound;

pub struct Instrument {
    /// Milliseconds until a note is at its loudest.
    pub attack: f32,
    /// By what share the pitch changes from a note's start to its end.
    pub bend: f32,
    /// Each one's frequency and level, as multiples of the note's. They die away sooner, as in anything struck.
    pub overtones: &'static [(f32, f32)],
}

/// Times are in milliseconds.
pub struct Note {
    pub instrument: &'static Instrument,
    pub start: f32,
    pub length: f32,
    pub hertz: f32,
    pub level: f32,
}

const SAMPLES_A_MILLISECOND: f32 = Sound::RATE as f32 / 1000.0;

/// How many samples last this long.
pub fn count(milliseconds: f32) -> usize {
    (milliseconds * SAMPLES_A_MILLISECOND) as usize
}

/// The sine of so many whole turns, by its series over the quarter turn on either side of zero.
fn sine(turns: f32) -> f32 {
    let triangle = 0.25 - ((turns + 0.25).fract() - 0.5).abs();
    let angle = std::f32::consts::TAU * triangle;
    let square = angle * angle;
    angle * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0))))
}

impl Note {
    /// It rises from zero and falls to zero without a corner, which would be heard as a click.
    fn sample_at(&self, milliseconds: f32) -> f32 {
        let Instrument { attack, bend, overtones } = *self.instrument;
        let (risen, passed) = ((milliseconds / attack).min(1.0), milliseconds / self.length);
        let rise = risen * risen * (3.0 - 2.0 * risen);
        let fall = (1.0 - passed) * (1.0 - passed) * (1.0 - passed);
        let turns = self.hertz * 0.001 * milliseconds * (1.0 + 0.5 * bend * passed);
        let brightness: f32 = overtones.iter().map(|&(multiple, level)| level * sine(multiple * turns)).sum();
        self.level * rise * fall * (sine(turns) + fall * brightness)
    }
}

pub fn samples(notes: &[Note]) -> Vec<f32> {
    let end = notes.iter().map(|note| count(note.start) + count(note.length)).max();
    let mut samples = vec![0.0; end.unwrap_or(0)];
    for note in notes {
        for (index, sample) in samples[count(note.start)..][..count(note.length)].iter_mut().enumerate() {
            *sample += note.sample_at(index as f32 / SAMPLES_A_MILLISECOND);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_is_a_sine() {
        for turns in (0..3000).map(|step| step as f32 / 1000.0) {
            assert!((sine(turns) - (std::f32::consts::TAU * turns).sin()).abs() < 0.0002, "at {turns}");
        }
    }
}
