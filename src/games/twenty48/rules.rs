//! A game of 2048, as the session sees it.

use super::board::{Board, SIZES, Slide};
use super::hint::Expectimax;
use super::position::{Move, Position, Progress};
use super::scores::Scores;
use crate::basics::direction::Direction;
use crate::basics::random::Random;
use crate::basics::timing::{Stage, Timing};
use crate::games::tiles;
use crate::link::{Link, LinkError};
use crate::session::beat::{Beat, Timed};
use crate::session::migration::{numbers_to_ids, turns_to_logs_with_wins};
use crate::session::mode::{LinkRules, ModeInfo, Places};
use crate::session::progress::Nothing;
use crate::session::rules::{Animated, Hinted, Linkable, Rules, Saveable};
use crate::session::turn::Turn;
use crate::words::{Text, message, text};
use std::ops::RangeInclusive;

/// The share of a move's animation at which tiles have met.
const MERGED: f32 = 0.42;
/// 64. Smaller tiles come too fast to be news.
const FIRST_CHEERED: u8 = 6;

/// The share of a move's time in which tiles slide.
pub const SLIDE: f32 = 0.52;

impl Rules for Position {
    type Move = Move;
    type Change = Slide;
    const MODE: ModeInfo = ModeInfo {
        key: "2048",
        name: message!(twenty48),
        undo_depth: 1,
        restarts: false,
        places: Places::USUAL,
        hints: true,
        links: LinkRules::POSITIONS,
        migrations: &[|data| turns_to_logs_with_wins(data, "last_won"), numbers_to_ids],
    };
    const SIZES: RangeInclusive<usize> = SIZES;
    const DEFAULT_SIZE: usize = 4;

    fn deal(size: usize, random: &mut Random) -> Self {
        Position { board: Board::deal(size, random), score: 0, progress: Progress::Before }
    }

    fn size(&self) -> usize {
        self.board.size()
    }

    fn values(&self) -> Vec<u128> {
        tiles::values(&self.board.0)
    }

    fn play(&self, &chosen: &Move, random: &mut Random) -> Option<(Self, Slide)> {
        let answer = |progress| {
            (self.progress == Progress::Won).then(|| (Position { progress, ..self.clone() }, Slide::default()))
        };
        let direction = match chosen {
            Move::Slide(direction) => direction,
            Move::KeepGoing => return answer(Progress::Beyond),
            Move::Finish => return answer(Progress::Finished),
        };
        let (mut board, mut slide) =
            self.board.slide(direction).filter(|_| matches!(self.progress, Progress::Before | Progress::Beyond))?;
        let score =
            slide.merged.iter().fold(self.score, |score, &cell| score.saturating_add(tiles::value(board.0[cell])));
        slide.appeared = board.add_tile(random);
        let progress = if self.progress == Progress::Before && board.largest() >= board.goal() {
            Progress::Won
        } else {
            self.progress
        };
        Some((Position { board, score, progress }, slide))
    }

    fn is_over(&self) -> bool {
        self.has_stopped()
    }

    fn has_ended(&self) -> bool {
        self.is_over() && !self.is_win()
    }

    fn is_win(&self) -> bool {
        self.progress == Progress::Won
    }

    fn is_loss(&self) -> bool {
        self.progress == Progress::Before && self.has_stopped()
    }

    fn moves_in(slide: &Slide) -> u32 {
        u32::from(!slide.paths.is_empty())
    }
}

impl Saveable for Position {
    type Records = Scores;
    type Diary = Nothing;

    fn is_valid(&self) -> bool {
        (self.progress == Progress::Before) == (self.board.largest() < self.board.goal())
    }

    fn write_move(chosen: &Move) -> String {
        chosen.letter().into()
    }

    fn read_move(word: &str) -> Option<Move> {
        let letter: char = word.parse().ok()?;
        let answer = [Move::KeepGoing, Move::Finish].into_iter().find(|answer| answer.letter() == letter);
        answer.or(Direction::of_letter(letter).map(Move::Slide))
    }

    fn record(scores: &mut Scores, turn: &Turn<Self>, _: &Slide) {
        scores.enter(turn);
    }

    fn outcome(turn: &Turn<Self>) -> Option<(u8, u128)> {
        Some((turn.position.board.largest(), turn.position.score))
    }

    fn merit(turn: &Turn<Self>) -> (u8, u128) {
        (0, turn.position.score)
    }
}

impl Animated for Position {
    const TIMING: Timing = Timing { milliseconds: 230.0, stages: &[(Stage::Slide, SLIDE), (Stage::Growth, 1.0)] };

    fn beats(&self, after: &Self, slide: &Slide) -> Vec<Timed> {
        let mut beats = vec![(0.0, Beat::Slide)];
        if let Some(&cell) = slide.merged.iter().max_by_key(|&&cell| after.board.0[cell]) {
            let exponent = after.board.0[cell];
            let points = after.score - self.score;
            // A slide is short, so they rise while the tiles still come together.
            beats.push((0.0, Beat::Points { cell, points, milliseconds: 270.0 }));
            beats.push((MERGED, Beat::Merge { exponent, tiles: 2 * slide.merged.len() }));
            if exponent > self.board.largest() && exponent >= FIRST_CHEERED {
                beats.push((MERGED, Beat::LargestTile { cell, exponent }));
            }
        }
        if after.is_over() {
            beats.push((1.0, if after.is_win() { Beat::Win } else { Beat::End }));
        }
        beats
    }
}

impl Hinted for Position {
    type Search = Expectimax;

    fn search(&self) -> Expectimax {
        Expectimax::new(&self.board)
    }

    fn describe(&self, chosen: &Move) -> Text {
        match *chosen {
            Move::Slide(direction) => text!(twenty48_hint, direction),
            Move::KeepGoing => text!(twenty48_hint_keep_going),
            Move::Finish => text!(twenty48_hint_finish),
        }
    }

    fn spell(&self, plan: &[Move]) -> String {
        plan.first().map_or("none".into(), Self::write_move)
    }
}

impl Linkable for Position {
    fn from_link(link: &Link) -> Result<Option<Self>, LinkError> {
        let Some(values) = link.board() else { return Ok(None) };
        let board = Board::from_values(&values)?;
        let progress = if board.largest() >= board.goal() { Progress::Beyond } else { Progress::Before };
        Ok(Some(Position { board, score: 0, progress }))
    }
}
