//! One game: its start, its moves, and how far they stand. Undo, Redo and a replay all follow from these.

use super::id::{Fingerprint, LogId};
use super::moves::Moves;
use super::opening::Opening;
use super::rules::{Rules, Saveable};
use super::totals::MAX_COUNT;
use super::turn::{Aid, Turn};
use crate::basics::random::draw;
use crate::save::damage::Damage;
use crate::words::text;
use serde::{Deserialize, Serialize};

/// Beyond this many steps, the start moves up.
const MOST_STEPS: usize = 2048;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Log<R: Saveable> {
    /// The seed that deals it again, as text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deal: Option<String>,
    start: Turn<R>,
    /// Steps whose moves are unknown, since version 1 saved only where they led. They come before `moves`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    jumps: Vec<Turn<R>>,
    moves: Moves,
    /// How many steps lead to `now`. The rest can be redone.
    made: usize,
    /// Saved as well, so that no game depends on its moves replaying.
    pub now: Turn<R>,
    /// Greater for a game that was played later, and zero for one that never had a move.
    #[serde(default)]
    pub order: u64,
    /// Of its last move, since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<i32>,
    /// How many steps Undo could take back when it was left.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub undos: usize,
    /// Of its copy on the shelf, which is out of date once this is played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shelved_as: Option<Fingerprint>,
    /// The moves that a friend has made on the same deal, as their link had them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// A turn, and the change that led to it if that is known.
pub type Moment<R> = (Turn<R>, Option<<R as Rules>::Change>);

/// `None` if the move is not allowed.
fn after<R: Saveable>(turn: &Turn<R>, chosen: &R::Move) -> Option<(Turn<R>, R::Change)> {
    let (mut random, next_seed) = draw(turn.seed);
    let (position, change) = turn.position.play(chosen, &mut random)?;
    let moves = R::moves_in(&change);
    // A choice that moves nothing leaves the tiles to come as they are.
    let seed = if moves == 0 { turn.seed } else { next_seed };
    Some((Turn { position, seed, moves: turn.moves.saturating_add(moves), ..*turn }, change))
}

impl<R: Saveable> Log<R> {
    pub fn opened(Opening { position, seed, aid, deal }: Opening<R>, id: LogId) -> Self {
        let start = Turn::first(position, seed, id, aid);
        Log {
            deal: deal.map(|seed| seed.to_string()),
            now: start.clone(),
            start,
            jumps: Vec::new(),
            moves: Moves::default(),
            made: 0,
            order: 0,
            day: None,
            undos: 0,
            shelved_as: None,
            rival: None,
        }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.now.game, self.moves.text(), self.made as u64)
    }

    /// Whether `shelved` is the copy that was made when this was last left.
    pub fn has_copy_in(&self, shelved: &Self) -> bool {
        shelved.now.game == self.now.game && Some(shelved.fingerprint()) == self.shelved_as
    }

    pub fn start(&self) -> &Turn<R> {
        &self.start
    }

    pub fn deal(&self) -> Option<u64> {
        self.deal.as_ref()?.parse().ok()
    }

    /// Forgets the moves unless they all replay, and lead to the present turn.
    pub fn verified(self) -> Self {
        // The rules are not safe for such a position, and the ledger's check will refuse it.
        if self.saved_turns().any(|turn| !turn.position.is_valid()) {
            return self;
        }
        let leads_here = |(turn, _): Moment<R>| {
            turn.position == self.now.position && turn.seed == self.now.seed && turn.moves == self.now.moves
        };
        let mut moments = self.moments();
        let is_sound = self.steps() <= MOST_STEPS
            && moments.nth(self.made).is_some_and(leads_here)
            && moments.by_ref().count() + self.made == self.steps();
        drop(moments);
        if is_sound {
            return self;
        }
        Log { start: self.now.clone(), jumps: Vec::new(), moves: Moves::default(), made: 0, ..self }
    }

    fn steps(&self) -> usize {
        self.jumps.len() + self.moves.count()
    }

    /// What parsing does not check, for a board of this `size`.
    pub fn check(&self, size: usize) -> Result<(), Damage> {
        Damage::unless(self.saved_turns().all(|turn| turn.position.size() == size), text!(damage_board_size))?;
        Damage::unless(self.saved_turns().all(|turn| turn.position.is_valid()), text!(damage_position))?;
        Damage::unless(self.saved_turns().all(|turn| turn.milliseconds <= MAX_COUNT), text!(damage_play_time))?;
        Damage::unless(self.order <= MAX_COUNT, text!(damage_game_number))
    }

    /// Changes a part of every position that no rule depends on.
    pub fn retouch(&mut self, change: fn(&mut R)) {
        let turns = [&mut self.start, &mut self.now].into_iter().chain(&mut self.jumps);
        turns.for_each(|turn| change(&mut turn.position));
    }

    /// The turns that are saved whole.
    fn saved_turns(&self) -> impl Iterator<Item = &Turn<R>> {
        [&self.start, &self.now].into_iter().chain(&self.jumps)
    }

    /// From the start through all steps, the undone ones too.
    fn moments(&self) -> impl Iterator<Item = Moment<R>> {
        let known = [&self.start].into_iter().chain(&self.jumps).map(|turn| (turn.clone(), None));
        let last_known = self.jumps.last().unwrap_or(&self.start).clone();
        let played = self.moves.words().scan(last_known, |turn, word| {
            let (next, change) = after(turn, &R::read_move(word)?)?;
            *turn = next.clone();
            Some((next, Some(change)))
        });
        known.chain(played)
    }

    /// From the start to the present.
    pub fn history(&self) -> impl Iterator<Item = Moment<R>> {
        self.moments().take(self.made + 1)
    }

    /// Whether this is the same game as `other`, with all of its steps, and with more or played later.
    pub fn covers(&self, other: &Self) -> bool {
        let starts_as_early = self.start.moves == other.start.moves;
        // The salts of games from before there were ids can differ from file to file.
        if self.now.game.number != other.now.game.number || (starts_as_early && self.start.seed != other.start.seed) {
            return false;
        }
        let is_as_late = self.lateness() >= other.lateness();
        if starts_as_early && self.moves == other.moves && self.now.position == other.now.position {
            return is_as_late;
        }
        // A long game has forgotten its first moves.
        let from = self.start.moves.max(other.start.moves);
        let (own, theirs) = (self.course_from(from), other.course_from(from));
        !theirs.is_empty() && own.starts_with(&theirs) && (own.len() > theirs.len() || is_as_late)
    }

    /// Decides between two states of a game that have the same steps.
    fn lateness(&self) -> (u64, u64, usize, Aid, LogId, Option<i32>, Option<&str>) {
        (self.order, self.now.milliseconds, self.made, self.now.aid, self.now.game, self.day, self.rival.as_deref())
    }

    /// Where each step leads, from this many moves on.
    fn course_from(&self, moves: u32) -> Vec<(u64, Vec<u128>, bool)> {
        let turns = self.moments().map(|(turn, _)| turn).filter(|turn| turn.moves >= moves);
        turns.map(|turn| (turn.seed, turn.position.values(), turn.position.is_over())).collect()
    }

    /// Whether a move stands in it or it has a rival, or where games restart, whether it has ever had a move or a hint.
    pub fn is_touched(&self) -> bool {
        let was_tried = R::MODE.restarts && (self.order > 0 || self.now.aid == Aid::Hints);
        self.now.moves > 0 || self.rival.is_some() || was_tried
    }

    /// Whether the player may want to come back to it.
    pub fn is_under_way(&self) -> bool {
        self.is_touched() && !self.now.position.has_ended()
    }

    pub fn play(&mut self, chosen: &R::Move) -> Option<R::Change> {
        let (turn, change) = after(&self.now, chosen)?;
        self.forget_undone();
        self.moves.push(&R::write_move(chosen));
        self.made += 1;
        self.now = turn;
        if self.made > MOST_STEPS {
            self.forget_first();
        }
        Some(change)
    }

    pub fn forget_undone(&mut self) {
        self.jumps.truncate(self.made);
        self.moves.truncate(self.made - self.jumps.len());
    }

    fn forget_first(&mut self) {
        let Some((second, _)) = self.moments().nth(1) else { return };
        self.start = second;
        self.made -= 1;
        if self.jumps.is_empty() {
            self.moves.remove_first();
        } else {
            self.jumps.remove(0);
        }
    }

    /// Whether any step that stands is known as a move.
    pub fn has_moves(&self) -> bool {
        self.made > self.jumps.len()
    }

    pub fn can_undo(&self) -> bool {
        self.now.moves > self.start.moves
    }

    /// How many steps lie between the start and the present.
    pub fn made(&self) -> usize {
        self.made
    }

    /// A choice that counts as no move goes with the move before it, here and in `redo`.
    pub fn undo(&mut self) {
        let earlier = self.history().enumerate().filter(|(_, (turn, _))| turn.moves < self.now.moves).last();
        if let Some((step, (turn, _))) = earlier {
            self.go_to(step, turn);
        }
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.steps()
    }

    /// Gives the change, if it is known.
    pub fn redo(&mut self) -> Option<R::Change> {
        let mut later = self.moments().enumerate().skip(self.made + 1);
        let (step, (turn, change)) = later.next()?;
        let choice = later.take_while(|(_, (next, _))| next.moves == turn.moves).last();
        match choice {
            Some((step, (turn, _))) => self.go_to(step, turn),
            None => self.go_to(step, turn),
        }
        change
    }

    /// Time spent and hints taken are not given back.
    fn go_to(&mut self, step: usize, turn: Turn<R>) {
        self.made = step;
        self.now = Turn { position: turn.position, seed: turn.seed, moves: turn.moves, ..self.now };
    }
}
