//! Stepped at 60 Hz, no circle jumps, blinks or appears at full size.

use super::endless::Endless;
use crate::basics::geometry::{Point, cell_center, rect};
use crate::drawing::shape::Form;
use crate::games::Play;
use crate::link::Link;
use crate::link::field::SEED;
use crate::save::store::MemoryStore;
use crate::services::{Services, Tick};
use crate::session::links::Linking;
use crate::session::playing::Playing;
use crate::ui::gesture::Input;
use crate::ui::scene::Scene;
use crate::ui::theme::WARM;

/// Bends twice, and lets one column fall by three cells.
const CHAIN: [usize; 4] = [11, 16, 21, 17];
/// Equal, and still neighbours after that.
const NEXT_CHAIN: [usize; 2] = [4, 9];
const MOST_GROWTH: f32 = 0.5;

/// A label, its centre in board units, and its circle's share of the full size.
type Circle = (String, Point, f32);

struct Film {
    game: Endless,
    services: Services,
    last: Vec<Circle>,
}

impl Film {
    fn new() -> Film {
        let mut services = Services::new(1, Box::<MemoryStore>::default(), Default::default());
        // All labels but the chains' differ, so that each circle can be followed.
        let exponent = |cell| {
            if CHAIN.contains(&cell) {
                6
            } else if NEXT_CHAIN.contains(&cell) {
                50
            } else {
                20 + cell
            }
        };
        let link = Link::to("").with_board(&Vec::from_iter((0..25).map(|cell| 1 << exponent(cell)))).with(&SEED, 1);
        let mut game = Endless::default();
        game.playfield.session.open(&link, &mut services);
        let mut film = Film { game, services, last: Vec::new() };
        film.last = film.circles();
        film
    }

    fn circles(&self) -> Vec<Circle> {
        let mut scene = Scene::new(&WARM, rect(0.0, 0.0, 390.0, 844.0));
        // Without the effects, whose labels are no circles.
        scene.is_still = true;
        self.game.draw(&mut scene, &self.services);
        let grid = scene.board.unwrap();
        let labelled = scene.shapes.windows(2).filter_map(|pair| match (&pair[0].form, &pair[1].form) {
            (Form::Rounded { rect, .. }, Form::Text { text, anchor, .. }) if grid.area.contains(*anchor) => {
                Some((text.clone(), grid.to_board(*anchor), rect.width / grid.pitch() / 0.8))
            }
            _ => None,
        });
        labelled.collect()
    }

    fn drag(&mut self, chain: &[usize]) {
        self.game.input(&Input::Press(cell_center(chain[0], 5)), &mut self.services);
        for pair in chain.windows(2) {
            self.game
                .input(&Input::Drag { from: cell_center(pair[0], 5), to: cell_center(pair[1], 5) }, &mut self.services);
        }
        self.game.input(&Input::Release, &mut self.services);
    }

    /// Checks these frames, in which a circle may go `most_step` cell pitches at a time.
    fn roll(&mut self, frames: usize, most_step: f32) {
        let tick =
            Tick { elapsed: 1000.0 / 60.0, motion: 1000.0 / 60.0, times: WARM.times, playing: true, focused: true };
        let near = |a: &Circle, b: &Circle| (a.1 - b.1).length() <= most_step;
        let same = |a: &Circle, b: &Circle| a.0 == b.0 && near(a, b) && (a.2 - b.2).abs() <= MOST_GROWTH;
        for _ in 0..frames {
            self.game.playfield.session.advance(tick, &mut self.services);
            self.game.tick(tick, &mut self.services);
            let now = self.circles();
            for circle in &now {
                assert!(
                    circle.2 <= MOST_GROWTH || self.last.iter().any(|old| same(old, circle)),
                    "{circle:?} appeared"
                );
            }
            for old in &self.last {
                let merged = |new: &Circle| {
                    [("64", "256"), ("1P", "2P")].contains(&(&old.0, &new.0)) && near(old, new) && new.2 > 0.95
                };
                assert!(
                    old.2 <= MOST_GROWTH || now.iter().any(|new| same(old, new) || merged(new)),
                    "{old:?} vanished"
                );
            }
            self.last = now;
        }
    }
}

#[test]
fn a_move_its_undo_and_a_reset_are_continuous() {
    let mut film = Film::new();
    film.drag(&CHAIN);
    film.roll(30, 0.6);
    assert!(film.game.playfield.session.timeline.is_idle() && film.last.iter().any(|circle| circle.0 == "256"));
    film.game.playfield.session.undo(&mut film.services);
    film.roll(30, 0.0);
    film.game.playfield.session.deal(&mut film.services);
    film.roll(30, 0.0);
}

#[test]
fn so_is_a_move_that_another_interrupts_at_any_frame() {
    for frame in 0..30 {
        let mut film = Film::new();
        film.drag(&CHAIN);
        film.roll(frame, 0.6);
        film.drag(&NEXT_CHAIN);
        film.roll(46, 1.1);
        assert!(film.game.playfield.session.timeline.is_idle() && film.last.iter().any(|circle| circle.0 == "2P"));
    }
}
