//! How the build script writes a catalogue for the program: as one text, with control characters for what is not words.

pub const MESSAGE_END: u8 = 30;
/// An argument is this plus its index.
pub const FIRST_ARGUMENT: u8 = 1;
pub const MOST_ARGUMENTS: u8 = 8;
/// Its argument follows, then its variants, then `END`.
pub const SELECT: u8 = 14;
/// Its key follows, then `KEY_END`, then its pattern. The last one's key is empty.
pub const VARIANT: u8 = 15;
pub const KEY_END: u8 = 16;
pub const END: u8 = 17;

/// CLDR's. The tables give them by their places here.
pub const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// All but English are compressed with PPMd, which leaves a fifth less of such text than gzip does.
pub const PPMD_ORDER: u32 = 12;
pub const PPMD_MEMORY: u32 = 2 << 20;
