//! The layer between the app and a game's rules, written once: undo, play time, saving, animation and hints.

pub mod hint;
pub mod ledger;
pub mod rules;
pub mod timeline;
pub mod turn;

use crate::format::square;
use crate::link::Link;
use crate::random::draw;
use crate::save::record::{Record, Saved};
use crate::services::{Services, Tick};
use hint::Hint;
use ledger::{Ledger, Totals};
use rand::Rng;
use rules::{Rules, Search};
use timeline::{Step, Timeline};
use turn::{Aid, Turn};

pub struct Session<R: Rules> {
    /// One for each of `R::SIZES`.
    ledgers: Vec<Saved<Ledger<R>>>,
    size: usize,
    /// Play time that is not in the ledger yet.
    unbooked: f32,
    pub timeline: Timeline<R>,
    pub hint: Hint<R>,
}

impl<R: Rules> Default for Session<R> {
    fn default() -> Self {
        let ledger = |size| match R::SIZES.count() {
            1 => Saved::new(R::ID.into(), R::NAME.into(), size),
            _ => Saved::new(format!("{}-{size}x{size}", R::ID), format!("{} {}", R::NAME, square(size)), size),
        };
        let (timeline, hint) = Default::default();
        Session { ledgers: R::SIZES.map(ledger).collect(), size: R::DEFAULT_SIZE, unbooked: 0.0, timeline, hint }
    }
}

impl<R: Rules> Session<R> {
    pub fn ledger_of(&self, size: usize) -> &Ledger<R> {
        &self.ledgers[size - R::SIZES.start()]
    }

    pub fn ledger(&self) -> &Ledger<R> {
        self.ledger_of(self.size)
    }

    pub fn turn(&self) -> Option<&Turn<R>> {
        self.ledger().turn()
    }

    pub fn position(&self) -> Option<&R> {
        self.turn().map(|turn| &turn.position)
    }

    /// Whether there is a game that can go on.
    pub fn is_open(&self) -> bool {
        self.position().is_some_and(|position| !position.is_over())
    }

    /// The last turn of a game that is over, once its last move has been shown.
    pub fn ended(&self) -> Option<&Turn<R>> {
        self.turn().filter(|turn| turn.position.is_over() && self.timeline.is_idle())
    }

    /// The clock runs from the first move to the end.
    pub fn is_timed(&self) -> bool {
        self.is_open() && self.turn().is_some_and(|turn| turn.moves > 0)
    }

    pub fn play_time(&self) -> u64 {
        self.turn().map_or(0, |turn| turn.milliseconds) + self.unbooked as u64
    }

    /// Changes the ledger and saves it at once.
    pub fn amend<T>(&mut self, services: &mut Services, change: impl FnOnce(&mut Ledger<R>) -> T) -> T {
        let time = self.unbooked as u64;
        self.unbooked = self.unbooked.fract();
        self.ledgers[self.size - R::SIZES.start()].update(&mut services.storage, |ledger| {
            ledger.add_time(time);
            change(ledger)
        })
    }

    /// Makes the move if the rules allow it.
    pub fn play(&mut self, chosen: &R::Move, services: &mut Services) -> bool {
        let Some(from) = self.position().cloned() else { return false };
        // A blocked move is common, and should not cost a save.
        if from.play(chosen, &mut draw(0).0).is_none() {
            return false;
        }
        let is_current = |ledger: &Ledger<R>| ledger.turn().is_some_and(|turn| turn.position == from);
        let change = self.amend(services, |ledger| if is_current(ledger) { ledger.play(chosen) } else { None });
        let (Some(change), Some(to)) = (change, self.position().cloned()) else {
            self.show_swap(Some(from));
            return false;
        };
        self.timeline.push(Step { from: Some(from), to, change: Some(change) });
        self.hint.after(chosen);
        true
    }

    /// A new game, which follows from the random state of the old one.
    pub fn deal(&mut self, services: &mut Services) {
        let seed = self.turn().map_or_else(|| services.seeds.next_u64(), |turn| turn.seed);
        let (mut random, seed) = draw(seed);
        self.start(R::deal(self.size, &mut random), seed, services);
    }

    pub fn deal_if_none(&mut self, services: &mut Services) {
        if self.turn().is_none() {
            self.deal(services);
        }
    }

    pub fn start(&mut self, position: R, seed: u64, services: &mut Services) {
        let from = self.position().cloned();
        self.amend(services, |ledger| ledger.start(position, seed, Aid::None));
        self.show_swap(from);
    }

    fn show_swap(&mut self, from: Option<R>) {
        self.hint = Hint::default();
        if let Some(to) = self.position().cloned() {
            self.timeline.push(Step { from, to, change: None });
        }
    }

    /// What a link leads to: a position, its random state, and whether the board was given.
    fn opening(link: &Link, seed: u64) -> Result<(R, u64, Aid), String> {
        let seed = link.seed.unwrap_or(seed);
        let (mut random, next_seed) = draw(seed);
        match &link.board {
            Some(values) => Ok((R::from_values(values)?, seed, Aid::Link)),
            None => Ok((R::deal(R::DEFAULT_SIZE, &mut random), next_seed, Aid::None)),
        }
    }
}

