//! A board in play, with the chain on it.

use super::board::{Board, Chain, SIZE};
use super::chains::for_each_chain;
use super::drag::{Drag, Response};
use super::position::Position;
use super::preview::Preview;
use super::trail::Trail;
use super::{climb, view};
use crate::games::tiles::MAX_EXPONENT;
use crate::games::{feedback, parts};
use crate::services::Services;
use crate::session::Session;
use crate::session::replay::Replay;
use crate::sound::cue::Cue;
use crate::ui::gesture::Input;
use crate::ui::play_screen::figure_name;
use crate::ui::play_screen::{Figure, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::tile::TileKind;
use crate::words::format::sentences;
use crate::words::format::{number, short_label};
use crate::words::{Message, text};

#[derive(Default)]
pub struct Table {
    drag: Drag,
    pub trail: Trail,
}

/// A chain to learn on: as near to three cells as the board has.
fn example(board: &Board) -> Chain {
    let mut best = Chain::new();
    for_each_chain(board, 4, &mut |chain, _| {
        if chain.len() <= 3 && chain.len() > best.len() {
            best = chain.to_vec();
        }
    });
    best
}

impl Table {
    pub fn input(&mut self, input: &Input, session: &mut Session<Position>, services: &mut Services) -> bool {
        let Some(before) = session.position().cloned() else { return false };
        let board = before.board;
        let length = self.drag.chain.len();
        match self.drag.handle(input, &board) {
            Response::Ignored => return false,
            Response::Taken => {}
            Response::Stepped => services.notices.announce(self.drag.describe(&board)),
            Response::Commit(chain) => {
                if session.play(&chain, services)
                    && let Some(after) = session.position()
                {
                    self.trail.release();
                    services.vibrate(24);
                    let made = short_label(super::board::merged(board.0[chain[0]], chain.len()));

                    let merged = text!(chain_merged, tile = made, score = after.score);
                    services.notices.announce(sentences([merged].into_iter().chain(climb::news(&before, after))));
                }
            }
        }
        if self.drag.chain.len() > length.max(1) {
            services.vibrate(8);
        }
        if !self.drag.chain.is_empty() {
            if self.drag.chain.len() != length {
                services.cues.play(Cue::Link(self.drag.chain.len()));
            }
            session.timeline.speed_up();
        }
        self.trail.follow(&self.drag.chain, &board);
        true
    }

    /// `teach` shows a newcomer what to do.
    pub fn draw(&self, scene: &mut Scene, session: &Session<Position>, mut screen: PlayScreen, teach: bool) {
        let Some(position) = session.position() else { return };
        let board = position.board;
        // The goal moves on once the tile that reached it has been shown.
        let shown = session.timeline.now().and_then(|(step, _)| step.from.as_ref()).unwrap_or(position);
        let goal = shown.next_goal().min(MAX_EXPONENT);
        let (chain, moment) = (&self.drag.chain, session.timeline.now());
        let guide = match session.hint.shown() {
            _ if moment.is_some() => Chain::new(),
            Some(hinted) => hinted.clone(),
            None if teach && chain.is_empty() => example(&board),
            None => Chain::new(),
        };
        if !board.has_move() {
            screen.say(text!(chain_none));
        } else if scene.board_focused {
            screen.caption = text!(chain_keys);
        } else if teach {
            screen.say(text!(chain_lesson));
        }
        if self.trail.is_moving() {
            scene.animate();
        }

        scene.diagonals = true;
        screen.preview = true;
        screen.draw(scene, &mut |scene, area, preview| {
            let grid = scene.board_panel(area, SIZE);
            view::guide(scene, grid, &guide);
            view::chain(scene, grid, &self.trail);
            view::tiles(scene, grid, &board, moment, &self.trail);
            view::guide_arrows(scene, grid, &guide);
            feedback::effects(scene, grid, &session.timeline, TileKind::Round);
            if scene.board_focused {
                view::cursor(scene, grid, self.drag.cursor);
            }
            if let (&[start, next, ..], []) = (&guide[..], &chain[..]) {
                view::finger(scene, grid, start, next);
            }
            if let Some(preview) = preview {
                Preview { board: &board, chain, glow: self.trail.preview, goal }.draw(scene, preview);
            }
            scene.play_on(grid, true, &|cell| (short_label(board.0[cell]), chain.contains(&cell)));
        });
    }
}

/// Between moves it shows the chain that comes next.
pub fn draw_replay(replay: &Replay<Position>, game: Message, scene: &mut Scene) {
    let Position { board, score, .. } = &replay.turn().position;
    let next = replay.next_change().filter(|_| replay.timeline.is_idle()).map_or(&[][..], |merge| &merge.chain);
    let trail = Trail::complete(next, board);
    let mut screen = parts::replay_screen(replay, game, scene);
    screen.figures.insert(0, Figure::new(figure_name!(figure_score), number(*score)));
    screen.draw(scene, &mut |scene, area, _| {
        let grid = scene.board_panel(area, SIZE);
        view::chain(scene, grid, &trail);
        view::tiles(scene, grid, board, replay.timeline.now(), &trail);
        feedback::effects(scene, grid, &replay.timeline, TileKind::Round);
        scene.show_board(grid, false, &|cell| (short_label(board.0[cell]), next.contains(&cell)));
    });
}
