//! What a picture is made of. `ui` writes shapes, and `render` turns them into pixels.

#[cfg(feature = "bench")]
pub mod extent;
pub mod font;
pub mod shape;
pub mod symbols;
