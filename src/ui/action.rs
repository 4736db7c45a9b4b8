//! What activating a control does. An action never depends on the value it changes, so it also identifies its control.

use super::theme::ThemeChoice;
use crate::words::Language;
use std::any::Any;
use std::rc::Rc;

/// A game's place in the app's list of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameId(pub usize);

/// One of the games that History lists.
#[derive(Clone, Copy, PartialEq)]
pub struct Kept {
    pub size: usize,
    pub fingerprint: u32,
}

/// A screen of the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Settings,
    Languages,
    Themes,
    Customise(Sheet),
    /// Continue on another device.
    Handover,
    About,
    /// The one with this index.
    Licence(usize),
    Help(GameId),
    Game(GameId),
    GameSettings(GameId),
    Statistics(GameId),
    /// Of this `game`. It was opened from the `board` of that one, or from a menu.
    History {
        game: GameId,
        board: Option<GameId>,
    },
    Watch(GameId),
    Review,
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

#[derive(Clone, PartialEq)]
pub enum Action {
    /// Up one screen, or out of a question.
    Back,
    Home,
    Quit,
    Show(Page),
    /// Of the game on screen.
    ShowStatistics,
    ShowGameSettings,
    ResetStatistics,
    RestoreStatistics,
    ShowHistory,
    Continue(Kept),
    WatchKept(Kept),
    ReviewKept(Kept),
    /// Of the game on the board.
    Review,
    Watch,
    WatchSolution,
    WatchRival,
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
    /// The other way to say yes to an import.
    Replace,
    TakeBackImport,
    CopyProgress,
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    SetTheme(ThemeChoice),
    /// By this many steps, going round.
    StepSpeed(i8),
    TurnPage(i8),
    /// The rule of How to play with this index.
    PlayDemo(usize),
    ToggleVibration,
    ToggleSound,
    ToggleClocks,
    ToggleLanding,
    ToggleTips,
    /// A cell of the board, activated through the accessibility tree.
    Cell(usize),
    Game(AnyCommand),
    Edit(Edit),
}

/// What a slider changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Replay,
    Review,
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

/// What a game's own controls ask of it. Each game has its own type.
pub trait GameCommand: Copy + PartialEq + 'static {}

/// A [`GameCommand`], as all else has it: it can only be compared, and handed back.
#[derive(Clone)]
pub struct AnyCommand {
    command: Rc<dyn Any>,
    are_equal: fn(&dyn Any, &dyn Any) -> bool,
}

impl AnyCommand {
    /// `None` if it is another game's.
    pub fn get<C: GameCommand>(&self) -> Option<C> {
        self.command.downcast_ref().copied()
    }
}

impl PartialEq for AnyCommand {
    fn eq(&self, other: &AnyCommand) -> bool {
        (self.are_equal)(&*self.command, &*other.command)
    }
}

impl<C: GameCommand> From<C> for Action {
    fn from(command: C) -> Action {
        let are_equal = |a: &dyn Any, b: &dyn Any| a.downcast_ref::<C>() == b.downcast_ref::<C>();
        Action::Game(AnyCommand { command: Rc::new(command), are_equal })
    }
}

/// The value `steps` after `chosen` among `values`, going round.
pub fn cycle<T: Copy + PartialEq>(values: &[T], chosen: T, steps: i8) -> T {
    let index = values.iter().position(|&value| value == chosen).unwrap_or(0);
    values[(index as isize + isize::from(steps)).rem_euclid(values.len() as isize) as usize]
}
