//! What the games and the app's own pages describe a frame with.

pub mod action;
pub mod contrast;
pub mod days;
mod effects;
pub mod fonts;
pub mod gesture;
pub mod graph;
pub mod home;
pub mod layout;
pub mod look;
pub mod menu;
pub mod motion;
pub mod notice;
pub mod paragraphs;
pub mod picture_card;
pub mod play_screen;
pub mod race;
pub mod review_screen;
pub mod scene;
mod scrolling;
pub mod slider;
mod stars;
pub mod text_field;
pub mod theme;
pub mod tile;
pub mod widgets;
