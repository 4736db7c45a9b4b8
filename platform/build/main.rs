//! The build script. It turns the typeface and the catalogue into Rust, so that the program parses neither.

mod font;
mod pseudo;
mod words;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=platform/font");
    println!("cargo::rerun-if-changed=src/words/catalogues");
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    fs::write(folder.join("font.rs"), font::source()?)?;

    let source = fs::read_to_string("src/words/catalogues/en.ftl")?;
    let english = words::Catalogue::parse(&source)?;
    fs::write(folder.join("names.rs"), english.names())?;
    fs::write(folder.join("english.rs"), english.table("en", &english, str::to_owned)?)?;
    fs::write(folder.join("pseudo.rs"), english.table("en", &english, pseudo::translate)?)?;
    Ok(())
}
