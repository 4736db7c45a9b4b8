//! Gathers the licence texts that the page and the program must carry, each wording once, into `platform/licences`.

use crate::tools::{WASM, command, output};
use anyhow::{Context, Result, ensure};
use connect_it_kit::root;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each file, with the package and the targets whose libraries it covers.
const FILES: [(&str, &str, &[&str]); 2] = [
    ("web.txt", "connect-it-web", &[WASM]),
    (
        "desktop.txt",
        "connect-it",
        &["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"],
    ),
];

/// In the order in which we take them where there is a choice, each with the words that its terms begin with.
const KNOWN: [(&str, &str); 9] = [
    ("MIT", "Permission is hereby granted, free of charge, to any person obtaining a copy of this software"),
    ("MIT-0", "Permission is hereby granted, free of charge, to any person obtaining a copy of this software"),
    ("BSD-2-Clause", "Redistribution and use in source and binary forms"),
    ("BSD-3-Clause", "Redistribution and use in source and binary forms"),
    ("Zlib", "This software is provided 'as-is'"),
    ("BSL-1.0", "Permission is hereby granted, free of charge, to any person or organization"),
    ("Unicode-3.0", "NOTICE TO USER"),
    ("Apache-2.0", "TERMS AND CONDITIONS FOR USE"),
    ("MPL-2.0", "1. Definitions"),
];

/// What is built in besides the libraries: each with its licence, the words that the terms begin with, and their file.
const DATA: [(&str, &str, &str, &str); 3] = [
    ("Nunito", "OFL-1.1", "SIL OPEN FONT LICENSE", "platform/font/OFL.txt"),
    ("Noto Sans", "OFL-1.1", "SIL OPEN FONT LICENSE", "platform/font/OFL-NotoSans.txt"),
    ("CLDR", "Unicode-3.0", "NOTICE TO USER", "src/words/cldr/LICENSE"),
];

/// One wording of a licence, and the libraries under it by their copyright notices.
struct Section {
    name: &'static str,
    terms: String,
    holders: BTreeMap<String, BTreeSet<String>>,
}

/// Each paragraph on one line, without rules and frames.
fn unwrapped(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_matches([' ', '\t', '*', '=', '-', '/'])).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs
        .map(|lines| lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n")
}

/// What comes before the terms, and the terms.
fn split(text: &str, start: &str) -> Option<(String, String)> {
    let text = unwrapped(text).replace(['“', '”'], "\"");
    let (head, terms) = text.split_at(text.find(start)?);
    // The appendix of Apache's says how to apply it.
    Some((head.to_owned(), terms.split("\nAPPENDIX").next()?.to_owned()))
}

/// Those of an SPDX expression that we keep to.
fn chosen(expression: &str) -> Option<Vec<(&'static str, &'static str)>> {
    let one_of =
        |choice: &str| KNOWN.into_iter().find(|(name, _)| choice.split([' ', '/', '(', ')']).any(|it| it == *name));
    expression.split(" AND ").map(one_of).collect()
}

fn texts_in(folder: &Path) -> Result<Vec<String>> {
    let paths: BTreeSet<_> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    let is_licence = |path: &&std::path::PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with("licen") || name.starts_with("copying")
    };
    Ok(paths.iter().filter(is_licence).filter_map(|path| fs::read_to_string(path).ok()).collect())
}

fn texts_of(package: &Value) -> Result<Vec<String>> {
    texts_in(Path::new(package["manifest_path"].as_str().unwrap_or_default()).parent().context("no folder")?)
}

#[derive(Default)]
struct Sections(BTreeMap<(usize, String), Section>);

impl Sections {
    fn add(&mut self, name: &'static str, terms: String, library: &str, notice: String) {
        let order = KNOWN.iter().position(|known| known.0 == name).unwrap_or(KNOWN.len());
        let wording = terms.to_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
        let section = self.0.entry((order, wording)).or_insert(Section { name, terms, holders: BTreeMap::new() });
        section.holders.entry(notice).or_default().insert(library.to_owned());
    }

    fn add_package(&mut self, package: &Value, spare: &[String]) -> Result<()> {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let mut texts = texts_of(package)?;
        let own = texts.len();
        // Some packages name a licence without holding its text.
        texts.extend_from_slice(spare);
        for (name, start) in chosen(field("license")).context("its licence is not among the known ones")? {
            let mut found = texts.iter().enumerate().filter_map(|(index, text)| Some((index, split(text, start)?)));
            let (index, (head, terms)) = found.next().with_context(|| format!("there is no text of {name}"))?;
            let lines = head.lines().filter_map(|line| line.find("Copyright").map(|at| &line[at..]));
            let mut notice = lines.filter(|_| index < own).collect::<Vec<_>>().join(" ");
            if name == "MPL-2.0" {
                notice = format!("Its source is at {}", field("repository"));
            } else if notice.is_empty() {
                notice = "Copyright their authors".into();
            }
            self.add(name, terms, field("name"), notice);
        }
        Ok(())
    }

    /// A paragraph is a line, and an empty line comes before each licence's name.
    fn text(&self) -> String {
        let section = |Section { name, terms, holders }: &Section| {
            let line = |(notice, libraries): (&String, &BTreeSet<String>)| {
                format!("{}: {notice}\n", libraries.iter().cloned().collect::<Vec<_>>().join(", "))
            };
            format!("{name}\n{}{terms}\n", holders.iter().map(line).collect::<String>())
        };
        self.0.values().map(section).collect::<Vec<_>>().join("\n")
    }
}

fn gather(package: &str, targets: &[&str], all: &[Value]) -> Result<String> {
    let mut tree = command(&format!("cargo tree --locked -p {package} -e normal,no-proc-macro --prefix none"));
    let listing = output(tree.args(targets.iter().flat_map(|target| ["--target", target])))?;
    let is_inside = |package: &&Value| {
        let [name, version] = ["name", "version"].map(|key| package[key].as_str().unwrap_or_default());
        let is_listed = listing.lines().any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]));
        is_listed && !package["source"].is_null()
    };
    let mut spare = texts_in(&root())?;
    for package in all.iter().filter(is_inside) {
        spare.extend(texts_of(package)?);
    }
    let mut sections = Sections::default();
    for package in all.iter().filter(is_inside) {
        sections.add_package(package, &spare).with_context(|| format!("cannot credit {}", package["name"]))?;
    }
    let (_, mit) = split(&fs::read_to_string(root().join("LICENSE-MIT"))?, KNOWN[0].1).context("no MIT licence")?;
    sections.add("MIT", mit, "Rust's standard library", "Copyright The Rust Project Contributors".into());
    for (work, name, start, path) in DATA {
        let (head, terms) = split(&fs::read_to_string(root().join(path))?, start).context(path)?;
        let notice = head.lines().find(|line| line.starts_with("Copyright")).context(path)?;
        sections.add(name, terms, work, notice.into());
    }
    Ok(sections.text())
}

/// Writes the files, or only checks that they are up to date.
pub fn run(write: bool) -> Result<()> {
    let metadata: Value = serde_json::from_str(&output(&mut command("cargo metadata --locked --format-version 1"))?)?;
    for (name, package, targets) in FILES {
        let text = gather(package, targets, metadata["packages"].as_array().context("no packages")?)?;
        let path = root().join("platform/licences").join(name);
        if write {
            fs::write(&path, &text)?;
        }
        ensure!(fs::read_to_string(&path)? == text, "{} is out of date; run `cargo xtask licences`", path.display());
    }
    Ok(())
}
