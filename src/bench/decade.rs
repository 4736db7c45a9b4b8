//! The saves of a player who has played the Daily for years, and has filled every shelf with games as long as a log.

use super::players::greediest;
use crate::basics::calendar::Wall;
use crate::basics::direction::Direction;
use crate::basics::random::draw;
use crate::games::connect_it::board::SIZE;
use crate::games::connect_it::climb::rules::ClimbState;
use crate::games::connect_it::daily::{self, DailyState, DayResult};
use crate::games::connect_it::endless::EndlessState;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::connect_it::puzzle::levels;
use crate::games::connect_it::puzzle::rules::Puzzle;
use crate::games::fifteen::{self, board::Push};
use crate::games::twenty48::{self, position::Move};
use crate::save::storage::Storage;
use crate::save::store::MemoryStore;
use crate::session::Session;
use crate::session::book::Book;

use crate::session::occasion::Occasion;
use crate::session::opening::Opening;
use crate::session::rules::{Hinted, Playable, Rules, Search};
use crate::session::turn::{Aid, Turn};
use rand::{Rng, RngExt};

/// A few more than a log keeps.
const LONG: u32 = 2100;

struct Player {
    storage: Storage,
    seed: u64,
    day: i32,
}

impl Player {
    fn next_seed(&mut self) -> u64 {
        let mut random;
        (random, self.seed) = draw(self.seed);
        random.next_u64()
    }

    /// Plays for as long as `choose` gives a move, and saves the moves all at once.
    fn play<R: Playable>(
        &mut self,
        book: &mut Book<R>,
        opening: Opening<R>,
        choose: impl Fn(&Turn<R>) -> Option<R::Move>,
    ) {
        let occasion = Occasion { wall: Some(Wall::of_day(self.day)), salt: self.next_seed() >> 16 };
        book.update(&mut self.storage, |ledger| ledger.start(opening, occasion));
        book.update(&mut self.storage, |ledger| {
            while let Some(chosen) = ledger.turn().and_then(&choose) {
                ledger.play(&chosen, occasion).expect("the move is allowed");
                ledger.add_time(1234, occasion);
            }
        });
    }

    /// One more game of each kind than it has places. `choose` is told whether to bring the game to its end.
    fn fill<R: Playable>(&mut self, choose: impl Fn(&Turn<R>, bool) -> Option<R::Move>) {
        let places = R::MODE.places;
        let kinds = [
            (Aid::Link, true, places.guests_ended),
            (Aid::Link, false, places.guests_under_way),
            (Aid::None, true, places.ended),
            (Aid::None, false, places.under_way),
        ];
        for size in R::SIZES {
            let mut book = Session::<R>::new_book(size);
            for (aid, ends, count) in kinds {
                for _ in 0..=count {
                    let opening = Opening { aid, ..Opening::dealt(size, self.next_seed()) };
                    self.play(&mut book, opening, |turn| choose(turn, ends));
                }
            }
        }
    }

    /// Every level, and then more puzzles and tries than the shelf has places for.
    fn play_puzzles(&mut self) {
        let mut book = Session::<Puzzle>::new_book(SIZE);
        let levels = (1..=levels::COUNT).filter_map(Puzzle::of_level);
        let solved = levels.clone().chain((0..6).map(Puzzle::of_seed)).map(|puzzle| (puzzle, 0));
        let begun = levels.rev().take(11).chain((6..12).map(Puzzle::of_seed)).map(|puzzle| (puzzle, 1));
        for (puzzle, moves_left) in solved.chain(begun) {
            let solution = puzzle.search().finish();
            let moves = &solution[..solution.len() - moves_left];
            self.play(&mut book, Opening::given(puzzle, 0), |turn| moves.get(turn.moves as usize).cloned());
        }
    }

    /// One game of that day, which is left a move short unless it `ends`.
    fn play_day(&mut self, book: &mut Book<Position<DailyState>>, day: i32, late: bool, ends: bool) {
        let mut opening = daily::deal(day);
        opening.position.state.late = late;
        self.play(book, opening, |turn| long_chain(turn, ends));
    }

