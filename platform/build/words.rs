//! Turns the catalogues into the names and tables that `src/words` includes.

use crate::Outcome;
use crate::catalogue::Catalogue;
use crate::languages::{LANGUAGES, catalogue_paths};
use crate::marks::{PLURAL_CATEGORIES, PPMD_MEMORY, PPMD_ORDER};
use crate::pseudo;
use intl_pluralrules::{PluralRuleType, PluralRules};
use ppmd_rust::Ppmd7Encoder;
use std::fs;
use std::io::Write;
use std::path::Path;
use unic_langid::LanguageIdentifier;

fn source(tag: &str) -> Outcome<String> {
    let read = |path| fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}. See docs/words.md"));
    let [written, generated] = catalogue_paths(tag).map(read);
    Ok(written? + "\n" + &generated?)
}

/// The plural category of each number below 200.
fn plurals(tag: &str) -> Outcome<Vec<usize>> {
    let language = tag.parse::<LanguageIdentifier>()?.language;
    let rules =
        PluralRules::create(LanguageIdentifier::from_parts(language, None, None, &[]), PluralRuleType::CARDINAL)?;
    let category = |number: u32| {
        let name = format!("{:?}", rules.select(number)?).to_lowercase();
        Ok(PLURAL_CATEGORIES.iter().position(|&known| known == name).ok_or("a plural category is unknown")?)
    };
    (0..200).map(category).collect()
}

fn plain(patterns: &str) -> String {
    format!("Source::Plain({patterns:?})")
}

fn packed(patterns: &str) -> Outcome<String> {
    let mut encoder = Ppmd7Encoder::new(Vec::new(), PPMD_ORDER, PPMD_MEMORY)?;
    encoder.write_all(patterns.as_bytes())?;
    Ok(format!("Source::Packed(&{:?})", encoder.finish(true)?))
}

fn entry(tag: &str, name: &str, source: &str) -> Outcome<String> {
    Ok(format!("Catalogue {{ tag: {tag:?}, name: {name:?}, plurals: {:?}, source: {source} }},\n", plurals(tag)?))
}

fn entry_of(tag: &str, english: &Catalogue) -> Outcome<String> {
    let source = source(tag)?;
    let mut wording = Catalogue::parse(&source)?;
    let name = wording.take_name()?;
    // The page has these outside its program.
    if std::env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        wording.blank("page_");
    }
    let patterns = english.patterns(&wording, str::to_owned)?;
    entry(tag, name, &if tag == "en" { plain(&patterns) } else { packed(&patterns)? })
}

pub fn write(folder: &Path) -> Outcome<()> {
    let source = source("en")?;
    let mut english = Catalogue::parse(&source)?;
    english.take_name()?;
    fs::write(folder.join("names.rs"), english.names())?;

    let mut entries = String::new();
    for (tag, _) in LANGUAGES {
        entries += &entry_of(tag, &english).map_err(|cause| format!("{tag}.ftl: {cause}"))?;
    }
    let pseudo = entry("en-XA", "", &plain(&english.patterns(&english, pseudo::translate)?))?;
    let count = LANGUAGES.len();
    let tables = format!(
        "pub const LANGUAGES: u8 = {count};\n\
         static CATALOGUES: &[Catalogue] = &[{entries} #[cfg(feature = \"bench\")] {pseudo}];\n"
    );
    Ok(fs::write(folder.join("catalogues.rs"), tables)?)
}
