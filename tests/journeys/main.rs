//! Journeys through the app as a player makes them, by the labels on screen.

mod app;
mod climb;
mod connect_it;
mod customise;
mod daily;
mod effects;
mod fifteen;
mod handover;
mod help;
mod history;
mod keyboards;
mod links;
mod merging;
mod names;
mod presses;
mod records;
mod redo;
mod results;
mod saves;
mod scrolling;
mod sound;
mod statistics;
mod transfer;
mod twenty48;
mod watch;
mod zoom;
