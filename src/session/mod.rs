//! The layer between the app and a game's rules, written once: undo, play time, saving, animation and hints.

mod any;
pub mod beat;
pub mod hint;
pub mod ledger;
pub mod links;
pub mod log;
pub mod migration;
pub mod mode;
mod moves;
pub mod opening;
pub mod playing;
pub mod replay;
pub mod rules;
pub mod saving;
pub mod timeline;
pub mod turn;
pub mod watching;

use crate::basics::random::draw;
use crate::save::record::Saved;
use crate::services::Services;
use crate::words::format::{sentences, square};
use crate::words::{Text, text};
pub use any::AnySession;
use hint::Hint;
use ledger::Ledger;
use mode::ModeInfo;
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
    ledgers: Vec<Saved<Ledger<R>>>,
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
        let ModeInfo { key, name, .. } = R::MODE;
        let ledger = |size| match R::SIZES.count() {
            1 => Saved::new(key.into(), name.into(), size),
            _ => Saved::new(
                format!("{key}-{size}x{size}"),
                text!(record_of_size, game = name, size = square(size)),
                size,
            ),
        };
        Session {
            ledgers: R::SIZES.map(ledger).collect(),
            size: R::DEFAULT_SIZE,
            unbooked: 0.0,
            timeline: Timeline::default(),
            hint: Hint::default(),
            replay: None,
        }
    }
}

impl<R: Playable> Session<R> {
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
        let change = self.amend(services, |ledger| {
            let is_current = ledger.turn()?.position == from;
            if is_current { ledger.play(chosen) } else { None }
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
        let dealt = self.ledger().totals.games;
        // A deal that was seen and then undone must not come again, without its time and marks.
        let next_seed = |turn: &Turn<R>| turn.seed.wrapping_add((dealt - turn.game).into());
        let follows = self.turn().filter(|_| R::MODE.links.shares_the_future());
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
        let ledger = self.ledger();
        ledger.has_just_left_a_game().then(|| match ledger.can_undo_to_a_game() {
            true => text!(undo_brings_game_back),
            false => text!(history_has_last_game),
        })
    }

    /// A new game that the player has asked for.
    pub fn deal_again(&mut self, news: Text, services: &mut Services) {
        self.deal(services);
        services.notices.announce(sentences([news].into_iter().chain(self.way_back())));
    }

    pub fn start(&mut self, opening: Opening<R>, services: &mut Services) {
        let from = self.position().cloned();
        self.amend(services, |ledger| ledger.start(opening));
        self.show_swap(from);
    }

    /// Goes back to the kept game with this number.
    pub fn resume(&mut self, game: u32, services: &mut Services) {
        let from = self.position().cloned();
        self.amend(services, |ledger| ledger.resume(game));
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
