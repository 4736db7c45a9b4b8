//! Whether the review's advice is good: simulated players are reviewed, and the game is played on from both moves.

use super::players::{Climber, Route, play_on};
use crate::basics::direction::Direction;
use crate::basics::random::draw;
use crate::games::connect_it::board::Chain;
use crate::games::connect_it::climb::rules::ClimbState;
use crate::games::connect_it::daily;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::connect_it::review::judgement::Judgement;
use crate::games::twenty48::position;
use crate::games::twenty48::position::{Move, Progress};
use crate::games::twenty48::survival::{MOVES, Survival};
use crate::session::opening::Opening;
use crate::session::rules::{Hinted, Rules, Search};
use rand::RngExt;

/// Far from the days and deals that the review's own figures were chosen by.
const FIRST_GAME: u64 = 100_000;
/// A game is played on for at most so many moves. In a longer climb, luck would drown what one move does.
const HORIZON: u32 = 30;

/// A move that a review shows as a mistake.
pub struct Flag {
    /// As the review says.
    pub cost: f32,
    /// The mean lead of the suggested move: when the same player plays on, and when the hints do.
    pub leads: [f64; 2],
}

pub struct Reviewed {
    pub accuracy: u32,
    pub flags: Vec<Flag>,
}

fn score_after<S: ModeRules>(position: &Position<S>, first: &Chain, player: Climber, seed: u64) -> u128 {
    let (mut moves, mut luck) = (0..HORIZON, draw(!seed).0);
    let choose = |position: &mut Position<S>| match moves.next().filter(|_| !position.is_over())? {
        0 => Some(first.clone()),
        _ => player.choose(position, &mut luck),
    };
    play_on(position.clone(), seed, choose).score
}

/// Each flagged move is played on so many `times`, and the ends are compared by their `merit`.
fn review<S: ModeRules>(opening: Opening<Position<S>>, player: Climber, times: u64, merit: fn(f64) -> f64) -> Reviewed {
    let (mut moves, mut luck) = (Vec::new(), draw(opening.seed).0);
    play_on(opening.position, opening.seed, |position| {
        let chain = if position.is_over() { None } else { player.choose(position, &mut luck) }?;
        moves.push((position.clone(), chain.clone()));
        Some(chain)
    });
    let mut judgement = Judgement::new(moves);
    judgement.finish();
    let flag = |index: usize| {
        let verdict = &judgement.verdicts()[index];
        let mean = |chain: &Chain, player: Climber| {
            let seeds = (0..times).map(|time| !opening.seed ^ time);
            seeds.map(|seed| merit(score_after(&verdict.position, chain, player, seed) as f64)).sum::<f64>()
                / times as f64
        };
        let leads = [player, Climber::Hints].map(|player| mean(&verdict.best, player) - mean(&verdict.played, player));
        Flag { cost: verdict.cost, leads }
    };
    Reviewed {
        accuracy: judgement.accuracy().expect("all is judged"),
        flags: judgement.mistakes().into_iter().map(flag).collect(),
    }
}

/// Its leads are in points.
pub fn review_a_daily(player: Climber, seed: u64, times: u64) -> Reviewed {
    review(daily::deal((FIRST_GAME + seed) as i32), player, times, |score| score)
}

/// Its leads are in doublings of the score, or a few long climbs would decide each mean.
pub fn review_a_climb(route: Route, player: Climber, seed: u64, times: u64) -> Reviewed {
    review::<ClimbState>(Opening::dealt(route.size(), FIRST_GAME + seed), player, times, f64::log2)
}

/// A game of 2048 is lost by a player who follows the hints but for one slip in five moves. If its review finds a mistake,
/// this gives how often the hints last after the suggested move and after the played one, of so many `times`.
pub fn review_2048(seed: u64, times: u64) -> Option<[usize; 2]> {
    let (Opening { position, seed, .. }, mut moves) = (Opening::<position::Position>::dealt(4, seed), Vec::new());
    let mut luck = draw(!seed).0;
    play_on(position, seed, |position| {
        position.progress = Progress::Beyond;
        let slip = Direction::ALL[luck.random_range(0..4u32) as usize];
        let slips = luck.random_range(0..5u32) == 0 && position.board.slide(slip).is_some();
        let Move::Slide(direction) = (if slips { Move::Slide(slip) } else { position.search().finish().pop()? }) else {
            return None;
        };
        moves.push((position.board.clone(), direction));
        Some(Move::Slide(direction))
    });
    let mut survival = Survival::new(&moves);
    while survival.progress().is_some() {
        survival.advance();
    }
    let chances = &survival.moves[survival.mistake()?];
    let lasts = |direction: Direction, seed: u64| {
        let start = position::Position { board: chances.board.clone(), score: 0, progress: Progress::Beyond };
        let mut made = 0..MOVES;
        let choose = |position: &mut position::Position| match made.next()? {
            0 => Some(Move::Slide(direction)),
            _ => position.search().finish().pop(),
        };
        !play_on(start, seed, choose).is_over()
    };
    Some([chances.best(), chances.played].map(|way| (0..times).filter(|time| lasts(way, seed ^ time)).count()))
}
