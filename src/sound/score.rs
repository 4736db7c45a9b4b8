//! The table of all sounds: the instruments, and the notes of each cue.

use super::cue::Cue;
use super::synth::{Instrument, Note};

/// The E above middle C, which is low enough to be calm and high enough for a phone's speaker.
const KEYNOTE_HERTZ: f32 = 329.627_56;
const SEMITONE: f32 = 1.059_463_1;
/// In semitones. No two of these clash, so any cues may overlap.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
/// Two octaves up. From there a chain climbs by semitones, or the longest would end in a whistle.
const LAST_LINK_DEGREE: i32 = 10;
/// Degrees above a chord's root, in the order in which they join it.
const CHORD: [i32; 5] = [0, 3, 7, 9, 11];

const MALLET: Instrument = Instrument { attack: 5.0, bend: 0.0, overtones: &[(2.0, 0.2), (4.0, 0.06)] };
const KEYS: Instrument = Instrument { attack: 12.0, bend: 0.0, overtones: &[(2.0, 0.22)] };
const BELL: Instrument = Instrument { attack: 6.0, bend: 0.0, overtones: &[(2.0, 0.12), (3.0, 0.08)] };
const FELT: Instrument = Instrument { attack: 30.0, bend: 0.2, overtones: &[(1.5, 0.5), (2.0, 0.4)] };
const WOOD: Instrument = Instrument { attack: 3.0, bend: -0.1, overtones: &[(2.4, 0.45), (4.1, 0.15)] };

/// For each note its start in milliseconds, its degree of the scale, and its length in milliseconds.
type Phrase = [(f32, i32, f32)];

const SLIDE: &Phrase = &[(0.0, -3, 130.0)];
const STONE: &Phrase = &[(0.0, 1, 75.0)];
const LARGEST_TILE: &Phrase = &[(0.0, 5, 350.0), (80.0, 7, 350.0), (160.0, 8, 650.0)];
const STAR: &Phrase = &[(0.0, 8, 300.0), (90.0, 10, 750.0)];
const WIN: &Phrase =
    &[(0.0, 0, 500.0), (110.0, 2, 500.0), (220.0, 3, 500.0), (330.0, 5, 1000.0), (480.0, 7, 900.0), (480.0, 0, 900.0)];
const END: &Phrase = &[(0.0, 3, 500.0), (200.0, 2, 500.0), (400.0, 0, 900.0)];

fn semitones(degree: i32) -> i32 {
    12 * degree.div_euclid(5) + PENTATONIC[degree.rem_euclid(5) as usize]
}

fn hertz(semitones: i32) -> f32 {
    let step = if semitones < 0 { 1.0 / SEMITONE } else { SEMITONE };
    (0..semitones.abs()).fold(KEYNOTE_HERTZ, |hertz, _| hertz * step)
}

fn played(phrase: &Phrase, instrument: &'static Instrument, level: f32) -> Vec<Note> {
    let note = |&(start, degree, length)| Note { instrument, start, length, hertz: hertz(semitones(degree)), level };
    phrase.iter().map(note).collect()
}

fn link(tiles: usize) -> Note {
    let steps = tiles as i32 - 1;
    let hertz = hertz(semitones(steps.min(LAST_LINK_DEGREE)) + (steps - LAST_LINK_DEGREE).max(0));
    // The ear is keener higher up.
    let level = 0.17 / (1.0 + 0.09 * steps as f32);
    Note { instrument: &MALLET, start: 0.0, length: 260.0, hertz, level }
}

/// Strummed from the bottom up, and ringing longer the more tones it has.
fn chord(root: i32, tones: u8) -> Vec<Note> {
    let length = 250.0 + 100.0 * f32::from(tones);
    let tone = |(index, above): (u8, i32)| (16.0 * f32::from(index), root + above, length);
    played(&Vec::from_iter((0..tones).zip(CHORD).map(tone)), &KEYS, 0.09)
}

pub fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Join(tiles) => vec![link(tiles)],
        Cue::Merge { root, tones } => chord(i32::from(root) - 2, tones),
        Cue::Slide => played(SLIDE, &FELT, 0.07),
        Cue::Stone => played(STONE, &WOOD, 0.14),
        Cue::LargestTile => played(LARGEST_TILE, &BELL, 0.12),
        Cue::Star => played(STAR, &BELL, 0.12),
        Cue::Win => played(WIN, &BELL, 0.15),
        Cue::End => played(END, &KEYS, 0.1),
    }
}
