//! What a shell and the app tell each other.

pub mod event;
pub mod output;
pub mod shell_text;
