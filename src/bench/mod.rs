//! What `cargo xtask bench` needs from inside the app. Not a stable interface.

pub mod decade;
pub mod players;
pub mod replay;
