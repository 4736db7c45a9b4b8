//! What all modes of Connect-it! share: a session's board, the chain being dragged on it, and how both are shown.

use super::board::{Board, Chain, merged};
use super::drag::{Drag, Response};
use super::landing::Landing;
use super::position::{ModeRules, Position};
use super::preview::Preview;
use super::trail::Trail;
use super::{hand, lesson, tips, view};
use crate::basics::timing::Stage;
use crate::games::tiles::MAX_EXPONENT;
use crate::games::{feedback, parts};
use crate::save::entry::Entry;
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::Session;
use crate::session::book::Book;
use crate::session::progress::Progress;
use crate::sound::cue::Cue;
use crate::ui::gesture::Input;
use crate::ui::play_screen::{Figure, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::format::{number, sentences, short_label};
use crate::words::{Text, text};

#[derive(Default)]
pub struct Playfield<S: ModeRules> {
    pub session: Session<Position<S>>,
    drag: Drag,
    trail: Trail,
    /// With the board that it is shown for.
    tip: Option<(Text, Board)>,
}

/// What an input came to.
#[derive(Clone, Copy, PartialEq)]
pub enum Handled {
    Ignored,
    Taken,
    Moved,
}

impl<S: ModeRules> Playfield<S> {
    /// When the board appears anew.
    pub fn clear(&mut self) {
        self.drag = Drag::default();
        self.trail = Trail::default();
        self.tip = None;
    }

    pub fn experience(&self) -> Experience {
        let shown_by = |book: &Book<Position<S>>| {
            let totals = &book.ledger.totals;
            if book.is_blank() {
                Experience::None
            // A link from another device brings results, but no totals.
            } else if totals.are_all_own() && !totals.is_empty() {
                Experience::OnThisDevice
            } else {
                Experience::Brought
            }
        };
        S::SIZES.map(|size| shown_by(self.session.book_of(size))).max().unwrap_or_default()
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
                let landing = self.landing(&before, services).and_then(|landing| landing.sentence());
                services.notices.announce(self.drag.describe(&before.board, landing));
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
        let made = match S::REFILLS {
            true => text!(chain_merged, tile, score = after.score),
            false => text!(chain_merged_and_left, tile, count = after.board.tiles()),
        };
        services.notices.announce(sentences([made].into_iter().chain(after.state.news(&before.state))));
        if let Some(tip) = tips::after_move(before, after, chain, &mut services.teaching) {
            services.point_out(tip.clone());
            self.tip = Some((tip, after.board));
        }
        Handled::Moved
    }

    /// Of the chain in hand, if the player wants to see it.
    fn landing(&self, position: &Position<S>, services: &Services) -> Option<Landing> {
        Landing::of(&self.drag.chain, position).filter(|_| services.teaching.shows_landing)
    }

    pub fn tick(&mut self, tick: Tick) {
        self.trail.advance(tick.motion / tick.times.of(Stage::Line));
        let board = self.session.position().map(|position| position.board);
        self.tip.take_if(|(_, its_board)| Some(*its_board) != board);
    }

    /// The score as far as it has counted up, while a move is being shown.
    pub fn counted(&self, scene: &Scene) -> Option<u128> {
        feedback::counted(scene, &self.session.timeline, |position| position.score)
    }

    /// What to say under the `board`, besides what the mode does.
    fn add_words(&self, screen: &mut PlayScreen, board: &Board, is_teaching: bool, scene: &Scene) {
        // Why there is no hint matters more than any lesson.
        if self.session.hint.failure.is_some() && screen.news.is_some() {
            return;
        }
        if !board.has_move() && S::REFILLS {
            screen.say(text!(chain_none));
        } else if is_teaching {
            screen.say(if scene.board_focused { text!(chain_lesson_keys) } else { text!(chain_lesson) });
        } else if let Some((tip, _)) = self.tip.as_ref().filter(|(_, its_board)| its_board == board) {
            screen.say(tip.clone());
        } else if scene.board_focused {
            screen.caption = text!(chain_keys);
        } else if screen.caption.is_empty() {
            screen.caption = text!(chain_advice);
        }
    }

    /// The chain to point out: the hint, or an example for a newcomer.
    fn guide(&self, position: &Position<S>, is_teaching: bool) -> Chain {
        match self.session.hint.shown() {
            _ if !self.session.timeline.is_idle() => Chain::new(),
            Some(hinted) => hinted.clone(),
            None if is_teaching && position.state.allows_pointing() && !self.holds_a_chain() => {
                lesson::example(&position.board)
            }
            None => Chain::new(),
        }
    }

    /// The board within the mode's `screen`.
    pub fn draw(&self, scene: &mut Scene, mut screen: PlayScreen, services: &Services) {
        let session = &self.session;
        let Some(position) = session.position() else { return };
        let (board, chain, moment) = (position.board, &self.drag.chain, session.timeline.now());
        // The goal moves on once the tile that reached it has been shown.
        let shown = moment.and_then(|(step, _)| step.from.as_ref()).unwrap_or(position);
        let is_for_stars = screen.meter.as_ref().is_some_and(|meter| meter.has_star);
        let goal = shown.next_goal().filter(|_| !is_for_stars).map(|goal| goal.min(MAX_EXPONENT));
        let is_teaching = services.teaching.experience == Experience::None && board.has_move();
        let is_held = !chain.is_empty() || self.trail.preview.size > 0.0;
        let teaches_apart = is_teaching && !is_held && !position.state.allows_pointing();
        let (guide, landing) = (self.guide(position, is_teaching), self.landing(position, services));
        self.add_words(&mut screen, &board, is_teaching, scene);
        if self.trail.is_moving() {
            scene.animate();
        }

        scene.diagonals = true;
        scene.holds_drag = chain.len() > 1;
        screen.preview = true;
        screen.is_previewing = is_held || teaches_apart;
        screen.draw(scene, &mut |scene, area, preview| {
            let grid = view::panel::<S>(scene, area);
            view::guide(scene, grid, &guide);
            view::chain(scene, grid, &self.trail);
            landing.iter().for_each(|landing| view::twins(scene, grid, landing));
            view::tiles(scene, grid, &board, moment, &self.trail);
            view::guide_arrows(scene, grid, &guide);
            feedback::effects(scene, grid, &session.timeline, Theme::tile);
            if scene.board_focused {
                view::cursor(scene, grid, self.drag.cursor);
            }
            if guide.len() > 1 && chain.is_empty() {
                hand::draw(scene, grid, &guide);
            }
            landing.iter().for_each(|landing| view::landing_badge(scene, grid, landing));
            scene.play_on(grid, true, &|cell| (short_label(board.0[cell]), chain.contains(&cell)));
            // After the board, so that no cell moves in the tree when the preview has words for it.
            match preview {
                Some(area) if teaches_apart => lesson::draw_apart(scene, area),
                Some(area) => {
                    let landing = landing.as_ref().and_then(Landing::note);
                    Preview { board: &board, chain, glow: self.trail.preview, goal, landing }.draw(scene, area);
                }
                None => {}
            }
        });
    }

    /// Between moves it shows the chain that comes next.
    pub fn draw_replay(&self, scene: &mut Scene) {
        let Some(replay) = &self.session.replay else { return };
        let Position { board, score, .. } = &replay.turn().position;
        let next = replay.next_change().filter(|_| replay.timeline.is_idle()).map_or(&[][..], |merge| &merge.chain);
        let trail = Trail::complete(next, board);
        let mut screen = parts::replay_screen(replay, scene);
        if S::REFILLS {
            screen.figures.insert(0, Figure::new(text!(figure_score), number(*score)));
        }
        screen.draw(scene, &mut |scene, area, _| {
            let grid = view::panel::<S>(scene, area);
            view::chain(scene, grid, &trail);
            view::tiles(scene, grid, board, replay.timeline.now(), &trail);
            feedback::effects(scene, grid, &replay.timeline, Theme::tile);
            scene.show_board(grid, false, &|cell| (short_label(board.0[cell]), next.contains(&cell)));
        });
    }
}
