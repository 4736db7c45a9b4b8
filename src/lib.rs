//! Connect-it!, 2048 and Fifteen, without a window, clock, file or source of entropy.
//!
//! A shell builds an [`App`] from a seed and a [`Store`], hands it [`Event`]s with the [`Time`], and shows its
//! [`Frame`]s: events and time → app → scene → damaged rectangles → screen.

#![forbid(unsafe_code)]

mod app;
mod basics;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod drawing;
mod games;
mod link;
mod protocol;
mod render;
mod save;
mod services;
mod session;
mod sound;
mod ui;
mod words;

pub use app::{App, icon, solve};
pub use basics::geometry::Rect;
pub use protocol::event::{Event, Key, KeyPlace, Keystroke, Phase, Platform, Time, Viewport};
pub use protocol::output::{Frame, Node, PixelRect, Request, Role, Sound};
pub use protocol::shell_text::ShellText;
#[doc(hidden)]
pub use protocol::shell_text::page_texts;
pub use save::archive::IMPORT_LIMIT;
pub use save::export::Export;
pub use save::store::{MemoryStore, Store};
pub use ui::look::LOOK_LIMIT;
#[doc(hidden)]
pub use ui::theme::theme_backgrounds;
