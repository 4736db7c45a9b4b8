//! Plain values that all other layers reckon with.

pub mod calendar;
pub mod direction;
pub mod geometry;
pub mod medal;
pub mod random;
pub mod rating;
pub mod sorting;
pub mod timing;
pub mod week;