    /// It begins with the days that were left unfinished, or played late.
    fn play_days(&mut self, last_day: i32, days: i32) {
        let mut book = Session::<Position<DailyState>>::new_book(SIZE);
        let mut earlier = (i32::MIN..last_day - days).rev();
        for (late, ends) in [(false, false), (true, false), (true, true)].into_iter().filter(|_| days > 1) {
            earlier.by_ref().take(65).for_each(|day| self.play_day(&mut book, day, late, ends));
        }
        for day in last_day - days + 1..=last_day {
            self.day = day;
            self.play_day(&mut book, day, false, true);
            let score = book.ledger.turn().map_or(0, |turn| turn.position.score);
            // The real par takes long to work out, and has as many digits.
            let par = Some(2000 + (self.next_seed() % 1500) as u32);
            book.ledger.in_memory().shelf.diary.finish(DayResult { day, score, par, late: false });
        }
        book.update(&mut self.storage, |_| ());
    }
}

fn long_chain<S: ModeRules>(turn: &Turn<Position<S>>, ends: bool) -> Option<Vec<usize>> {
    let goes_on = turn.position.state.moves_left().map_or(turn.moves < LONG, |left| left > u32::from(!ends));
    goes_on.then(|| greediest(&turn.position.board, true))
}

/// The most empty cells that so many moves can leave, knowing the tiles to come, and the first of those moves.
fn roomiest(position: &twenty48::position::Position, seed: u64, depth: u32) -> (usize, Option<Move>) {
    let outlook = |direction| {
        let (mut random, seed) = draw(seed);
        let (next, _) = position.play(&Move::Slide(direction), &mut random)?;
        let empty = next.board.0.iter().filter(|&&tile| tile == 0).count();
        let later = if depth > 1 && !next.is_over() { roomiest(&next, seed, depth - 1).0 } else { empty };
        Some((1 + later, Some(Move::Slide(direction))))
    };
    Direction::ALL.into_iter().filter_map(outlook).max_by_key(|outlook| outlook.0).unwrap_or((0, None))
}

/// It plays well for a long time, and then at random.
fn slide(turn: &Turn<twenty48::position::Position>, ends: bool) -> Option<Move> {
    let position = &turn.position;
    if position.is_win() {
        return Some(Move::KeepGoing);
    }
    let allowed = |chosen: &Move| position.play(chosen, &mut draw(turn.seed).0);
    let slides = Vec::from_iter(Direction::ALL.map(Move::Slide).into_iter().filter(|chosen| allowed(chosen).is_some()));
    let chosen = match turn.moves < LONG {
        true => roomiest(position, turn.seed, if position.size() == 5 { 1 } else { 4 }).1?,
        false if ends && !slides.is_empty() => slides[turn.seed as usize % slides.len()],
        false => return None,
    };
    allowed(&chosen).filter(|(next, _)| ends || !next.has_ended()).map(|_| chosen)
}

/// A day, or ten years, up to `last_day`. All but a single day come with full shelves.
pub fn saves(last_day: i32, days: i32, seed: u64) -> MemoryStore {
    let store = MemoryStore::default();
    let storage = Storage { store: Box::new(store.clone()), findings: Vec::new() };
    let mut player = Player { storage, seed, day: last_day };
    player.play_days(last_day, days);
    if days == 1 {
        return store;
    }
    player.fill(long_chain::<EndlessState>);
    player.fill(long_chain::<ClimbState>);
    player.play_puzzles();
    player.fill(slide);
    let plan = std::cell::RefCell::new(Vec::new());
    player.fill(|turn: &Turn<fifteen::rules::Position>, ends| {
        let mut random = draw(turn.seed).0;
        if turn.moves < LONG && !turn.position.is_over() {
            let pushes =
                std::iter::repeat_with(|| Push { direction: Direction::ALL[random.random_range(0..4)], stones: 1 });
            return pushes.into_iter().find(|&push| turn.position.board.push(push).is_some());
        }
        let mut plan = plan.borrow_mut();
        if plan.is_empty() && ends && !turn.position.is_over() {
            *plan = turn.position.search().finish().into_iter().rev().collect();
        }
        plan.pop()
    });
    store
}
