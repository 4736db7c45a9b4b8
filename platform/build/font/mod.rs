//! Turns the typefaces into the tables that `src/drawing/font` includes.

mod noto;
mod nunito;
mod simplify;
mod streams;

use crate::Outcome;
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// In the order of their codes.
fn characters(font: &FontRef) -> Outcome<Vec<(u16, GlyphId)>> {
    let mut characters =
        font.charmap().mappings().map(|(code, id)| Ok((code.try_into()?, id))).collect::<Outcome<Vec<_>>>()?;
    characters.sort();
    Ok(characters)
}

pub fn source() -> Outcome<String> {
    Ok(nunito::source()? + &noto::source()?)
}
