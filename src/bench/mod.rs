//! What `cargo xtask bench` and the tests of layout need from inside the app. Not a stable interface.

pub mod players;
pub mod replay;
pub mod texts;
