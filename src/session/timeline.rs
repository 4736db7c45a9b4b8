//! The animations still to be shown. Moves are already made, so falling behind only means playing faster.

use super::beat::{Beat, Effect, Timed};
use super::rules::Animated;
use crate::basics::timing::{Times, Timing};
use crate::sound::cue::Cues;
use std::collections::VecDeque;

/// How much faster an animation runs once the player has moved on.
const SPEED_UP: f32 = 2.0;
/// A queue of animations is worked off in about this time.
const CATCH_UP_MILLISECONDS: f32 = 120.0;
pub const SWAP: Timing = Timing { milliseconds: 380.0, stages: &[] };
/// The frame that follows an input already shows motion.
const HEAD_START_MILLISECONDS: f32 = 4.0;
const QUEUE_LIMIT: usize = 64;
/// By then the score has all but counted up.
const PRIZE_SHARE: f32 = 0.85;

pub struct Step<R: Animated> {
    /// `None` before a first deal.
    pub from: Option<R>,
    pub to: R,
    /// `None` when one board is swapped for another: a deal, an undo, another window's game.
    pub change: Option<R::Change>,
    /// Those that are still to fall.
    beats: Vec<Timed>,
}

impl<R: Animated> Step<R> {
    pub fn new(from: Option<R>, to: R, change: Option<R::Change>) -> Self {
        let beats = from.as_ref().zip(change.as_ref()).map_or(Vec::new(), |(from, change)| from.beats(&to, change));
        Step { from, to, change, beats }
    }

    fn timing(&self) -> Timing {
        if self.change.is_some() { R::TIMING } else { SWAP }
    }
}

pub struct Timeline<R: Animated> {
    steps: VecDeque<Step<R>>,
    elapsed: f32,
    /// How many steps at the front run at `speed`.
    sped_up: usize,
    speed: f32,
    times: Times,
    /// They may outlast their steps, and hold nothing up.
    pub effects: Vec<Effect>,
}

impl<R: Animated> Default for Timeline<R> {
    fn default() -> Self {
        Timeline {
            steps: VecDeque::new(),
            elapsed: 0.0,
            sped_up: 0,
            speed: 1.0,
            times: Times::USUAL,
            effects: Vec::new(),
        }
    }
}

impl<R: Animated> Timeline<R> {
    pub fn push(&mut self, step: Step<R>) {
        if self.steps.len() == QUEUE_LIMIT {
            self.steps.pop_front();
        }
        if self.steps.is_empty() {
            self.elapsed = HEAD_START_MILLISECONDS;
        }
        self.speed_up();
        self.steps.push_back(step);
    }

    /// Makes the latest step one that wins a star or a record, which the rules cannot know. If it ends the game, that
    /// end becomes a win.
    pub fn celebrate(&mut self) {
        let Some(step) = self.steps.back_mut() else { return };
        match step.beats.last_mut() {
            Some((_, end @ (Beat::End | Beat::Win))) => *end = Beat::Win,
            _ => step.beats.push((PRIZE_SHARE, Beat::Prize)),
        }
    }

    pub fn speed_up(&mut self) {
        let waiting: f32 = self.steps.iter().skip(1).map(|step| step.timing().duration(self.times)).sum();
        self.sped_up = self.steps.len();
        self.speed = SPEED_UP.max(waiting / CATCH_UP_MILLISECONDS);
    }

    pub fn advance(&mut self, mut milliseconds: f32, times: Times, cues: &mut Cues) {
        self.times = times;
        self.effects.iter_mut().for_each(|effect| effect.age += milliseconds);
        while let Some(step) = self.steps.front_mut() {
            let speed = if self.sped_up > 0 { self.speed } else { 1.0 };
            let timing = step.timing();
            let until = |share: f32| (timing.time_at(share, times) - self.elapsed) / speed;
            for (share, beat) in step.beats.extract_if(.., |(share, _)| until(*share) <= milliseconds) {
                if let Some(cue) = beat.cue() {
                    cues.play(cue);
                }
                let seed = step.to.values().iter().fold(0, |seed: u64, &value| seed.rotate_left(5) ^ value as u64);
                self.effects.push(Effect { beat, seed, age: milliseconds - until(share).max(0.0) });
            }
            let needed = until(1.0);
            if milliseconds < needed {
                self.elapsed += milliseconds * speed;
                break;
            }
            milliseconds -= needed;
            self.steps.pop_front();
            self.elapsed = 0.0;
            self.sped_up = self.sped_up.saturating_sub(1);
        }
        self.effects.retain(|effect| effect.progress() < 1.0);
    }

    /// The running step and how far it is, from zero to one.
    pub fn now(&self) -> Option<(&Step<R>, f32)> {
        self.steps.front().map(|step| (step, step.timing().share_at(self.elapsed, self.times)))
    }

    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }
}