/// What the app does with a [`Session`] without knowing its game.
pub trait AnySession {
    fn id(&self) -> &'static str;
    fn name(&self) -> &'static str;
    /// Whether links lead to this game.
    fn takes_links(&self) -> bool;
    fn size(&self) -> usize;
    /// Turns to the game of another size, if there is such a size.
    fn select(&mut self, size: usize, services: &mut Services);
    fn totals(&self) -> Vec<(usize, Totals)>;
    fn records(&mut self) -> Vec<&mut dyn Record>;
    /// Takes up what another window has saved. Returns whether that changed the board.
    fn sync(&mut self, services: &mut Services) -> bool;
    fn advance(&mut self, tick: Tick, services: &mut Services);
    /// Saves the play time since the last move.
    fn book_time(&mut self, services: &mut Services);
    /// Drops animations and hints, when the board appears anew.
    fn settle(&mut self);
    fn undo(&mut self, services: &mut Services);
    fn ask_hint(&mut self, services: &mut Services);
    /// One slice of the hint's search, once a frame.
    fn think(&mut self, services: &mut Services);
    /// The present position, with its random state unless links do not lead here: that would allow a rehearsal.
    fn link(&self) -> Option<Link>;
    /// Validates the link, and says whether it would replace a game in which a move was made.
    fn would_replace(&self, link: &Link) -> Result<bool, String>;
    fn open(&mut self, link: &Link, services: &mut Services);
    /// The search's whole answer for the link's position.
    fn solve(&self, link: &Link) -> Result<String, String>;
}

impl<R: Rules> AnySession for Session<R> {
    fn id(&self) -> &'static str {
        R::ID
    }

    fn name(&self) -> &'static str {
        R::NAME
    }

    fn takes_links(&self) -> bool {
        R::ID == R::LINK_ID
    }

    fn size(&self) -> usize {
        self.size
    }

    fn select(&mut self, size: usize, services: &mut Services) {
        if size != self.size && R::SIZES.contains(&size) {
            self.book_time(services);
            self.size = size;
            self.settle();
        }
    }

    fn totals(&self) -> Vec<(usize, Totals)> {
        R::SIZES.map(|size| (size, self.ledger_of(size).totals)).collect()
    }

    fn records(&mut self) -> Vec<&mut dyn Record> {
        self.ledgers.iter_mut().map(|ledger| ledger as &mut dyn Record).collect()
    }

    fn sync(&mut self, services: &mut Services) -> bool {
        let before = self.position().cloned();
        for (size, ledger) in R::SIZES.zip(&mut self.ledgers) {
            // The other window has counted that time, or it was spent on another game.
            if (ledger as &mut dyn Record).sync(&mut services.storage) && size == self.size {
                self.unbooked = 0.0;
            }
        }
        let changed = self.position() != before.as_ref();
        if changed {
            self.show_swap(before);
        }
        changed
    }

    fn advance(&mut self, tick: Tick, services: &mut Services) {
        self.timeline.advance(tick.motion);
        if !tick.playing {
            self.book_time(services);
        } else if self.is_timed() {
            self.unbooked += tick.elapsed;
        }
    }

    fn book_time(&mut self, services: &mut Services) {
        if self.unbooked >= 1.0 {
            self.sync(services);
        }
        // Taking up another window's save has dropped the time.
        if self.unbooked >= 1.0 {
            self.amend(services, |_| ());
        }
    }

    fn settle(&mut self) {
        (self.timeline, self.hint) = Default::default();
    }

    fn undo(&mut self, services: &mut Services) {
        if self.ledger().can_undo() {
            let from = self.position().cloned();
            self.amend(services, Ledger::undo);
            self.show_swap(from);
            services.notices.announce("Undone.".into());
        }
    }

    fn ask_hint(&mut self, services: &mut Services) {
        if let Some(position) = self.position().filter(|position| !position.is_over() && !self.hint.is_asked()).cloned()
        {
            self.hint.ask(&position);
            self.amend(services, Ledger::note_hint);
        }
    }

    fn think(&mut self, services: &mut Services) {
        if let (Some(chosen), Some(position)) = (self.hint.think().cloned(), self.position()) {
            services.notices.announce(format!("Hint: {}.", position.describe(&chosen)));
        }
    }

    fn link(&self) -> Option<Link> {
        self.turn().map(|turn| Link {
            game: R::LINK_ID.into(),
            board: Some(turn.position.values()),
            seed: self.takes_links().then_some(turn.seed),
        })
    }

    fn would_replace(&self, link: &Link) -> Result<bool, String> {
        let size = Self::opening(link, 0)?.0.size();
        Ok(link.gives_a_game() && self.ledger_of(size).turn().is_some_and(|turn| turn.moves > 0))
    }

    fn open(&mut self, link: &Link, services: &mut Services) {
        if let Ok((position, seed, aid)) = Self::opening(link, services.seeds.next_u64()) {
            self.select(position.size(), services);
            self.amend(services, |ledger| {
                ledger.drop_untouched();
                ledger.start(position, seed, aid);
            });
        }
        self.settle();
    }

    fn solve(&self, link: &Link) -> Result<String, String> {
        if !link.gives_a_game() {
            return Err("it gives neither a board nor a seed".into());
        }
        Ok(R::spell(&Self::opening(link, 0)?.0.search().finish()))
    }
}
