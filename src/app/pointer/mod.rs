//! Fingers and the mouse: which press counts, and what it means on the scene.

mod double_tap;
mod press;

use super::focus::Focus;
use super::scroll::Scroll;
use crate::basics::geometry::{Point, cell_at};
use crate::protocol::event::Phase;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::gesture::Input;
use crate::ui::scene::{Control, Scene};
use crate::ui::slider;
use double_tap::DoubleTap;
use press::Press;

/// What the pointer asks of the app.
pub enum Intent {
    /// For the game on screen.
    Send(Input),
    Perform(Action),
    DismissNotice,
}

/// What a pointer acts on.
pub struct Surface<'a> {
    pub scene: &'a Scene,
    pub scroll: &'a mut Scroll,
    pub focus: &'a mut Focus,
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// One that gave way to `press`, and takes over again if it turns out to be the one that drags.
    waiting: Option<Press>,
    double_tap: DoubleTap,
}

impl Pointer {
    pub fn is_down(&self) -> bool {
        self.press.is_some()
    }

    /// The control that letting go would activate.
    pub fn held_control<'a>(&self, scene: &'a Scene) -> Option<&'a Control> {
        self.press.as_ref()?.held_control(scene)
    }

    pub fn advance(&mut self, milliseconds: f32) {
        self.double_tap.advance(milliseconds);
        self.press.iter_mut().for_each(|press| press.advance(milliseconds));
    }

    /// Forgets the press, and returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.press.take().is_some()
    }

    /// A press belongs to the screen it began on.
    pub fn enter_screen(&mut self) {
        self.press = None;
        self.waiting = None;
        self.double_tap.note_new_screen();
    }

    /// Whether this begins or ends a press, for which the scene must be up to date. A mere move does not wait for that.
    pub fn begins_or_ends(&self, id: i32, phase: Phase, at: Point) -> bool {
        match phase {
            Phase::Down => true,
            Phase::Up => self.is_pressing(id),
            Phase::Move => !self.is_pressing(id) && self.is_taking_over(id, at),
            Phase::Cancel => false,
        }
    }

    pub fn handle(&mut self, id: i32, phase: Phase, at: Point, surface: &mut Surface) -> Vec<Intent> {
        let mut intents = Vec::new();
        let is_free = !self.press.as_ref().is_some_and(|press| press.is_busy(surface.scene));
        match (phase, self.is_pressing(id)) {
            // The same pointer going down again has had a release that never arrived.
            (Phase::Down, is_same) if is_same || !self.is_down() => self.go_down(id, at, surface, &mut intents),
            (Phase::Down, _) if is_free => {
                self.waiting = self.press.clone().filter(|press| !press.swiped);
                self.go_down(id, at, surface, &mut intents);
            }
            (Phase::Move, true) => self.move_to(at, surface, &mut intents),
            (Phase::Move, false) if self.is_taking_over(id, at) => {
                if let Some(waiting) = self.waiting.take().filter(|_| is_free) {
                    self.go_down(id, waiting.origin, surface, &mut intents);
                    self.move_to(at, surface, &mut intents);
                }
            }
            (Phase::Move, false) => {}
            (Phase::Up, true) => {
                self.move_to(at, surface, &mut intents);
                self.let_go(surface, &mut intents);
            }
            (Phase::Cancel, true) => {
                self.cancel();
                intents.push(Intent::Send(Input::Cancel));
            }
            _ => _ = self.waiting.take_if(|press| press.id == id),
        }
        intents
    }

    fn is_pressing(&self, id: i32) -> bool {
        self.press.as_ref().is_some_and(|press| press.id == id)
    }

    /// A finger had gone down just before a thumb came to rest, and now it moves.
    fn is_taking_over(&self, id: i32, at: Point) -> bool {
        self.waiting.as_ref().is_some_and(|press| press.id == id && press.is_a_swipe_away(at))
    }

    fn go_down(&mut self, id: i32, at: Point, surface: &mut Surface, intents: &mut Vec<Intent>) {
        let Surface { scene, scroll, focus } = surface;
        self.waiting.take_if(|press| press.id == id);
        if self.cancel() {
            intents.push(Intent::Send(Input::Cancel));
        }
        let press = self.press.insert(Press::new(id, at, scene));
        // A touch on a gliding page only stops it.
        press.can_tap = !scroll.is_gliding() && !self.double_tap.is_echo(at, scene);
        scroll.stop();
        focus.follow_pointer(press.control.clone().filter(|_| press.can_tap), scene);
        if let (Some(board), None) = (scene.board, &press.control) {
            intents.push(Intent::Send(Input::Press(board.to_board(at))));
        }
    }

    fn move_to(&mut self, at: Point, surface: &mut Surface, intents: &mut Vec<Intent>) {
        let Some(press) = &mut self.press else { return };
        let scene = surface.scene;
        let from = press.last;
        let swipe = press.move_to(at);
        if let Some(action) = press.slides(scene) {
            return intents.push(Intent::Perform(action));
        }
        if press.scrolls(scene) {
            press.control = None;
            return surface.scroll.drag(from.y - at.y, scene);
        }
        let Some(board) = scene.board else { return };
        if swipe.is_some() && scene.swipes {
            press.control = None;
        }
        if press.control.is_none() {
            intents.push(Intent::Send(Input::Drag { from: board.to_board(from), to: board.to_board(at) }));
            intents.extend(swipe.map(|direction| Intent::Send(Input::Swipe(direction))));
        }
    }

    fn let_go(&mut self, surface: &mut Surface, intents: &mut Vec<Intent>) {
        let Some(press) = self.press.take() else { return };
        let scene = surface.scene;
        if press.is_tap() {
            self.double_tap.note_tap(press.last, press.held_control(scene));
        }
        if press.scrolls(scene) {
            surface.scroll.let_go();
        } else if press.is_tap() && scene.notice.is_some_and(|notice| notice.contains(press.origin)) {
            intents.push(Intent::DismissNotice);
            // The screen may take its room back.
            self.double_tap.note_new_screen();
        } else if let Some(control) = press.held_control(scene) {
            let pressed = control.action.clone().filter(|_| !matches!(control.role, Role::Textbox(_)));
            intents.extend(slider::setting(control, press.last).or(pressed).map(Intent::Perform));
        } else if let (Some(board), None) = (scene.board, &press.control) {
            intents.push(Intent::Send(Input::Release));
            let tapped = cell_at(board.to_board(press.origin), board.size).filter(|_| press.is_tap());
            intents.extend(tapped.map(|cell| Intent::Send(Input::Tap(cell))));
        }
    }
}
