//! Connect-it!: drag through equal numbers to merge them.
//!
//! Each mode is a type of its own around a [`playfield::Playfield`], which is the board, the drag and the view that all
//! share. What a mode adds to the rules is its [`position::ModeRules`].

pub mod climb;
pub mod daily;
pub mod endless;
pub mod puzzle;

pub mod board;
pub mod chains;
mod contest;
#[cfg(test)]
mod continuity;
mod demo;
mod drag;
mod hand;
pub mod hint;
pub mod landing;
mod lesson;
#[cfg(test)]
mod long_game;
mod motion;
mod outlook;
mod packing;
mod playfield;
pub mod position;
mod preview;
pub mod review;
mod rival;
mod rules;
pub mod sample;
mod scripts;
mod tips;
mod trail;
mod view;
