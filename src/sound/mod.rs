//! Sound: cues → notes → samples, each with a gain at which a shell has only to add them up.

pub mod cue;
mod limiter;
mod score;
mod synth;

use crate::protocol::output::Sound;
use cue::Cue;
use limiter::Limiter;
use rustc_hash::FxHashMap;
use std::mem::discriminant;
use std::sync::Arc;

#[derive(Default)]
pub struct Mixer {
    made: FxHashMap<Cue, Arc<[f32]>>,
    limiter: Limiter,
}

impl Mixer {
    pub fn advance(&mut self, milliseconds: f32) {
        self.limiter.advance(milliseconds);
    }

    pub fn swap_samples(&mut self, other: &mut Mixer) {
        std::mem::swap(&mut self.made, &mut other.made);
    }

    /// A common cue that has yet to be made, of a kind of which another has been.
    pub fn likely_cue(&self) -> Option<Cue> {
        let is_akin = |cue: &Cue| self.made.keys().any(|made| discriminant(made) == discriminant(cue));
        Cue::common().find(|cue| !self.made.contains_key(cue) && is_akin(cue))
    }

    pub fn samples(&mut self, cue: Cue) -> Arc<[f32]> {
        self.made.entry(cue).or_insert_with(|| synth::samples(&score::notes(cue)).into()).clone()
    }

    #[cfg(test)]
    pub fn has_made(&self, cue: Cue) -> bool {
        self.made.contains_key(&cue)
    }

    /// `loudness` is from zero to one.
    pub fn start(&mut self, cue: Cue, loudness: f32) -> Sound {
        let samples = self.samples(cue);
        Sound { gain: loudness * self.limiter.admit(&samples), samples }
    }
}

#[cfg(test)]
mod tests {
    use super::limiter::peak;
    use super::*;

    fn every_cue() -> Vec<Cue> {
        let merges = (1..=5).flat_map(|exponent| [2, 4, 8, 16].map(|tiles| Cue::merge(tiles, exponent)));
        let others = [Cue::Slide, Cue::Stone, Cue::LargestTile, Cue::Star, Cue::Win, Cue::End];
        (1..=25).map(Cue::Join).chain(merges).chain(others).collect()
    }

    fn alone(cue: Cue) -> Sound {
        Mixer::default().start(cue, 1.0)
    }

    /// The peak of what a shell makes of these cues, if they come this many milliseconds apart.
    fn peak_of_run(cues: &[Cue], gap: usize, lateness: impl Fn(usize) -> usize) -> f32 {
        let (mut mixer, mut sum) = (Mixer::default(), Vec::new());
        for (index, &cue) in cues.iter().enumerate() {
            let Sound { samples, gain } = mixer.start(cue, 1.0);
            let start = synth::count((index * gap + lateness(index)) as f32);
            sum.resize(sum.len().max(start + samples.len()), 0.0);
            sum[start..].iter_mut().zip(&*samples).for_each(|(sum, sample)| *sum += sample * gain);
            mixer.advance(gap as f32);
        }
        peak(&sum)
    }

    #[test]
    fn alone_every_cue_is_short_soft_and_not_limited() {
        for cue in every_cue() {
            let Sound { samples, gain } = alone(cue);
            assert!((0.04..0.45).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
            assert!(samples.len() <= synth::count(1500.0) && gain == 1.0, "{cue:?}");
        }
    }

    #[test]
    fn no_cue_clicks_at_either_end_or_between() {
        for cue in every_cue() {
            let (samples, edge) = (alone(cue).samples, synth::count(0.25));
            assert!(peak(&samples[..edge]) < 0.005 && peak(&samples[samples.len() - edge..]) < 0.0001, "{cue:?}");
            // A click is a kink: no tone in the table bends the wave this sharply.
            let bends: Vec<f32> = samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
            assert!(peak(&bends) < 0.03, "{cue:?} bends by {}", peak(&bends));
        }
    }

    #[test]
    fn nothing_clips_however_many_cues_come_at_once_or_in_a_run() {
        for cues in [vec![Cue::merge(25, 1); 10], vec![Cue::Win; 40], every_cue()] {
            for gap in [0, 1, 16, 50, 120] {
                assert!(peak_of_run(&cues, gap, |_| 0) < 1.0, "{gap} ms apart");
                // A device that is slow to wake starts the first few together.
                assert!(peak_of_run(&cues, gap, |index| 100_usize.saturating_sub(index * gap)) < 1.0);
            }
        }
    }

    #[test]
    fn a_brisk_drag_and_its_merge_keep_their_full_level() {
        let mut mixer = Mixer::default();
        for cue in (1..=12).map(Cue::Join).chain([Cue::merge(12, 3)]) {
            assert_eq!(mixer.start(cue, 1.0).gain, 1.0, "{cue:?}");
            mixer.advance(if cue == Cue::Join(12) { 200.0 } else { 80.0 });
        }
    }

    #[test]
    fn a_flood_of_cues_is_cut_off_until_there_is_room_again() {
        let mut mixer = Mixer::default();
        let heard = (0..1000).filter(|_| mixer.start(Cue::Stone, 1.0).gain > 0.0).count();
        assert!((5..20).contains(&heard), "{heard}");
        mixer.advance(200.0);
        assert_eq!(mixer.start(Cue::Stone, 1.0).gain, 1.0);
    }

    #[test]
    fn samples_are_made_once() {
        let mut mixer = Mixer::default();
        assert!(Arc::ptr_eq(&mixer.start(Cue::Win, 1.0).samples, &mixer.start(Cue::Win, 0.5).samples));
    }

    /// The amplitude at this frequency, over the first fifth of a second.
    fn strength(samples: &[f32], hertz: f64) -> f64 {
        let (length, mut sine, mut cosine) = (synth::count(200.0), 0.0, 0.0);
        for (index, &sample) in samples.iter().take(length).enumerate() {
            let angle = std::f64::consts::TAU * hertz * index as f64 / f64::from(Sound::RATE);
            sine += f64::from(sample) * angle.sin();
            cosine += f64::from(sample) * angle.cos();
        }
        2.0 * sine.hypot(cosine) / length as f64
    }

    /// The strength of each key of a piano, from the A of 110 Hz up.
    fn spectrum(cue: Cue) -> Vec<f64> {
        let samples = alone(cue).samples;
        (0..64).map(|key| strength(&samples, 110.0 * (f64::from(key) / 12.0).exp2())).collect()
    }

    #[test]
    fn pitch_rises_with_every_link_of_the_longest_chain() {
        let strongest = |keys: Vec<f64>| (0..keys.len()).max_by(|&a, &b| keys[a].total_cmp(&keys[b])).unwrap();
        let keys: Vec<usize> = (1..=25).map(|length| strongest(spectrum(Cue::Join(length)))).collect();
        assert!(keys.is_sorted_by(|a, b| a < b), "{keys:?}");
        assert_eq!(keys[..6], [19, 21, 23, 26, 28, 31], "a pentatonic scale on E");
    }

    #[test]
    fn a_larger_merge_has_more_tones() {
        for exponent in 1..=5 {
            let tones = |tiles| spectrum(Cue::merge(tiles, exponent)).into_iter().filter(|&key| key > 0.014).count();
            let counts = [2, 4, 8, 16].map(tones);
            assert!(counts[0] >= 2 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
        }
    }
}
