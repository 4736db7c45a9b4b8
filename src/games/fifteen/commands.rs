//! The game's screens, and what its controls ask of it.

use crate::basics::direction::Direction;
use crate::games::lobby::Screens;
use crate::ui::action::GameCommand;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Title,
    Menu,
    About,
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
    /// Past the splash.
    Begin,
    NewGame,
    /// A new game of this size.
    Start(usize),
    Slide(Direction),
    /// The same deal again.
    Practise,
    /// By this many steps, going round.
    StepSplash(i8),
    StepStart(i8),
}

impl GameCommand for Command {}
