//! Events to actions and to the game's input, by way of the scene.

use super::{App, Focus};
use crate::event::{Event, Key, Phase};
use crate::geometry::{Point, cell_at, point};
use crate::output::Role;
use crate::ui::action::{Action, Page};
use crate::ui::gesture::{Input, Press};
use crate::ui::layout::Layout;
use crate::ui::motion::Speed;

impl App {
    pub(super) fn dispatch(&mut self, event: Event) {
        match event {
            Event::Resize(viewport) => self.resize(Layout::new(viewport)),
            Event::Paste(text) if self.fresh().scene.has_text_field() => {
                text.chars().take(256).for_each(|typed| _ = self.send(Input::Key(Key::Char(typed))));
            }
            Event::Link(link) | Event::Paste(link) => self.offer_link(&link),
            Event::Import(file) => self.offer_import(&file),
            Event::Notice(text) => self.services.notices.reply(text),
            Event::StoreChanged => self.sync_all(),
            Event::Visible(visible) => {
                self.visible = visible;
                self.leave_board();
                self.sync_all();
            }
            Event::Focused(focused) => {
                self.focused = focused;
                if focused { self.sync_all() } else { self.book_time() }
            }
            Event::System { dark, reduced_motion } => {
                (self.system_dark, self.system_speed) =
                    (dark, if reduced_motion { Speed::Minimal } else { Speed::Normal });
            }
            Event::Pointer { id, phase, x, y } => {
                let at = point(x, y) * (1.0 / self.layout.zoom);
                if at.length().is_finite() || phase == Phase::Cancel {
                    self.pointer(id, phase, at);
                }
            }
            Event::Key(key) => self.fresh().key(key),
            Event::Text(text) => drop(self.fresh().send(Input::Text(text))),
            Event::Activate(index) => {
                self.fresh().focus = Focus { index: Some(index), visible: self.focus.visible, assisted: true };
                self.activate(index);
            }
            Event::Focus(index) => (self.fresh().focus.index, self.focus.visible) = (Some(index), true),
            Event::Back => self.fresh().perform(Action::Back),
        }
    }

    /// Brings the saves and the scene up to date, as they must be before acting on them.
    fn fresh(&mut self) -> &mut App {
        self.start();
        self.sync_screen();
        if self.stale {
            self.compose();
        }
        self
    }

    fn resize(&mut self, layout: Layout) {
        // A phone's toolbar may come or go during a drag; a turn of the phone ends it.
        if layout.screen.width != self.layout.screen.width {
            self.cancel_press();
        }
        self.layout = layout;
        self.renderer.resize(layout.pixels.0, layout.pixels.1);
    }

    /// Gives the game on screen an input, and returns whether it took it.
    pub(super) fn send(&mut self, input: Input) -> bool {
        self.question.is_none() && self.game_on_screen().is_some_and(|(game, services)| game.input(&input, services))
    }

    pub(super) fn cancel_press(&mut self) {
        if self.press.take().is_some() {
            self.send(Input::Cancel);
        }
    }

    fn activate(&mut self, index: usize) {
        if let Some(action) = self.scene.controls.get(index).and_then(|control| control.action) {
            self.perform(action);
        }
    }

    fn pointer(&mut self, id: i32, phase: Phase, at: Point) {
        match (phase, self.press.map(|press| press.id == id)) {
            // The same pointer going down again has had a release that never arrived.
            (Phase::Down, None | Some(true)) => self.fresh().pointer_down(id, at),
            (Phase::Move, Some(true)) => self.pointer_moved(at),
            (Phase::Up, Some(true)) => {
                self.fresh().pointer_moved(at);
                self.pointer_up(at);
            }
            (Phase::Cancel, Some(true)) => self.cancel_press(),
            _ => {}
        }
    }

    fn pointer_down(&mut self, id: i32, at: Point) {
        self.cancel_press();
        let control = self.scene.control_at(at);
        self.press = Some(Press { id, origin: at, last: at, control, swiped: false });
        (self.focus.visible, self.focus.assisted) = (false, false);
        if let Some(board) = self.scene.board {
            // Keys pressed after a click on a button are meant for the board.
            self.focus.index = None;
            if control.is_none() {
                self.send(Input::Press(board.to_board(at)));
            }
        } else if control.is_some() {
            self.focus.index = control;
        }
    }

    fn pointer_moved(&mut self, at: Point) {
        let Some(press) = &mut self.press else { return };
        let (from, swipe) = (press.last, press.move_to(at));
        let Some(board) = self.scene.board else { return };
        if swipe.is_some() && self.scene.swipes {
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

    fn pointer_up(&mut self, at: Point) {
        let Some(press) = self.press.take() else { return };
        if let Some(index) = press.control {
            // A swipe that was meant for the board must not press a button of the dialog that has just covered it.
            let pressed = !press.swiped && self.scene.control_at(at) == Some(index);
            if pressed && !matches!(self.scene.controls[index].role, Role::Textbox(_)) {
                self.activate(index);
            }
        } else if let Some(board) = self.scene.board {
            self.send(Input::Release);
            if let Some(cell) = cell_at(board.to_board(press.origin), board.size).filter(|_| !press.swiped) {
                self.send(Input::Tap(cell));
            }
        }
    }

    fn key(&mut self, key: Key) {
        let focused = self.focus.index.and_then(|index| Some((index, self.scene.controls.get(index)?)));
        let on_button = focused.filter(|(_, control)| !matches!(control.role, Role::Grid(_)));
        let sideways = focused.and_then(|(_, control)| control.sideways);
        let typing = self.scene.has_text_field();
        let shortcut = self.scene.controls.iter().position(|control| match key {
            Key::Char(typed) => !typing && control.shortcut == Some(typed.to_ascii_lowercase()),
            _ => false,
        });
        self.focus.visible |= !matches!(key, Key::Escape) && shortcut.is_none();

        match (key, on_button, sideways, shortcut) {
            (.., Some(index)) => self.activate(index),
            (Key::Tab, ..) => self.move_focus(1),
            (Key::BackTab, ..) => self.move_focus(-1),
            (Key::Enter, Some((index, _)), ..) => self.activate(index),
            (Key::Char(' '), Some((index, control)), ..) if !matches!(control.role, Role::Textbox(_)) => {
                self.activate(index)
            }
            (Key::Left, _, Some([previous, _]), _) => self.perform(previous),
            (Key::Right, _, Some([_, next]), _) => self.perform(next),
            _ => self.unclaimed_key(key),
        }
    }

    /// The game has the first go at a key that no control takes.
    fn unclaimed_key(&mut self, key: Key) {
        let on_board = self.scene.board.is_some();
        if self.send(Input::Key(key)) {
            if on_board {
                self.focus.index = None;
            }
            return;
        }
        match key {
            Key::Escape if self.page() == Page::Home && self.question.is_none() => self.return_to_game(),
            Key::Escape => self.perform(Action::Back),
            Key::Down | Key::Right if !on_board => self.move_focus(1),
            Key::Up | Key::Left if !on_board => self.move_focus(-1),
            _ => {}
        }
    }

    fn move_focus(&mut self, step: isize) {
        let (stops, from) = (self.scene.focus_stops(), self.focus.index);
        let target = match step > 0 {
            true => stops.iter().find(|&&stop| Some(stop) > from).or(stops.first()),
            false => stops.iter().rfind(|&&stop| Some(stop) < from).or(stops.last()),
        };
        self.focus.index = target.copied();
    }
}
