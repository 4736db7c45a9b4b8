//! The board of a review: a chain can be tried on it, and one can be played. No new tiles come, since none were known.

use crate::basics::geometry::{Grid, Rect};
use crate::basics::timing::Stage;
use crate::games::connect_it::board::{CELLS, Chain, NEIGHBOURS, cells_in, merged};
use crate::games::connect_it::drag::{Drag, Response};
use crate::games::connect_it::landing::Landing;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::connect_it::trail::Trail;
use crate::games::connect_it::view;
use crate::services::{Services, Tick};
use crate::session::timeline::{Step, Timeline};
use crate::sound::cue::Cue;
use crate::ui::gesture::Input;
use crate::ui::scene::Scene;
use crate::words::format::short_label;

/// For how long a chain is pointed out before it is played, in milliseconds.
const POINTING: f32 = 1400.0;

enum Showing {
    /// The position, to be tried.
    Question,
    /// This chain, for so long yet.
    Pointing(Chain, f32),
    /// The cell in which the chain's tile has come to rest.
    Landed(usize),
}

pub struct TrialBoard<S: ModeRules> {
    position: Position<S>,
    /// Marked while the question stands. Empty on the last board of a game.
    played: Chain,
    showing: Showing,
    drag: Drag,
    trail: Trail,
    timeline: Timeline<Position<S>>,
}

impl<S: ModeRules> TrialBoard<S> {
    pub fn new(position: Position<S>, played: Chain) -> Self {
        let (drag, trail, timeline) = Default::default();
        TrialBoard { position, played, showing: Showing::Question, drag, trail, timeline }
    }

    fn takes_chains(&self) -> bool {
        matches!(self.showing, Showing::Question) && !self.played.is_empty()
    }

    fn landing(&self, services: &Services) -> Option<Landing> {
        Landing::of(&self.drag.chain, &self.position).filter(|_| services.teaching.shows_landing)
    }

    pub fn input(&mut self, input: &Input, services: &mut Services) -> Response {
        if !self.takes_chains() {
            return Response::Ignored;
        }
        let (board, length) = (self.position.board, self.drag.chain.len());
        let response = self.drag.handle(input, &board);
        if let Response::Stepped = response {
            let landing = self.landing(services).and_then(|landing| landing.sentence());
            services.notices.announce(self.drag.describe(&board, landing));
        }
        if ![0, length].contains(&self.drag.chain.len()) {
            services.cues.play(Cue::Join(self.drag.chain.len()));
        }
        self.trail.follow(&self.drag.chain, &board);
        response
    }

    /// It is played after a moment.
    pub fn point_out(&mut self, chain: Chain) {
        self.showing = Showing::Pointing(chain, POINTING);
    }

    pub fn play(&mut self, chain: &[usize]) {
        let (before, end) = (self.position.clone(), chain[chain.len() - 1]);
        let floor = before.state.after(merged(before.board.0[end], chain.len())).floor();
        let Some((board, merge)) = before.board.merge(chain, floor) else { return };
        self.showing = Showing::Landed(Landing::on(&board, &merge.sources, end).map_or(end, |landing| landing.cell));
        self.position.board = board;
        self.trail.release();
        self.timeline.push(Step::new(Some(before), self.position.clone(), Some(merge)));
    }

    pub fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.trail.advance(tick.motion / tick.times.of(Stage::Line));
        self.timeline.advance(tick.motion, tick.times, &mut services.cues);
        if let Showing::Pointing(chain, left) = &mut self.showing {
            *left -= tick.elapsed;
            if *left <= 0.0 {
                let chain = std::mem::take(chain);
                self.play(&chain);
            }
        }
    }

    /// What goes under the circles.
    fn draw_marks(&self, grid: Grid, scene: &mut Scene) {
        let board = &self.position.board;
        match self.showing {
            Showing::Question if self.drag.chain.is_empty() => view::past_chain(scene, grid, &self.played),
            Showing::Pointing(ref chain, left) => {
                view::guide(scene, grid, chain);
                scene.wake_in(left);
            }
            Showing::Landed(cell) if self.timeline.is_idle() => {
                let twins = cells_in(NEIGHBOURS[cell]).filter(|&other| board.joins(cell, other)).collect();
                view::twins(scene, grid, &Landing { cell, exponent: board.0[cell], twins });
                view::guide(scene, grid, &[cell]);
                view::dots(scene, grid, (0..CELLS).filter(|&cell| board.0[cell] == 0));
            }
            _ => {}
        }
    }

    pub fn draw(&self, area: Rect, scene: &mut Scene, services: &Services) {
        let (board, chain, landing) = (&self.position.board, &self.drag.chain, self.landing(services));
        let grid = view::panel::<S>(scene, area);
        self.draw_marks(grid, scene);
        view::chain(scene, grid, &self.trail);
        landing.iter().for_each(|landing| view::twins(scene, grid, landing));
        view::tiles(scene, grid, board, self.timeline.now(), &self.trail);
        if let Showing::Pointing(chain, _) = &self.showing {
            view::guide_arrows(scene, grid, chain);
        }
        if self.trail.is_moving() {
            scene.animate();
        }
        let cell = |cell: usize| (short_label(board.0[cell]), chain.contains(&cell));
        if !self.takes_chains() {
            return scene.show_board(grid, false, &cell);
        }
        if scene.board_focused {
            view::cursor(scene, grid, self.drag.cursor);
        }
        landing.iter().for_each(|landing| view::landing_badge(scene, grid, landing));
        scene.diagonals = true;
        scene.holds_drag = chain.len() > 1;
        scene.play_on(grid, true, &cell);
    }
}
