//! The build script. It turns the typefaces and the catalogues into tables, so that the program parses neither.

mod catalogue;
mod font;
mod languages;
#[path = "../../src/words/marks.rs"]
mod marks;
mod pseudo;
mod words;

use std::fs;
use std::path::PathBuf;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome<()> {
    for folder in ["platform/font", "src/words/catalogues", "src/words/cldr"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // cpal names functions of macOS 14.2 for recording, and with a strong link no older system would start the program.
    if std::env::var("CARGO_CFG_TARGET_OS")? == "macos" {
        println!("cargo::rustc-link-arg-bins=-Wl,-weak_framework,CoreAudio");
    }
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    fs::write(folder.join("font.rs"), font::source()?)?;
    words::write(&folder)
}
