//! Builds the page: the program, its glue and the icon in one file, and the site's files beside it.

use crate::program::Program;
use anyhow::Result;
use base64::prelude::*;
use connect_it_kit::{Picture, Player, SHOWCASE, root};
use serde_json::Value;
use std::fs;
use std::path::Path;

const PREVIEW: &str = "preview.png";

fn source(name: &str) -> Result<String> {
    Ok(fs::read_to_string(root().join("platform").join(name))?)
}

/// Without indentation and whole-line comments.
fn trimmed(script: &str) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !["//", "/**", "* ", "*/"].iter().any(|start| line.starts_with(start));
    script.lines().map(str::trim).filter(|line| *line != "*").filter(is_code).collect::<Vec<_>>().join("\n")
}

pub fn icon(side: u32) -> Vec<u8> {
    Picture { width: side, height: side, rgba: connect_it::icon(side) }.to_png()
}

/// What chat programs show for a link to the site. Most of them need the picture's whole address.
fn preview_tags() -> String {
    let site = std::env::var("CONNECT_IT_SITE").unwrap_or_default();
    let folder = site.trim().trim_end_matches(|c| c != '/');
    let tags = [
        ("og:type", "website".into()),
        ("og:title", "{{name}}".into()),
        ("og:description", "{{invitation}}".into()),
        ("og:image", format!("{folder}{PREVIEW}")),
        ("og:image:width", "1200".into()),
        ("og:image:height", "630".into()),
    ];
    let tags = tags.map(|(name, content)| format!("<meta property=\"{name}\" content=\"{content}\">\n"));
    tags.concat() + "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
}

/// A chain in hand.
fn preview() -> Vec<u8> {
    Player::open(SHOWCASE).resize(800, 420, 1.5).hold(&[1, 6, 12, 13, 18]).skip(1000.0).screen.to_png()
}

/// What `words` of `early.js` picks from.
fn scripts_words() -> Value {
    let is_for_scripts =
        |(name, _): &(&str, &str)| ["too_old", "crashed", "copy_prompt", "paste_prompt"].contains(name);
    let languages = connect_it::page_texts().into_iter();
    languages.map(|(tag, texts)| (tag, Value::from_iter(texts.into_iter().filter(is_for_scripts)))).collect()
}

/// Without a script nothing can pick a language, so the page says it in all.
fn words_without_script() -> String {
    let mut paragraphs = String::new();
    for (tag, texts) in connect_it::page_texts() {
        let needed = texts.into_iter().filter(|&(name, _)| name == "needs_script");
        paragraphs.extend(needed.map(|(_, text)| format!("<p lang=\"{tag}\">{}</p>", as_html(text))));
    }
    paragraphs
}

/// A page of ASCII alone is decoded and parsed sooner, at one byte a character.
fn json_in_ascii(json: &str) -> String {
    let written = |code| match u8::try_from(code) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{code:04x}"),
    };
    json.encode_utf16().map(written).collect()
}

/// Likewise.
fn as_html(text: &str) -> String {
    let written = |character: char| match character {
        '&' | '<' | '\u{80}'.. => format!("&#{};", u32::from(character)),
        _ => character.to_string(),
    };
    text.chars().map(written).collect()
}

pub fn write(program: &Program, folder: &Path, site: bool) -> Result<()> {
    let backgrounds = connect_it::theme_backgrounds();
    let by_theme: Value = backgrounds.iter().cloned().collect();
    let mut script = program.glue.clone();
    for name in ["host", "screen", "sound", "unpack", "boot"] {
        script += &source(&format!("web/page/{name}.js"))?;
    }
    let mut parts = vec![
        ("preview", if site { preview_tags() } else { String::new() }),
        ("words", json_in_ascii(&scripts_words().to_string())),
        ("needs_script", words_without_script()),
        ("light", backgrounds[0].1.clone()),
        ("dark", backgrounds[1].1.clone()),
        ("contrast", backgrounds[2].1.clone()),
        ("backgrounds", by_theme.to_string()),
        ("icon", BASE64_STANDARD.encode(icon(48))),
        ("site", if site { "data-site" } else { "" }.into()),
        ("licences", as_html(&source("licences/web.txt")?)),
        ("early", trimmed(&source("web/page/early.js")?)),
        ("script", trimmed(&script)),
        ("program", program.packed.clone()),
    ];
    let (_, english) = connect_it::page_texts().remove(0);
    parts.extend(english.into_iter().map(|(name, text)| (name, text.into())));
    let filled = |name| {
        source(name)
            .map(|text| parts.iter().fold(text, |text, (name, part)| text.replace(&format!("{{{{{name}}}}}"), part)))
    };

    fs::create_dir_all(folder)?;
    let (path, page) = (folder.join("index.html"), filled("web/page/index.html")?);
    fs::write(&path, &page)?;
    if site {
        fs::write(folder.join("worker.js"), source("web/site/worker.js")?)?;
        fs::write(folder.join("manifest.webmanifest"), filled("web/site/manifest.webmanifest")?)?;
        fs::write(folder.join(PREVIEW), preview())?;
        for side in [180, 192, 512] {
            fs::write(folder.join(format!("icon-{side}.png")), icon(side))?;
        }
    }
    eprintln!("Wrote {} ({} kB before gzip)", path.display(), page.len().div_ceil(1000));
    Ok(())
}
