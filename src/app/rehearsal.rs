//! Uses idle time to play a winning move of the game on screen, unseen and unsaved. A browser compiles code when it first
//! runs, and masks and sounds are made when first used: all that would otherwise make the first celebration stutter.

use super::App;
use crate::basics::geometry::cell_center;
use crate::games::Script;
use crate::protocol::event::{Event, Phase, Platform, Time};
use crate::save::store::MemoryStore;

/// Between frames. It meets most of the sizes that things grow through.
const FRAME_MILLISECONDS: f64 = 40.0;
/// From one touch of the script to the next.
const FRAMES_A_TOUCH: usize = 2;
/// By then all that a celebration shows has appeared.
const FRAMES_AFTER_RELEASE: usize = 22;

#[derive(Default)]
pub struct Rehearsals {
    begun: Vec<Script>,
    running: Option<Box<Rehearsal>>,
}

struct Rehearsal {
    /// An app of its own, with a store of its own.
    stand_in: App,
    script: Script,
    frames: usize,
}

impl Rehearsal {
    fn new(app: &App, script: Script) -> Rehearsal {
        let mut stand_in = App::blank(0, Box::<MemoryStore>::default(), Platform::default());
        stand_in.preferences.copy_from(&app.preferences);
        stand_in.view.text_scale = app.view.text_scale;
        stand_in.services.has_keys = app.services.has_keys;
        stand_in.handle(Time::default(), Event::Resize(app.view.viewport));
        stand_in.handle(Time::default(), Event::Link(script.link.into()));
        Rehearsal { stand_in, script, frames: 0 }
    }

    /// The finger's next event: down on the script's first cell, on to each of the others, and up.
    fn touch(&self) -> Option<Event> {
        let (cells, view) = (self.script.cells, &self.stand_in.view);
        let index = (self.frames % FRAMES_A_TOUCH == 1).then_some(self.frames / FRAMES_A_TOUCH)?;
        let (phase, cell) = match cells.get(index) {
            Some(cell) => (if index == 0 { Phase::Down } else { Phase::Move }, cell),
            None => (Phase::Up, cells.last().filter(|_| index == cells.len())?),
        };
        let grid = view.scene.board?;
        let at = grid.to_screen(cell_center(*cell, grid.size)) * view.layout.zoom;
        Some(Event::Pointer { id: 0, phase, x: at.x, y: at.y })
    }

    fn play_frame(&mut self) {
        let time = Time { monotonic: self.frames as f64 * FRAME_MILLISECONDS, wall: None };
        if let Some(touch) = self.touch() {
            self.stand_in.handle(time, touch);
        }
        self.stand_in.frame(time);
        self.stand_in.sounds();
        self.frames += 1;
    }

    fn is_over(&self) -> bool {
        self.frames > (self.script.cells.len() + 1) * FRAMES_A_TOUCH + FRAMES_AFTER_RELEASE
    }
}

impl App {
    /// Whether [`App::rehearse`] has work to do. It has none while a finger is down.
    pub fn can_rehearse(&self) -> bool {
        let has_work =
            self.rehearsals.running.is_some() || self.new_script().is_some() || self.mixer.likely_cue().is_some();
        has_work && self.conditions.visible && !self.pointer.is_down()
    }

    /// Does about a frame's worth of the work that the next moves would otherwise do for the first time. Nothing is seen,
    /// heard or saved. It is for a shell's idle time, where code is compiled as it runs.
    pub fn rehearse(&mut self) {
        let Some(mut rehearsal) = self.rehearsals.running.take() else {
            if let Some(script) = self.new_script() {
                self.rehearsals.begun.push(script);
                self.rehearsals.running = Some(Box::new(Rehearsal::new(self, script)));
            } else if let Some(cue) = self.mixer.likely_cue() {
                self.mixer.samples(cue);
            }
            return;
        };
        self.swap_caches(&mut rehearsal.stand_in);
        rehearsal.play_frame();
        self.swap_caches(&mut rehearsal.stand_in);
        self.rehearsals.running = Some(rehearsal).filter(|rehearsal| !rehearsal.is_over());
    }

    fn new_script(&self) -> Option<Script> {
        let scripts = self.games[self.navigation.game_on_screen()?].scripts();
        scripts.iter().copied().find(|script| !self.rehearsals.begun.contains(script))
    }

    fn swap_caches(&mut self, other: &mut App) {
        self.view.renderer.swap_masks(&mut other.view.renderer);
        self.mixer.swap_samples(&mut other.mixer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Games;
    use crate::protocol::event::Viewport;
    use crate::sound::cue::Cue;

    const TIME: Time = Time { monotonic: 0.0, wall: Some(1_800_000_000_000) };

    fn opened(key: &str, (width, height): (u32, u32)) -> App {
        let mut app = App::new(0, Box::<MemoryStore>::default(), Platform::default());
        app.handle(TIME, Event::Resize(Viewport::new(width, height, 1.0)));
        app.handle(TIME, Event::Link(format!("game={key}")));
        app.frame(TIME);
        app
    }

    #[test]
    fn each_script_earns_its_celebration() {
        let games = Games::default();
        for &script in games.ids().flat_map(|id| games[id].scripts()) {
            for size in [(390, 844), (568, 300)] {
                let mut rehearsal = Rehearsal::new(&opened("connect-it", size), script);
                while !rehearsal.is_over() {
                    rehearsal.play_frame();
                }
                let mixer = &rehearsal.stand_in.mixer;
                assert!(mixer.has_made(Cue::LargestTile) || mixer.has_made(Cue::Win), "{}", script.link);
            }
        }
    }

    #[test]
    fn it_ends_and_leaves_the_app_only_its_masks_and_sounds() {
        let games = Games::default();
        for key in games.ids().map(|id| games[id].session().key()) {
            let mut app = opened(key, (390, 844));
            let saves = app.export();
            assert!(app.can_rehearse());
            (0..100).for_each(|_| app.rehearse());
            assert!(!app.can_rehearse(), "{key}");
            assert!(app.mixer.has_made(Cue::LargestTile) || app.mixer.has_made(Cue::Win), "{key}");

            // New stamps equal the old ones only if their masks are the very same.
            app.view.renderer.forget_shapes();
            assert!(app.view.damage().is_empty() && app.export() == saves && app.sounds().is_empty(), "{key}");
        }
    }
}
