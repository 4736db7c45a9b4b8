//! A game being watched. It holds a copy of the game's moments, so it can change nothing.

use super::log::{Log, Moment};
use super::rules::{Animated, Saveable};
use super::timeline::{Step, Timeline};
use super::turn::Turn;
use crate::services::Tick;
use crate::sound::cue::Cues;
use crate::words::Message;

const SPEEDS: [u8; 4] = [1, 2, 4, 8];
/// Between two moves, at the first speed.
const PAUSE_MILLISECONDS: f32 = 300.0;

/// What the player can ask of a replay.
#[derive(Clone, Copy)]
pub enum Steer {
    PlayOrPause,
    NextSpeed,
    Step(i8),
    /// To this many steps from the start.
    Seek(usize),
}

pub struct Replay<R: Saveable + Animated> {
    pub title: Message,
    /// Never empty.
    moments: Vec<Moment<R>>,
    shown: usize,
    /// An index into `SPEEDS`.
    speed: usize,
    /// Milliseconds at the first speed until the next move, while it plays.
    next_in: Option<f32>,
    pub timeline: Timeline<R>,
}

impl<R: Saveable + Animated> Replay<R> {
    /// Playing, from the start.
    pub fn new(title: Message, game: &Log<R>) -> Self {
        let mut moments: Vec<Moment<R>> = game.history().collect();
        // A choice that moves nothing has nothing to show.
        moments.dedup_by_key(|(turn, _)| turn.moves);
        Replay {
            title,
            moments,
            shown: 0,
            speed: 0,
            next_in: Some(2.0 * PAUSE_MILLISECONDS),
            timeline: Timeline::default(),
        }
    }

    pub fn turn(&self) -> &Turn<R> {
        &self.moments[self.shown].0
    }

    pub fn last_turn(&self) -> &Turn<R> {
        &self.moments[self.steps()].0
    }

    pub fn next_change(&self) -> Option<&R::Change> {
        self.moments.get(self.shown + 1)?.1.as_ref()
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn steps(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn speed(&self) -> u8 {
        SPEEDS[self.speed]
    }

    /// Milliseconds until the next move, while it plays.
    pub fn next_in(&self) -> Option<f32> {
        self.next_in.map(|left| left / f32::from(self.speed()))
    }

    pub fn steer(&mut self, steer: Steer) {
        match steer {
            Steer::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Steer::PlayOrPause if self.next_in.is_some() => self.next_in = None,
            Steer::PlayOrPause => {
                if self.shown == self.steps() {
                    self.jump_to(0);
                }
                self.next_in = Some(PAUSE_MILLISECONDS);
            }
            Steer::Step(steps) => {
                self.next_in = None;
                self.animate_to(self.shown.saturating_add_signed(steps.into()));
            }
            Steer::Seek(step) => {
                self.next_in = None;
                self.jump_to(step);
            }
        }
    }

    pub fn advance(&mut self, tick: Tick, cues: &mut Cues) {
        let speed = f32::from(self.speed());
        self.timeline.advance(tick.motion * speed, tick.times, cues);
        self.next_in = self.next_in.map(|left| left - tick.elapsed * speed);
        if self.next_in.is_some_and(|left| left <= 0.0) {
            self.animate_to(self.shown + 1);
            self.next_in = (self.shown < self.steps()).then_some(R::TIMING.duration(tick.times) + PAUSE_MILLISECONDS);
        }
    }

    fn jump_to(&mut self, step: usize) {
        self.shown = step.min(self.steps());
        self.timeline = Timeline::default();
    }

    fn animate_to(&mut self, step: usize) {
        let Some((turn, change)) = self.moments.get(step).filter(|_| step != self.shown) else { return };
        let change = change.clone().filter(|_| step == self.shown + 1);
        self.timeline.push(Step::new(Some(self.turn().position.clone()), turn.position.clone(), change));
        self.shown = step;
    }
}
