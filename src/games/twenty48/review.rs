//! The review of a lost game.

use super::board::Board;
use super::commands::Command;
use super::position::{Position, Progress};
use super::survival::{Chances, MOVES, Survival};
use super::{tile, view};
use crate::basics::direction::Direction;
use crate::basics::geometry::Rect;
use crate::games::review::{Attempt, Study};
use crate::services::{Services, Tick};
use crate::session::log::Log;
use crate::session::rules::Rules;
use crate::session::timeline::{Step, Timeline};
use crate::session::turn::Turn;
use crate::ui::action::AnyCommand;
use crate::ui::gesture::Input;
use crate::ui::graph::{Curve, Whose};
use crate::ui::scene::Scene;
use crate::words::format::sentences;
use crate::words::{Text, text};

/// Also after a win.
pub fn is_lost(position: &Position) -> bool {
    position.is_over() && matches!(position.progress, Progress::Before | Progress::Beyond)
}

/// Those that are known, each with the board that it was made on.
pub fn slides_of(game: &Log<Position>) -> Vec<(Board, Direction)> {
    let moments = Vec::from_iter(game.history());
    let slides = moments.windows(2).filter_map(|pair| {
        let (board, slide) = (&pair[0].0.position.board, pair[1].1.as_ref()?);
        let leads_there = |&way: &Direction| board.slide(way).is_some_and(|(_, it)| it.paths == slide.paths);
        Some((board.clone(), Direction::ALL.into_iter().find(leads_there)?))
    });
    slides.collect()
}

pub struct SlideStudy {
    survival: Survival,
    end: Turn<Position>,
    step: usize,
    /// That of the step, or what an answer has made of it. No new tile comes, since it was not known.
    board: Board,
    timeline: Timeline<Position>,
}

impl SlideStudy {
    pub fn new(game: &Log<Position>) -> SlideStudy {
        let (survival, end) = (Survival::new(&slides_of(game)), game.now.clone());
        let (step, board) = (survival.moves.len(), end.position.board.clone());
        SlideStudy { survival, end, step, board, timeline: Timeline::default() }
    }

    fn chances(&self) -> Option<&Chances> {
        self.survival.moves.get(self.step)
    }

    /// While the step's board waits for an attempt.
    fn question(&self) -> Option<&Chances> {
        self.chances().filter(|chances| chances.board == self.board)
    }

    /// Gives the sentence about it.
    fn play(&mut self, direction: Direction) -> Text {
        let Some((chances, (board, slide))) = self.chances().zip(self.board.slide(direction)) else {
            return Text::default();
        };
        let lasts = text!(twenty48_review_lasts, direction, percent = chances.of(direction), count = MOVES);
        let own =
            (direction != chances.played).then(|| text!(twenty48_review_own, percent = chances.of(chances.played)));
        let position = |board: Board| Position { board, score: 0, progress: Progress::Beyond };
        let before = std::mem::replace(&mut self.board, board.clone());
        self.timeline.push(Step::new(Some(position(before)), position(board), Some(slide)));
        sentences([lasts].into_iter().chain(own))
    }
}

impl Study for SlideStudy {
    fn think(&mut self) {
        self.survival.advance();
    }

    fn progress(&self) -> Option<f32> {
        self.survival.progress()
    }

    fn steps(&self) -> usize {
        self.survival.moves.len()
    }

    fn last_move(&self) -> u32 {
        self.end.moves
    }

    fn mistakes(&self) -> Vec<usize> {
        Vec::from_iter(self.survival.mistake())
    }

    fn curves(&self) -> Vec<Curve> {
        let judged = self.survival.moves.iter().filter(|_| self.progress().is_none());
        let heights = judged.map(|chances| chances.of_the_best() as f32 / 100.0).chain([0.0]).collect();
        vec![Curve { whose: Whose::Own, name: text!(twenty48_review_curve, count = MOVES), heights }]
    }

    fn turn_to(&mut self, step: usize) {
        self.step = step;
        self.board = self.chances().map_or(&self.end.position.board, |chances| &chances.board).clone();
        self.timeline = Timeline::default();
    }

    fn words(&self, number: u32) -> [Text; 2] {
        let Some(chances) = self.chances() else {
            let is_blameless = self.survival.mistake().is_none();
            return [
                if is_blameless { text!(twenty48_review_none, count = self.steps()) } else { text!(review_end) },
                text!(review_choose),
            ];
        };
        let moved = text!(twenty48_review_moved, direction = chances.played);
        let headline = match self.survival.mistake() {
            _ if chances.accepts(chances.played) => return [text!(twenty48_review_as_good, number), moved],
            Some(step) if step == self.step => text!(twenty48_review_wrong, number),
            _ => text!(twenty48_review_loose, number),
        };
        [headline, sentences([moved, text!(twenty48_review_find)])]
    }

    fn input(&mut self, input: &Input, _: &mut Services) -> Attempt {
        let Some((chances, direction)) = self.chances().zip(input.direction()) else { return Attempt::None };
        match chances.accepts(direction) {
            // The key that has answered may still be held, and must not go on to the graph.
            _ if self.question().is_none() || self.board.slide(direction).is_none() => Attempt::Begun,
            true => Attempt::Found(sentences([text!(review_found), self.play(direction)])),
            false if direction == chances.played => Attempt::Missed(text!(twenty48_review_same)),
            false => Attempt::Missed(text!(review_missed)),
        }
    }

    fn input_of(&self, command: &AnyCommand) -> Option<Input> {
        if let Some(Command::Slide(direction)) = command.get() { Some(Input::Swipe(direction)) } else { None }
    }

    fn show(&mut self, _: &mut Services) -> Text {
        self.turn_to(self.step);
        self.chances().map(Chances::best).map(|best| self.play(best)).unwrap_or_default()
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.timeline.advance(tick.motion, tick.times, &mut services.cues);
        self.timeline.effects.clear();
    }

    fn draw(&self, area: Rect, scene: &mut Scene, _: &Services) {
        let grid = view::board(scene, area, &self.board, &self.timeline);
        let cell = |cell: usize| (tile::label(self.board.0[cell]), false);
        if self.question().is_some() {
            view::move_buttons(scene, area);
            scene.play_on(grid, false, &cell);
        } else {
            scene.show_board(grid, false, &cell);
        }
    }
}
