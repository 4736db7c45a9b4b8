//! What all modes of Connect-it! share: a session's board, the chain being dragged on it, and how both are shown.

use super::board::{Board, Chain, SIZE, merged};
use super::chains::for_each_chain;
use super::drag::{Drag, Response};
use super::position::{ModeRules, Position};
use super::preview::Preview;
use super::trail::Trail;
use super::{hand, view};
use crate::basics::timing::Stage;
use crate::games::tiles::MAX_EXPONENT;
use crate::games::{feedback, parts};
use crate::services::{Services, Tick};
use crate::session::Session;
use crate::sound::cue::Cue;
use crate::ui::gesture::Input;
use crate::ui::play_screen::{Figure, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::format::{number, sentences, short_label};
use crate::words::text;

#[derive(Default)]
pub struct Playfield<S: ModeRules> {
    pub session: Session<Position<S>>,
    drag: Drag,
    trail: Trail,
}

/// What an input came to.
#[derive(Clone, Copy, PartialEq)]
pub enum Handled {
    Ignored,
    Taken,
    Moved,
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

impl<S: ModeRules> Playfield<S> {
    /// When the board appears anew.
    pub fn clear(&mut self) {
        self.drag = Drag::default();
        self.trail = Trail::default();
    }

    pub fn holds_a_chain(&self) -> bool {
        !self.drag.chain.is_empty()
    }

    pub fn input(&mut self, input: &Input, services: &mut Services) -> Handled {
        let is_for_it = |position: &&Position<S>| !position.is_out_of_moves() || *input == Input::Cancel;
        let Some(before) = self.session.position().filter(is_for_it).cloned() else { return Handled::Ignored };
        let length = self.drag.chain.len();
        let handled = match self.drag.handle(input, &before.board) {
            Response::Ignored => return Handled::Ignored,
            Response::Taken => Handled::Taken,
            Response::Stepped => {
                services.notices.announce(self.drag.describe(&before.board));
                Handled::Taken
            }
            Response::Commit(chain) => self.play(&chain, &before, services),
        };
        let chain = &self.drag.chain;
        if chain.len() > length.max(1) {
            services.vibrate(8);
        }
        if !chain.is_empty() {
            if chain.len() != length {
                services.cues.play(Cue::Join(chain.len()));
            }
            self.session.timeline.speed_up();
        }
        self.trail.follow(chain, &before.board);
        handled
    }

    fn play(&mut self, chain: &Chain, before: &Position<S>, services: &mut Services) -> Handled {
        let is_made = self.session.play(chain, services);
        let Some(after) = self.session.position().filter(|_| is_made) else { return Handled::Taken };
        self.trail.release();
        services.vibrate(24);
        let tile = short_label(merged(before.board.0[chain[0]], chain.len()));
        let made = text!(chain_merged, tile, score = after.score);
        services.notices.announce(sentences([made].into_iter().chain(after.state.news(&before.state))));
        Handled::Moved
    }

    pub fn tick(&mut self, tick: Tick) {
        self.trail.advance(tick.motion / tick.times.of(Stage::Line));
    }

    /// The score as far as it has counted up, while a move is being shown.
    pub fn counted(&self, scene: &Scene) -> Option<u128> {
        feedback::counted(scene, &self.session.timeline, |position| position.score)
    }

    /// The board within the mode's `screen`. `teach` shows a newcomer what to do.
    pub fn draw(&self, scene: &mut Scene, mut screen: PlayScreen, teach: bool) {
        let session = &self.session;
        let Some(position) = session.position() else { return };
        let board = position.board;
        // The goal moves on once the tile that reached it has been shown.
        let shown = session.timeline.now().and_then(|(step, _)| step.from.as_ref()).unwrap_or(position);
        let is_for_stars = screen.meter.as_ref().is_some_and(|meter| meter.has_star);
        let goal = (!is_for_stars).then(|| shown.next_goal().min(MAX_EXPONENT));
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
        } else if screen.caption.is_empty() {
            screen.caption = text!(chain_advice);
        }
        if self.trail.is_moving() {
            scene.animate();
        }

        scene.diagonals = true;
        scene.holds_drag = chain.len() > 1;
        screen.preview = true;
        screen.is_previewing = !chain.is_empty() || self.trail.preview.size > 0.0;
        screen.draw(scene, &mut |scene, area, preview| {
            let grid = scene.board_panel(area, SIZE);
            view::guide(scene, grid, &guide);
            view::chain(scene, grid, &self.trail);
            view::tiles(scene, grid, &board, moment, &self.trail);
            view::guide_arrows(scene, grid, &guide);
            feedback::effects(scene, grid, &session.timeline, Theme::tile);
            if scene.board_focused {
                view::cursor(scene, grid, self.drag.cursor);
            }
            if guide.len() > 1 && chain.is_empty() {
                hand::draw(scene, grid, &guide);
            }
            if let Some(preview) = preview {
                Preview { board: &board, chain, glow: self.trail.preview, goal }.draw(scene, preview);
            }
            scene.play_on(grid, true, &|cell| (short_label(board.0[cell]), chain.contains(&cell)));
        });
    }

    /// Between moves it shows the chain that comes next.
    pub fn draw_replay(&self, scene: &mut Scene) {
        let Some(replay) = &self.session.replay else { return };
        let Position { board, score, .. } = &replay.turn().position;
        let next = replay.next_change().filter(|_| replay.timeline.is_idle()).map_or(&[][..], |merge| &merge.chain);
        let trail = Trail::complete(next, board);
        let mut screen = parts::replay_screen(replay, scene);
        screen.figures.insert(0, Figure::new(text!(figure_score), number(*score)));
        screen.draw(scene, &mut |scene, area, _| {
            let grid = scene.board_panel(area, SIZE);
            view::chain(scene, grid, &trail);
            view::tiles(scene, grid, board, replay.timeline.now(), &trail);
            feedback::effects(scene, grid, &replay.timeline, Theme::tile);
            scene.show_board(grid, false, &|cell| (short_label(board.0[cell]), next.contains(&cell)));
        });
    }
}
