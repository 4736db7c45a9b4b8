//! The sounds that are playing, added up for a device.

use connect_it::Sound;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A sound that the device has not begun by then no longer belongs to the picture.
const TOO_LATE: Duration = Duration::from_millis(250);
/// A device that has asked for nothing for so long has gone.
const NEGLECT: Duration = Duration::from_secs(2);
/// In the sound's own samples: 20 ms.
const FADE: f64 = Sound::RATE as f64 / 50.0;

struct Voice {
    sound: Sound,
    started: Instant,
    /// In the sound's own samples, between which a device with another rate lands.
    position: f64,
    /// The position by which it has faded out.
    end: f64,
}

impl Voice {
    fn next(&mut self, step: f64) -> f32 {
        let sample = |index: usize| self.sound.samples.get(index).copied().unwrap_or(0.0);
        let (index, between) = (self.position as usize, self.position.fract() as f32);
        let value = sample(index) + (sample(index + 1) - sample(index)) * between;
        let fade = ((self.end - self.position) / FADE).clamp(0.0, 1.0) as f32;
        self.position += step;
        value * self.sound.gain * fade
    }

    fn is_over(&self, now: Instant) -> bool {
        let is_missed = self.position == 0.0 && now - self.started > TOO_LATE;
        is_missed || self.position >= self.end.min(self.sound.samples.len() as f64)
    }
}

#[derive(Default)]
pub struct Voices {
    playing: Vec<Voice>,
    last_filled: Option<Instant>,
}

impl Voices {
    pub fn start(&mut self, sound: Sound, now: Instant) {
        self.playing.retain(|voice| !voice.is_over(now));
        self.playing.push(Voice { sound, started: now, position: 0.0, end: f64::INFINITY });
    }

    pub fn fade_out(&mut self) {
        self.playing.iter_mut().for_each(|voice| voice.end = voice.end.min(voice.position + FADE));
    }

    /// The next `count` samples, at `rate` a second.
    pub fn take(&mut self, count: usize, rate: u32, now: Instant) -> Vec<f32> {
        self.last_filled = Some(now);
        self.playing.retain(|voice| !voice.is_over(now));
        let step = f64::from(Sound::RATE) / f64::from(rate);
        (0..count).map(|_| self.playing.iter_mut().map(|voice| voice.next(step)).sum()).collect()
    }

    /// A device that has just been opened has its own time to ask, however long the last one has been silent.
    pub fn expect_a_device(&mut self, now: Instant) {
        self.last_filled = Some(now);
    }

    pub fn is_neglected(&self, now: Instant) -> bool {
        self.last_filled.is_some_and(|filled| now - filled > NEGLECT)
    }
}

#[derive(Clone, Default)]
pub struct SharedVoices(Arc<Mutex<Voices>>);

impl SharedVoices {
    pub fn lock(&self) -> MutexGuard<'_, Voices> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use connect_it::Key;
    use connect_it_kit::{Player, SHOWCASE};

    fn with_a_note(now: Instant) -> (Voices, Vec<f32>) {
        let sound = Player::open(SHOWCASE).key(Key::Enter).sounds.remove(0).1;
        let (mut voices, samples) = (Voices::default(), sound.samples.iter().map(|it| it * sound.gain).collect());
        voices.start(sound, now);
        (voices, samples)
    }

    #[test]
    fn a_device_with_another_rate_gets_the_same_pitch() {
        let now = Instant::now();
        let (mut voices, note) = with_a_note(now);
        let played = voices.take(4410, 44_100, now);
        // The two rates meet every 147 and 160 samples.
        for (played, meant) in played.iter().step_by(147).zip(note.iter().step_by(160)) {
            assert!((played - meant).abs() < 1e-6);
        }
    }

    #[test]
    fn muting_fades_without_a_click() {
        let now = Instant::now();
        let (mut voices, note) = with_a_note(now);
        let mut played = voices.take(1000, Sound::RATE, now);
        voices.fade_out();
        played.extend(voices.take(2000, Sound::RATE, now));
        let steepest = |samples: &[f32]| samples.windows(2).map(|two| (two[0] - two[1]).abs()).fold(0.0, f32::max);
        assert!(steepest(&played) <= steepest(&note));
        assert!(note[2500] != 0.0 && played[2000..].iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn a_device_is_neglected_only_by_its_own_silence() {
        let (mut voices, now) = (Voices::default(), Instant::now());
        voices.take(1, Sound::RATE, now);
        let reopened = now + NEGLECT * 5;
        assert!(voices.is_neglected(reopened));
        voices.expect_a_device(reopened);
        assert!(!voices.is_neglected(reopened + NEGLECT / 2) && voices.is_neglected(reopened + NEGLECT * 2));
    }

    #[test]
    fn a_device_that_comes_late_plays_nothing_stale() {
        let now = Instant::now();
        let (mut voices, _) = with_a_note(now);
        assert_eq!(voices.take(1000, Sound::RATE, now + TOO_LATE * 2), [0.0; 1000]);
    }
}
