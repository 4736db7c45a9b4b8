//! Builds the page: the program, its glue and the icon in one file, and the site's files beside it.

use crate::tools::{WASM, run, step, wasm_cargo};
use anyhow::Result;
use base64::prelude::*;
use connect_it_kit::{Picture, Player, SHOWCASE, root};
use std::fs;
use std::path::Path;

const PREVIEW: &str = "preview.png";

pub struct Program {
    /// Gzipped WebAssembly, in base 85.
    packed: String,
    glue: String,
}

impl Program {
    pub fn build(for_bench: bool) -> Result<Program> {
        step("Building the page's program");
        let mut cargo = wasm_cargo(&format!("build --locked --package connect-it-web --profile web --target {WASM}"))?;
        let folder = root().join(if for_bench { "target/wasm-bench" } else { "target/wasm" });
        // Panic messages name their source files, which must not give away the builder's folders.
        let home = std::env::var("CARGO_HOME").unwrap_or_default();
        let flags = format!(
            "-Ctarget-feature=+simd128\x1f--remap-path-prefix={home}=cargo\x1f--remap-path-prefix={}=",
            root().display()
        );
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).arg("--target-dir").arg(&folder);
        run(cargo.args(for_bench.then_some("--features=bench")))?;

        step("Binding and compressing it");
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(folder.join(WASM).join("web/connect_it_web.wasm")).no_modules(true)?;
        let mut output = bindgen
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(true)
            .generate_output()?;
        let glue = output.js().to_owned();

        let (options, mut gzipped) =
            (zopfli::Options { iteration_count: 4.try_into()?, ..Default::default() }, Vec::new());
        zopfli::compress(options, zopfli::Format::Gzip, &output.wasm_mut().emit_wasm()[..], &mut gzipped)?;
        Ok(Program { packed: base85(&gzipped), glue })
    }
}

/// Five characters for four bytes, a sixteenth fewer than Base64 takes. The digits start at `%`, with `~` in place of
/// `<`, which could end the script element. A short last group loses as many digits as it lacks bytes.
fn base85(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(4) {
        let number = u32::from_be_bytes(std::array::from_fn(|index| group.get(index).copied().unwrap_or(0)));
        let digits = (0..5).rev().map(|place| char::from(b'%' + (number / 85u32.pow(place) % 85) as u8));
        text.extend(digits.take(group.len() + 1));
    }
    text.replace('<', "~")
}

fn source(name: &str) -> Result<String> {
    Ok(fs::read_to_string(root().join("platform").join(name))?)
}

/// Without indentation and whole-line comments.
fn trimmed(script: &str) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !["//", "/**", "* ", "*/"].iter().any(|start| line.starts_with(start));
    script.lines().map(str::trim).filter(|line| *line != "*").filter(is_code).collect::<Vec<_>>().join("\n")
}

fn icon(side: u32) -> Vec<u8> {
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

pub fn write(program: &Program, folder: &Path, site: bool) -> Result<()> {
    let backgrounds = connect_it::theme_backgrounds();
    let by_theme: serde_json::Value = backgrounds.iter().cloned().collect();
    let mut script = program.glue.clone();
    for name in ["host", "screen", "sound", "boot"] {
        script += &source(&format!("web/page/{name}.js"))?;
    }
    let texts = connect_it::page_texts();
    let words: serde_json::Value = texts.iter().cloned().collect();
    let mut parts = vec![
        ("preview", if site { preview_tags() } else { String::new() }),
        ("words", words.to_string()),
        ("light", backgrounds[0].1.clone()),
        ("dark", backgrounds[1].1.clone()),
        ("contrast", backgrounds[2].1.clone()),
        ("backgrounds", by_theme.to_string()),
        ("icon", BASE64_STANDARD.encode(icon(48))),
        ("site", if site { "data-site" } else { "" }.into()),
        ("licences", source("licences/web.txt")?),
        ("early", trimmed(&source("web/page/early.js")?)),
        ("script", trimmed(&script)),
        ("program", program.packed.clone()),
    ];
    parts.extend(texts);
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
