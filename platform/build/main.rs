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
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    fs::write(folder.join("font.rs"), font::source()?)?;
    words::write(&folder)
}
