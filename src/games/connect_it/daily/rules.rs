//! The daily game, as the session sees it: Connect-it! for thirty moves on a board that follows from the date.

use super::super::board::{Chain, Merge, SIZE};
use super::super::hint::Lookahead;
use super::super::rules::{ENDLESS, Position};
use crate::random::Random;
use crate::random::draw;
use crate::session::mode::{Links, Mode};
use crate::session::rules::{Rules, Search};
use crate::session::turn::Turn;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const MOVES: u8 = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// Local days since 1970.
    pub day: i32,
    pub left: u8,
    pub game: Position,
    /// What the hints score on this day, once worked out.
    pub par: Option<u64>,
}

impl AsRef<Position> for Challenge {
    fn as_ref(&self) -> &Position {
        &self.game
    }
}

impl Challenge {
    /// The day's start, and its random state.
    pub fn of(day: i32) -> (Challenge, u64) {
        // Far from the small seeds that people type into links.
        let (mut random, seed) = draw((0xda11 << 48) ^ day as u64);
        (Challenge { day, ..Challenge::deal(&DAILY, SIZE, &mut random) }, seed)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    #[serde(with = "crate::save::text")]
    pub best: u128,
    pub finished: u32,
    /// The latest day finished.
    pub last_day: Option<i32>,
    /// Days in a row up to that one.
    pub streak: u32,
    pub longest_streak: u32,
}

impl Records {
    /// A streak stands until a whole day has been missed.
    pub fn streak_on(&self, day: i32) -> u32 {
        if self.last_day.is_some_and(|last| last.saturating_add(1) >= day) { self.streak } else { 0 }
    }
}

pub const DAILY: Mode<()> = Mode {
    key: "daily",
    name: "Daily",
    undo_depth: 0,
    hints: false,
    limit: Some(MOVES as u32),
    goal: (),
    links: Links::None { shared_as: ENDLESS.key },
};

impl Rules for Challenge {
    type Move = Chain;
    type Change = Merge;
    type Records = Records;
    type Search = Lookahead;
    type Goal = ();

    const SIZES: RangeInclusive<usize> = Position::SIZES;
    const DEFAULT_SIZE: usize = SIZE;
    const MOVE_MILLISECONDS: f32 = Position::MOVE_MILLISECONDS;

    fn deal(mode: &Mode<()>, size: usize, random: &mut Random) -> Self {
        Challenge { day: 0, left: mode.limit.unwrap_or(0) as u8, game: Position::deal(mode, size, random), par: None }
    }

    fn from_values(_: &Mode<()>, _: &[u128]) -> Result<Self, String> {
        Err("the daily board follows from the date".into())
    }

    fn values(&self) -> Vec<u128> {
        self.game.values()
    }

    fn size(&self) -> usize {
        SIZE
    }

    fn play(&self, chain: &Chain, random: &mut Random) -> Option<(Self, Merge)> {
        let left = self.left.checked_sub(1)?;
        self.game.play(chain, random).map(|(game, merge)| (Challenge { left, game, ..*self }, merge))
    }

    fn is_over(&self) -> bool {
        self.left == 0
    }

    fn is_valid(&self, _: &Mode<()>) -> bool {
        self.left <= MOVES && self.game.board.has_move()
    }

    fn record(records: &mut Records, turn: &Turn<Self>, _: &Merge) {
        let day = turn.position.day;
        if turn.position.is_over() && records.last_day < Some(day) {
            records.streak = records.streak_on(day).saturating_add(1);
            records.longest_streak = records.longest_streak.max(records.streak);
            records.best = records.best.max(turn.position.game.score);
            (records.last_day, records.finished) = (Some(day), records.finished.saturating_add(1));
        }
    }

    fn check(records: &Records) -> Result<(), String> {
        let ordered = records.streak <= records.longest_streak && records.longest_streak <= records.finished;
        if ordered { Ok(()) } else { Err("a streak is out of range".into()) }
    }

    fn search(&self) -> Lookahead {
        self.game.search()
    }

    fn describe(&self, chain: &Chain) -> String {
        self.game.describe(chain)
    }

    fn spell(plan: &[Chain]) -> String {
        Position::spell(plan)
    }
}

/// Plays a day by hints, a slice at a time.
pub struct ParPlayer {
    pub challenge: Challenge,
    seed: u64,
    search: Lookahead,
}

impl ParPlayer {
    pub fn new(day: i32) -> ParPlayer {
        let (challenge, seed) = Challenge::of(day);
        ParPlayer { search: challenge.search(), challenge, seed }
    }

    /// The score, once the game is over.
    pub fn advance(&mut self) -> Option<u64> {
        let plan = self.search.advance()?;
        let (mut random, seed) = draw(self.seed);
        let (challenge, _) = self.challenge.play(plan.first()?, &mut random)?;
        *self = ParPlayer { search: challenge.search(), challenge, seed };
        self.challenge.is_over().then_some(self.challenge.game.score as u64)
    }
}
