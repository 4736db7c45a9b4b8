//! What the app tells a shell.

use crate::basics::geometry::Rect;
use std::sync::Arc;

/// A rectangle of device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Frame {
    /// All pixels that differ from the last frame lie in these. [`App::paint`](crate::App::paint) gives them.
    pub damage: Vec<PixelRect>,
    /// The accessibility tree, if it changed.
    pub tree: Option<Vec<Node>>,
    /// Results and warnings for a screen reader, each given once.
    pub announcements: Vec<String>,
    /// Milliseconds until the next frame is due without an event: zero while animating, `None` while idle.
    pub wake_in: Option<f32>,
    /// How many times [`Event::Back`](crate::Event::Back) would go up a screen.
    pub depth: u32,
    /// The theme's background, as `#rrggbb`.
    pub background: String,
    /// The theme's colour for text, likewise.
    pub ink: String,
    /// The language of the tree and the announcements, as a tag such as `pt-BR`.
    pub language: &'static str,
    /// For a page, in that language.
    pub title: &'static str,
}

/// Something to play at once, added to whatever still sounds. The gains are such that the sum never clips.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sound {
    /// One channel, from -1 to 1.
    pub samples: Arc<[f32]>,
    /// What to multiply them by.
    pub gain: f32,
}

impl Sound {
    /// Samples a second.
    pub const RATE: u32 = 48_000;
}

/// Something only the shell can do. It reports the outcome as an [`Event::Notice`](crate::Event::Notice).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Request {
    Quit,
    /// Put `text` on the clipboard and say `done`.
    Copy {
        text: String,
        done: &'static str,
    },
    /// Offer `text` to other apps. If that fails, other than by being cancelled, do as for `Copy`.
    Share {
        text: String,
        done: &'static str,
    },
    Download {
        name: String,
        contents: String,
    },
    /// Let the player choose a file, and answer with [`Event::Import`](crate::Event::Import).
    ChooseFile,
    /// Answer with the clipboard's text, as [`Event::Paste`](crate::Event::Paste).
    Paste,
    /// For this many milliseconds.
    Vibrate(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    Heading,
    Text,
    Button,
    /// One of several, of which the chosen one is `on`.
    Option,
    Switch,
    /// A text field of at most this many characters.
    Textbox(usize),
    /// A board with this many rows and columns. Its cells follow, row by row.
    Grid(usize),
    Cell,
    /// All nodes after it are inside it.
    Dialog,
    /// A whole number from zero to this. The node's value is the number, and the arrow keys change it.
    Slider(u32),
}

/// One node of the accessibility tree, which is a list in reading order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    pub role: Role,
    pub label: String,
    /// A text field's text, or what a button shows besides its name.
    pub value: String,
    /// A slider's number in words, where the number alone would not do.
    pub reading: String,
    pub rect: Rect,
    /// Selected, chosen or switched on.
    pub on: bool,
    /// Whether activating it does something.
    pub enabled: bool,
    pub focused: bool,
    /// The label's language, if it has one of its own.
    pub language: Option<&'static str>,
}
