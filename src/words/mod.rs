//! What the player reads and hears. Code names a message and its arguments in a [`Text`], and only the edge of the app
//! turns that into a string, by a [`Language`]. The words themselves are in `catalogues/`.

mod catalogue;
pub mod format;
mod language;
mod marks;
pub mod names;
mod texts;
mod writing;

pub use language::Language;
pub use texts::{Message, Text};

/// The [`Message`] of this name, which has no arguments: `message!(undo)`, `message!(choice_game.next)`.
macro_rules! message {
    ($($name:ident).+) => {
        $crate::words::names::$($name)::+
    };
}

/// A [`Text`]: `text!(undo)`, `text!(climb_earned, count = 15)`, or with a variable of that name
/// `text!(climb_earned, count)`.
macro_rules! text {
    ($($name:ident).+) => {
        $crate::words::Text::from($crate::words::message!($($name).+))
    };
    ($name:ident, $($argument:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::names::$name { $($argument: $crate::words::text!(@value $argument $($value)?)),+ }.text()
    };
    (@value $argument:ident) => {
        $crate::words::Text::from($argument)
    };
    (@value $argument:ident $value:expr) => {
        $crate::words::Text::from($value)
    };
}

pub(crate) use {message, text};
