//! Cuts the typefaces down, with fontTools, to what the catalogues and players' names need.

use crate::list::{LANGUAGES, NOTO_WEIGHTS, NUNITO_WEIGHTS, catalogue_paths, subset_path};
use crate::{DOWNLOADS, package, run};
use anyhow::Result;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const NUNITO_VERSION: &str = "0.4.2";
const NOTO_VERSION: &str = "0.4.3";
const FONTTOOLS: &str = "fonttools==4.69.1 skia-pathops==0.9.2";

/// For players' names: Latin-1, Latin Extended-A, Romanian and Vietnamese; the Cyrillic of the Slavic and the larger
/// Central Asian languages; some punctuation.
const NUNITO_RANGES: &str = "20-7E,A0-17F,1A0-1A1,1AF-1B0,218-21B,1EA0-1EF9,\
    400-45F,490-493,496-49B,4A0-4A3,4AA-4AB,4AE-4B3,4B6-4B7,4BA-4BB,4D8-4D9,4E2-4E3,4E8-4E9,4EE-4EF,\
    2BC,2013,2019,2026,2212";
/// For names in Japanese: today's hiragana and katakana.
const KANA: &str = "3041-308F,3092-3093,30A1-30EF,30F2-30F4,30FB-30FC";
/// From here on characters are an em wide, and come from Noto Sans.
const FIRST_WIDE: char = '\u{2e80}';

/// Those of a language's messages, without their comments.
fn characters(tag: &str) -> Result<BTreeSet<char>> {
    let mut characters = BTreeSet::new();
    for path in catalogue_paths(tag) {
        let source = fs::read_to_string(path)?;
        characters.extend(source.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars));
    }
    Ok(characters)
}

fn fonttools(tool: &str) -> Result<Command> {
    let folder = Path::new(DOWNLOADS).join("fonttools");
    if !folder.join("bin/fonttools").exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(&folder))?;
        run(Command::new(folder.join("bin/pip")).args(["install", "--quiet"]).args(FONTTOOLS.split(' ')))?;
    }
    let mut fonttools = Command::new(folder.join("bin/fonttools"));
    // The files' dates would otherwise change with each run.
    fonttools.arg(tool).env("SOURCE_DATE_EPOCH", "0");
    Ok(fonttools)
}

fn whole_font(package: &Path, family: &str, (number, weight): (u32, &str)) -> PathBuf {
    package.join(format!("{number}{weight}/{family}_{number}{weight}.ttf"))
}

fn subset(font: &Path, characters: &str, ranges: &str, features: &str, to: &str) -> Result<()> {
    run(fonttools("subset")?.arg(font).args([
        format!("--text={characters}"),
        format!("--unicodes={ranges}"),
        format!("--layout-features={features}"),
        "--no-hinting".into(),
        format!("--output-file={to}"),
    ]))
}

fn write_nunito(characters: &str) -> Result<()> {
    let package = package("@expo-google-fonts/nunito", NUNITO_VERSION)?;
    let merged = Path::new(DOWNLOADS).join("merged.ttf");
    for weight in NUNITO_WEIGHTS {
        run(fonttools("ttLib.removeOverlaps")?.arg(whole_font(&package, "Nunito", weight)).arg(&merged))?;
        subset(&merged, characters, NUNITO_RANGES, "kern", &subset_path("Nunito", weight.1))?;
    }
    Ok(())
}

/// Its strokes stay overlapped, so that each point of one weight has its match in the other.
fn write_noto(ending: &str, characters: &str) -> Result<()> {
    let package = package(&format!("@expo-google-fonts/noto-sans-{}", ending.to_lowercase()), NOTO_VERSION)?;
    let (family, ranges) = (format!("NotoSans{ending}"), if ending == "JP" { KANA } else { "" });
    for weight in NOTO_WEIGHTS {
        subset(&whole_font(&package, &family, weight), characters, ranges, "", &subset_path(&family, weight.1))?;
    }
    fs::copy(package.join("LICENSE_FONT"), "platform/font/OFL-NotoSans.txt")?;
    Ok(())
}

pub fn write_all() -> Result<()> {
    let mut narrow = BTreeSet::new();
    for (tag, noto) in LANGUAGES {
        let characters = characters(tag)?;
        narrow.extend(characters.range(..FIRST_WIDE));
        if let Some(ending) = noto {
            write_noto(ending, &String::from_iter(characters.range(FIRST_WIDE..)))?;
        }
    }
    write_nunito(&String::from_iter::<BTreeSet<char>>(narrow))
}
