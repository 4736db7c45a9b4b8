//! What a shell tells the app.

use super::shell_text::ShellText;

/// What the shell can do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Platform {
    /// Whether it obeys [`Request::Quit`](crate::Request::Quit).
    pub can_quit: bool,
    /// Whether it obeys [`Request::Vibrate`](crate::Request::Vibrate).
    pub can_vibrate: bool,
    /// Whether it lays an editor of its own over a text field. The app then draws the field without text or caret.
    pub shows_text_fields: bool,
    /// Whether the browser and its Home Screen app each have a store of their own.
    pub has_two_stores: bool,
    /// The page's address without its fragment, for shared links. Empty on the desktop.
    pub address: String,
    /// Of the shell's libraries, for About. A paragraph is a line, and an empty line comes before each licence's name.
    pub licences: String,
}

/// Both clocks, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// From any origin. It should not run backwards.
    pub monotonic: f64,
    /// Since 1970-01-01 00:00 on the local calendar. Without it no date is shown.
    pub wall: Option<i64>,
}

/// The surface to draw on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bench", derive(serde::Serialize, serde::Deserialize))]
pub struct Viewport {
    /// In device pixels.
    pub width: u32,
    /// In device pixels.
    pub height: u32,
    /// Device pixels to a CSS pixel.
    pub scale: f32,
    /// Edges to keep clear of, in CSS pixels: top, right, bottom, left.
    pub insets: [f32; 4],
}

impl Viewport {
    /// The longest side that is drawn, in device pixels.
    pub const MAX_SIDE: u32 = 8192;

    /// A surface without insets.
    pub fn new(width: u32, height: u32, scale: f32) -> Viewport {
        Viewport { width, height, scale, insets: [0.0; 4] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bench", derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bench", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Backspace,
    Tab,
    BackTab,
    PageUp,
    PageDown,
    Home,
    End,
    /// The system's shortcut for it, such as Ctrl+Z.
    Undo,
    /// The system's shortcut for it, such as Ctrl+Y or Ctrl+Shift+Z.
    Redo,
    /// Ctrl with plus, minus and 0, in a shell that has no zoom of its own. They set the size of text and controls.
    ZoomIn,
    ZoomOut,
    ZoomReset,
    /// A printable character, the space included.
    Char(char),
}

/// Where a key lies, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bench", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum KeyPlace {
    /// Where a US keyboard has this small letter.
    Letter(char),
    /// This digit of the number pad, with Num Lock on or off.
    Pad(char),
    Elsewhere,
    /// As on a keyboard that is drawn on a screen.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bench", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Keystroke {
    /// `None` for a dead key, and for one that has no name here.
    pub key: Option<Key>,
    pub place: KeyPlace,
    /// Whether it comes of holding the key down.
    pub repeats: bool,
}

impl Keystroke {
    pub fn new(key: Option<Key>, place: KeyPlace, repeats: bool) -> Keystroke {
        Keystroke { key, place, repeats }
    }

    /// The small Latin letter that it stands for in a command: its own, or in another script that of its place.
    pub fn letter(self) -> Option<char> {
        match (self.key, self.place) {
            (Some(Key::Char(typed)), _) if typed.is_ascii() => {
                typed.is_ascii_alphabetic().then(|| typed.to_ascii_lowercase())
            }
            (_, KeyPlace::Letter(letter)) => Some(letter),
            _ => None,
        }
    }

    /// [`Key::Undo`] or [`Key::Redo`], if it is one of them while Control, or Command on a Mac, is held.
    pub fn with_command(self, shift: bool) -> Option<Keystroke> {
        let key = match (self.letter()?, shift) {
            ('z', false) => Key::Undo,
            ('z', true) | ('y', false) => Key::Redo,
            _ => return None,
        };
        Some(Keystroke::new(Some(key), KeyPlace::Elsewhere, self.repeats))
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "bench", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Event {
    Resize(Viewport),
    /// A finger, a pen or the first mouse button, in CSS pixels.
    Pointer {
        id: i32,
        phase: Phase,
        x: f32,
        y: f32,
    },
    /// A wheel or a touchpad asks to scroll down by this many CSS pixels.
    Wheel(f32),
    /// A key of a US keyboard, pressed once. It also types into the text field.
    Key(Key),
    /// A key on any layout. It types nothing: text comes as [`Event::Typed`] or [`Event::Text`].
    Keystroke(Keystroke),
    /// A character or Backspace from the system's text input. Only a text field takes it.
    Typed(Key),
    /// The whole text of the text field, from a shell that edits it natively.
    Text(String),
    /// Assistive technology activated the node at this index of the last tree.
    Activate(usize),
    /// The shell's own keyboard focus moved to the node at this index of the last tree.
    Focus(usize),
    /// The browser's or the system's Back.
    Back,
    /// A link to open.
    Link(String),
    /// Pasted text: a look on the Customise pages, else for the text field if there is one, else a link.
    Paste(String),
    /// The file chosen after [`Request::ChooseFile`](crate::Request::ChooseFile).
    Import(Vec<u8>),
    /// How a request turned out, to tell the player.
    Notice(String),
    /// The same, in words that the app has.
    Tell(ShellText),
    /// Whether the app can be seen. Send `false` before closing.
    Visible(bool),
    Focused(bool),
    /// The system's preferences.
    System {
        dark: bool,
        reduced_motion: bool,
    },
    /// Whether the system asks for more contrast, or forces colours of its own.
    MoreContrast(bool),
    /// The browser's or the system's own size of text, as a multiple of the usual. It enlarges text and controls.
    TextScale(f32),
    /// Whether the device is worked by touch. Its player is not told about keys before pressing one.
    Touchscreen(bool),
    /// Whether the shell has a share sheet, and so obeys [`Request::Share`](crate::Request::Share).
    ShareSheet(bool),
    /// By how many minutes the local clock will go forward before the next day begins. Send it whenever that changes.
    ClockChange(i32),
    /// The player's locale, as a tag such as `en-US`. It gives the first day of the week.
    Locale(String),
    /// The player's languages, as such tags, with the best first. The app speaks the first that it can, unless the
    /// player has chosen one.
    Languages(Vec<String>),
    /// Another tab or window may have written to the store, or its trouble changed.
    StoreChanged,
}
