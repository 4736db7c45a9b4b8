//! Which control the keys go to.

use crate::protocol::output::Role;
use crate::ui::scene::{Control, ControlId, Scene};

#[derive(Default)]
pub struct Focus {
    /// `None` stands for the control that the scene prefers.
    id: Option<ControlId>,
    /// It shows from a key press to the next touch or click.
    visible: bool,
    /// Whether the last input was through the accessibility tree, whose user must be led to each new screen.
    assisted: bool,
}

impl Focus {
    pub fn control<'a>(&self, scene: &'a Scene) -> Option<&'a Control> {
        let preferred = || scene.controls.iter().find(|control| control.preferred);
        let first = || scene.controls.iter().find(|control| scene.is_focus_stop(control));
        self.id.as_ref().and_then(|id| scene.find(id)).or_else(preferred).or_else(first)
    }

    /// The control that is marked as having the focus.
    pub fn shown<'a>(&self, scene: &'a Scene) -> Option<&'a Control> {
        self.control(scene).filter(|control| self.visible || matches!(control.role, Role::Textbox(_)))
    }

    /// Whether a board, if there is one, should show the keyboard's cursor.
    pub fn shows_on_board(&self, scene: &Scene) -> bool {
        self.visible && self.id.as_ref().and_then(|id| scene.find(id)).is_none_or(|it| matches!(it.role, Role::Grid(_)))
    }

    /// Keeps it where it now is, should the scene come to prefer another control.
    pub fn settle(&mut self, scene: &Scene) {
        self.id = self.control(scene).map(|control| control.id.clone());
    }

    /// Back to the control that the scene prefers.
    pub fn reset(&mut self) {
        self.id = None;
    }

    pub fn enter_screen(&mut self) {
        self.id = None;
        self.visible |= self.assisted;
    }

    pub fn reveal(&mut self) {
        self.visible = true;
    }

    pub fn follow_shell(&mut self, id: Option<ControlId>) {
        self.id = id;
        self.visible = true;
    }

    pub fn follow_assistance(&mut self, id: ControlId) {
        self.id = Some(id);
        self.assisted = true;
    }

    pub fn follow_pointer(&mut self, id: Option<ControlId>, scene: &Scene) {
        self.visible = false;
        self.assisted = false;
        // Keys pressed after a click on a button are meant for the board.
        self.id = if scene.board.is_some() { None } else { id.or(self.id.take()) };
    }

    /// To the next stop or the one before, going round.
    pub fn step(&mut self, forwards: bool, scene: &Scene) {
        let from = self.control(scene).and_then(|focused| scene.controls.iter().position(|it| it.id == focused.id));
        let stops = || scene.controls.iter().enumerate().filter(|(_, control)| scene.is_focus_stop(control));
        let target = match forwards {
            true => stops().find(|&(index, _)| Some(index) > from).or(stops().next()),
            false => stops().rfind(|&(index, _)| Some(index) < from).or(stops().next_back()),
        };
        self.id = target.map(|(_, control)| control.id.clone());
    }
}
