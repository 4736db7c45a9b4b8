//! What activating a control does.

use super::motion::Speed;
use super::theme::Theme;
use std::any::Any;
use std::rc::Rc;

/// A screen of the app. Some belong to the game of that id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Settings,
    Themes,
    About,
    Help(&'static str),
    Game(&'static str),
    GameSettings(&'static str),
    Statistics(&'static str),
}

#[derive(Clone)]
pub enum Action {
    /// Up one screen, or out of a question.
    Back,
    Home,
    Quit,
    Show(Page),
    /// In place of the present page.
    TurnTo(Page),
    /// Yes to the app's question.
    Confirm,
    Undo,
    Hint,
    Share,
    CopyResult(String),
    Export,
    Import,
    SetTheme(&'static Theme),
    SetSpeed(Speed),
    SetVibration(bool),
    /// A cell of the board, activated through the accessibility tree.
    Cell(usize),
    /// A value of the game's own type, handed back to it.
    Game(Rc<dyn Any>),
}

impl Action {
    pub fn game(command: impl Any) -> Action {
        Action::Game(Rc::new(command))
    }
}
