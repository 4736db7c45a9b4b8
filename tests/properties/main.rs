//! Seeded properties of the whole app. `RANDOM_EVENTS=1000000` makes the long run.

mod events;
mod merging;
mod painting;
mod panics;
mod samples;
