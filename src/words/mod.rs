//! What the player reads and hears.

pub mod format;
