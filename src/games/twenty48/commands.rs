//! The game's screens, and what its controls ask of it.

use crate::basics::direction::Direction;
use crate::games::lobby::Screens;
use crate::session::id::LogId;
use crate::ui::action::GameCommand;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Title,
    Menu,
    Scores,
    Play,
}

impl Screens for Screen {
    const TITLE: Screen = Screen::Title;
    const MENU: Screen = Screen::Menu;
    const PLAY: Screen = Screen::Play;

    fn number(self) -> u8 {
        self as u8
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Show(Screen),
    NewGame,
    Slide(Direction),
    KeepGoing,
    Finish,
    /// For the top score of this game.
    AskName(LogId),
    SaveName,
    /// By this many sizes, going round.
    StepSize(i8),
    ChooseSize(usize),
    ToggleAutomatic,
    /// Whether it shall go on.
    AnswerAutomatic(bool),
    /// By this many seconds.
    StepWait(i8),
}

impl GameCommand for Command {}
