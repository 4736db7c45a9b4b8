//! The layer between the app and a game's rules, written once: undo, play time, saving, animation and hints.

mod any;
pub mod beat;
pub mod book;
pub mod hint;
pub mod id;
pub mod ledger;
pub mod links;
pub mod log;
pub mod migration;
pub mod mode;
mod moves;
pub mod occasion;
pub mod opening;
pub mod playing;
pub mod progress;
pub mod replay;
mod reset;
pub mod rules;
pub mod saving;
pub mod shelf;
pub mod statistics;
pub mod timeline;
pub mod totals;
mod transfer;
pub mod turn;
pub mod watching;

use crate::basics::random::draw;

use crate::services::Services;
use crate::words::format::sentences;
use crate::words::{Text, text};
pub use any::AnySession;
use book::Book;
use hint::Hint;
use id::Fingerprint;
use ledger::Ledger;
use log::Log;
use mode::ModeInfo;
use occasion::Occasion;
use opening::Opening;
use playing::Playing;
use rand::Rng;
use replay::Replay;
use rules::Playable;
use saving::Saving;
use timeline::{Step, Timeline};
use turn::Turn;

pub struct Session<R: Playable> {
    /// One for each of `R::SIZES`.
    books: Vec<Book<R>>,
    size: usize,
    /// Play time that is not in the ledger yet.
    unbooked: f32,
    pub timeline: Timeline<R>,
    pub hint: Hint<R>,
    /// While the player watches a game.
    pub replay: Option<Replay<R>>,
}

impl<R: Playable> Default for Session<R> {
    fn default() -> Self {
        Session {
            books: R::SIZES.map(Self::new_book).collect(),
            size: R::DEFAULT_SIZE,
            unbooked: 0.0,
            timeline: Timeline::default(),
            hint: Hint::default(),
            replay: None,
        }
    }
}

impl<R: Playable> Session<R> {
    /// Blank, until it is first synced.
    pub fn new_book(size: usize) -> Book<R> {
        let ModeInfo { key, name, .. } = R::MODE;
        match R::names_of(size) {
            None => Book::new(key.into(), name.into(), size),
            Some((suffix, title)) => {
                Book::new(format!("{key}-{suffix}"), text!(record_of_size, game = name, size = title), size)
            }
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Turns to the game of another size, if there is such a size.
    pub fn select(&mut self, size: usize, services: &mut Services) {
        if size != self.size && R::SIZES.contains(&size) {
            self.book_time(services);
            self.size = size;
            self.settle();
        }
    }

    pub fn book_of(&self, size: usize) -> &Book<R> {
        &self.books[size - R::SIZES.start()]
    }

    pub fn book(&self) -> &Book<R> {
        self.book_of(self.size)
    }

    pub fn ledger_of(&self, size: usize) -> &Ledger<R> {
        &self.book_of(size).ledger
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
    pub fn amend<T>(&mut self, services: &mut Services, change: impl FnOnce(&mut Ledger<R>, Occasion) -> T) -> T {
        let time = self.unbooked as u64;
        self.unbooked = self.unbooked.fract();
        let occasion = Occasion::now(services);
        self.books[self.size - R::SIZES.start()].update(&mut services.storage, |ledger| {
            ledger.add_time(time, occasion);
            change(ledger, occasion)
        })
    }

    /// Makes the move if the rules allow it.
    pub fn play(&mut self, chosen: &R::Move, services: &mut Services) -> bool {
        let Some(from) = self.position().cloned() else { return false };
        // A blocked move is common, and should not cost a save.
        if from.play(chosen, &mut draw(0).0).is_none() {
            return false;
        }
        let change = self.amend(services, |ledger, occasion| {
            let is_current = ledger.turn()?.position == from;
            if is_current { ledger.play(chosen, occasion) } else { None }
        });
        let (Some(change), Some(to)) = (change, self.position().cloned()) else {
            self.show_swap(Some(from));
            return false;
        };
        if R::moves_in(&change) > 0 {
            self.timeline.push(Step::new(Some(from), to, Some(change)));
        }
        self.hint.after(chosen);
        true
    }

    /// A new game. Where links give positions with their future, it follows from the random state of the old one.
    pub fn deal(&mut self, services: &mut Services) {
        let Ledger { dealt, totals, .. } = self.ledger();
        // No deal may come again without its time and marks: not after an Undo, not after the same link once more, and
        // not on another device that has the same game.
        let number = |turn: &Turn<R>| if turn.aid.is_dealt() { turn.game.number } else { 1 };
        let next_seed = |turn: &Turn<R>| turn.seed.wrapping_add((dealt - number(turn)).into());
        let follows = self.turn().filter(|_| R::MODE.links.shares_the_future() && totals.are_all_own());
        let seed = follows.map_or_else(|| services.seeds.next_u64(), next_seed);
        self.start(Opening::dealt(self.size, seed), services);
    }

    pub fn deal_if_none(&mut self, services: &mut Services) {
        if self.turn().is_none() {
            self.deal(services);
        }
    }

    /// What to tell a player who has just left a game unfinished.
    pub fn way_back(&self) -> Option<Text> {
        let Book { ledger, shelf } = self.book();
        if ledger.can_undo_to_a_game() {
            return Some(text!(undo_brings_game_back));
        }
        let left = ledger.left.filter(|_| !ledger.is_touched()).and_then(|left| shelf.find(left));
        left.is_some_and(Log::is_under_way).then(|| text!(history_has_last_game))
    }

    /// A new game that the player has asked for.
    pub fn deal_again(&mut self, news: Text, services: &mut Services) {
        self.deal(services);
        services.notices.announce(sentences([news].into_iter().chain(self.way_back())));
    }

    pub fn start(&mut self, opening: Opening<R>, services: &mut Services) {
        self.swap(services, |ledger, occasion| ledger.start(opening, occasion));
    }

    /// Takes back all but the first so many `moves`, in one step of the timeline. Redo leads forwards again.
    pub fn rewind(&mut self, moves: u32, services: &mut Services) {
        self.swap(services, |ledger, occasion| ledger.rewind(moves, occasion));
    }

    /// Turns to a game that History lists. Returns whether that is on the board.
    pub fn resume(&mut self, fingerprint: Fingerprint, services: &mut Services) -> bool {
        self.sync(services);
        let Some(game) = self.book().find(fingerprint).cloned() else {
            return false;
        };
        if self.ledger().game().map(Log::fingerprint) != Some(fingerprint) {
            self.swap(services, |ledger, _| ledger.resume(game));
        }
        true
    }

    /// Amends the ledger, and shows the position that it then has in place of the present one.
    fn swap(&mut self, services: &mut Services, change: impl FnOnce(&mut Ledger<R>, Occasion)) {
        let from = self.position().cloned();
        self.amend(services, change);
        self.show_swap(from);
    }

    fn show_swap(&mut self, from: Option<R>) {
        self.show_step(from, None);
    }

    fn show_step(&mut self, from: Option<R>, change: Option<R::Change>) {
        self.hint = Hint::default();
        if let Some(to) = self.position().cloned() {
            self.timeline.push(Step::new(from, to, change));
        }
    }
}
