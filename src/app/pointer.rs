//! What a finger or the mouse does, by way of the scene.

use super::App;
use super::press::Press;
use crate::basics::geometry::{Point, cell_at};
use crate::protocol::event::Phase;
use crate::protocol::output::Role;
use crate::ui::gesture::Input;
use crate::ui::slider;

impl App {
    pub(super) fn pointer(&mut self, id: i32, phase: Phase, at: Point) {
        match (phase, self.press.map(|press| press.id == id)) {
            // The same pointer going down again has had a release that never arrived.
            (Phase::Down, None | Some(true)) => self.catch_up().pointer_down(id, at),
            (Phase::Move, Some(true)) => self.pointer_moved(at),
            (Phase::Up, Some(true)) => {
                self.catch_up().pointer_moved(at);
                self.pointer_up();
            }
            (Phase::Cancel, Some(true)) => self.cancel_press(),
            (Phase::Down, Some(false)) if !self.catch_up().is_dragging() => {
                self.waiting_press = self.press.filter(|press| !press.swiped);
                self.pointer_down(id, at);
            }
            (Phase::Move, _) => self.take_over(id, at),
            _ => drop(self.waiting_press.take_if(|press| press.id == id)),
        }
    }

    fn is_dragging(&self) -> bool {
        self.press.is_some_and(|press| press.is_busy(&self.view.scene))
    }

    /// A finger had gone down just before a thumb came to rest, and now it moves.
    fn take_over(&mut self, id: i32, at: Point) {
        let Some(press) = self.waiting_press.filter(|press| press.id == id && press.is_a_swipe_away(at)) else {
            return;
        };
        self.waiting_press = None;
        if !self.catch_up().is_dragging() {
            self.pointer_down(id, press.origin);
            self.pointer_moved(at);
        }
    }

    pub(super) fn cancel_press(&mut self) {
        if self.press.take().is_some() {
            self.send(Input::Cancel);
        }
    }

    fn pointer_down(&mut self, id: i32, at: Point) {
        self.waiting_press.take_if(|press| press.id == id);
        self.cancel_press();
        let mut press = Press::new(id, at, &self.view.scene);
        // A touch on a gliding page only stops it.
        press.can_tap = !self.scroll.is_gliding() && !self.double_tap.is_echo(at);
        self.scroll.stop();
        self.press = Some(press);
        self.focus.follow_pointer(press.control.filter(|_| press.can_tap), &self.view.scene);
        if let (Some(board), None) = (self.view.scene.board, press.control) {
            self.send(Input::Press(board.to_board(at)));
        }
    }

    fn pointer_moved(&mut self, at: Point) {
        let Some(press) = &mut self.press else { return };
        let from = press.last;
        let swipe = press.move_to(at);
        if let Some(action) = press.slides(&self.view.scene) {
            return self.perform(action);
        }
        if press.scrolls(&self.view.scene) {
            press.control = None;
            return self.scroll.drag(from.y - at.y, &self.view.scene);
        }
        let Some(board) = self.view.scene.board else { return };
        if swipe.is_some() && self.view.scene.swipes {
            press.control = None;
        }
        if press.control.is_none() {
            self.send(Input::Drag { from: board.to_board(from), to: board.to_board(at) });
            if let Some(direction) = swipe {
                self.sync_screen();
                self.send(Input::Swipe(direction));
            }
        }
    }

    fn pointer_up(&mut self) {
        let Some(press) = self.press.take() else { return };
        let scene = &self.view.scene;
        if press.is_tap() {
            self.double_tap.note_tap(press.last);
        }
        if press.scrolls(scene) {
            return self.scroll.let_go();
        }
        if press.is_tap() && scene.notice.is_some_and(|notice| notice.contains(press.origin)) {
            self.services.notices.dismiss();
            // The screen may take its room back.
            self.double_tap.note_new_screen();
        } else if let Some(control) = press.held_control(scene).and_then(|id| scene.find(id)) {
            if let Some(action) = slider::setting(control, press.last) {
                self.perform(action);
            } else if !matches!(control.role, Role::Textbox(_)) {
                self.activate(control.id);
            }
        } else if let (Some(board), None) = (scene.board, press.control) {
            self.send(Input::Release);
            if let Some(cell) = cell_at(board.to_board(press.origin), board.size).filter(|_| press.is_tap()) {
                self.send(Input::Tap(cell));
            }
        }
    }
}
