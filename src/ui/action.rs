//! What activating a control does. An action never depends on the value it changes, so it also identifies its control.

use super::theme::ThemeChoice;
use crate::basics::direction::Direction;

/// A game's place in the app's list of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameId(pub usize);

/// A screen of the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Settings,
    Themes,
    Customise(Sheet),
    About,
    /// The one with this index.
    Licence(usize),
    Help(GameId),
    Game(GameId),
    GameSettings(GameId),
    Statistics(GameId),
    Watch(GameId),
}

/// One of the Customise pages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    First,
    Colours,
    /// Of the parameter with this index.
    Colour(usize),
    Sizes,
    Times,
    Json,
}

/// One of a game's own screens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    /// A logo or a splash.
    Title,
    Menu,
    About,
    Scores,
    Calendar,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Up one screen, or out of a question.
    Back,
    Home,
    Quit,
    Show(Page),
    /// Of the game on screen.
    ShowStatistics,
    ShowGameSettings,
    ShowHistory,
    Watch,
    WatchSolution,
    PlayOrPause,
    NextReplaySpeed,
    /// Moves a slider by this many steps.
    Nudge(Dial, i8),
    Set(Dial, u32),
    /// Yes to the app's question.
    Confirm,
    Undo,
    Redo,
    Hint,
    Share,
    Export,
    Import,
    SetTheme(ThemeChoice),
    /// By this many steps, going round.
    StepSpeed(i8),
    TurnPage(i8),
    ToggleVibration,
    ToggleSound,
    /// A cell of the board, activated through the accessibility tree.
    Cell(usize),
    Game(Command),
    Edit(Edit),
}

/// What a slider changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Replay,
    Volume,
    /// Of the look, by its index.
    Parameter(usize),
    /// Of the colour picker, by its index.
    Axis(usize),
}

/// What the Customise pages' other controls do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    StepStart(i8),
    PlaySample,
    SubmitHex,
    Reset,
    Paste,
}

/// What a game's controls ask of it. A game ignores those that it does not offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Show(Screen),
    /// Past the title screen.
    Begin,
    NewGame,
    /// A new game of this size.
    Start(usize),
    /// Back to the game of this size that was left.
    Recall(usize),
    Slide(Direction),
    /// The same deal again.
    Practise,
    KeepGoing,
    Finish,
    /// The Daily of this day since 1970.
    PlayDay(i32),
    ShareResult,
    /// For the top score of the game with this number.
    AskName(u32),
    SaveName,
    /// By this many steps.
    Step(Setting, i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Size,
    AutoMove,
    Wait,
    Splash,
    StartWith,
    Month,
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Game(command)
    }
}

/// The value `steps` after `chosen` among `values`, going round.
pub fn cycle<T: Copy + PartialEq>(values: &[T], chosen: T, steps: i8) -> T {
    let index = values.iter().position(|&value| value == chosen).unwrap_or(0);
    values[(index as isize + isize::from(steps)).rem_euclid(values.len() as isize) as usize]
}
