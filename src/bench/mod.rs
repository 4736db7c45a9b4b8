//! What `cargo xtask bench` and `cargo xtask puzzles` need from inside the app. Not a stable interface.

pub mod advice;
pub mod decade;
pub mod levels;
pub mod players;
pub mod replay;
