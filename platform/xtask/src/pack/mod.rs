//! Packs a release's files into `dist/release`.

mod linux;
mod macos;

use crate::program::Program;
use crate::tools::{self, Need, command, run};
use crate::{web, wine};
use anyhow::{Context, Result, ensure};
use connect_it_kit::root;
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

const SUMS: &str = "SHA256SUMS";
const READERS: [Need; 3] =
    [("desktop-file-validate", "desktop-file-utils"), ("xmllint", "libxml2-utils"), ("icns2png", "icnsutils")];

fn page(folder: &Path) -> Result<()> {
    let built = root().join("target/packed-page");
    web::write(&Program::build(false)?, &built, false)?;
    fs::copy(built.join("index.html"), folder.join("connect-it.html"))?;
    Ok(())
}

fn program(target: &str, folder: &Path) -> Result<()> {
    ensure!(tools::add_target(target), "rustup could not add {target}");
    if target == wine::TARGET {
        tools::need(&[wine::LINKER])?;
    }
    let mut build = command(&format!("cargo build --locked --release --bin connect-it --target {target}"));
    run(build.env("CARGO_PROFILE_RELEASE_STRIP", "true"))?;
    let built = root().join("target").join(target).join("release");
    if target.contains("windows") {
        fs::copy(built.join("connect-it.exe"), folder.join(format!("connect-it-{target}.exe")))?;
        return Ok(());
    }
    let (program, staged) = (built.join("connect-it"), tempfile::tempdir()?);
    if target.contains("apple") {
        macos::lay_out(&program, &version()?, staged.path())?;
        macos::seal(staged.path())?;
    } else {
        linux::lay_out(&program, staged.path())?;
    }
    // An archive keeps it executable through a download.
    let names = staged.path().read_dir()?.flatten().map(|entry| entry.file_name());
    let archive = folder.join(format!("connect-it-{target}.tar.gz"));
    run(command("tar -czf").arg(archive).args(names).current_dir(staged.path()))
}

/// The game's, with which its package's id ends.
fn version() -> Result<String> {
    let id = String::from_utf8(command("cargo pkgid --locked --package connect-it").output()?.stdout)?;
    let version = id.trim().rsplit(['@', '#']).next().filter(|it| !it.is_empty());
    Ok(version.context("cargo does not know the game's version")?.to_owned())
}

/// Lays out both systems' files around the program that the tests have built, and has others' tools read them.
pub fn check() -> Result<()> {
    tools::need(&READERS)?;
    let (program, on_linux, on_a_mac) =
        (root().join("target/debug/connect-it"), tempfile::tempdir()?, tempfile::tempdir()?);
    linux::lay_out(&program, on_linux.path())?;
    run(command("desktop-file-validate connect-it.desktop").current_dir(on_linux.path()))?;

    macos::lay_out(&program, &version()?, on_a_mac.path())?;
    run(Command::new(on_a_mac.path().join("connect-it")).arg("--version"))?;
    let contents = on_a_mac.path().join(macos::BUNDLE).join("Contents");
    run(command("xmllint --noout Info.plist").current_dir(&contents))?;
    run(command("icns2png --extract Resources/connect-it.icns").current_dir(&contents))?;
    ensure!(contents.join("connect-it_256x256x32.png").exists(), "the icon file cannot be read");
    Ok(())
}

/// Of all that the folder holds, as `sha256sum --check` reads them.
fn write_sums(folder: &Path) -> Result<()> {
    let names: BTreeSet<_> = folder.read_dir()?.flatten().map(|entry| entry.file_name()).collect();
    let mut sums = String::new();
    for name in names.iter().filter(|name| *name != SUMS) {
        let digest = Sha256::digest(fs::read(folder.join(name))?);
        sums.extend(digest.iter().map(|byte| format!("{byte:02x}")));
        sums += &format!("  {}\n", name.display());
    }
    Ok(fs::write(folder.join(SUMS), sums)?)
}

pub fn pack(parts: &[String]) -> Result<()> {
    let folder = root().join("dist/release");
    fs::create_dir_all(&folder)?;
    for part in parts {
        if part == "page" { page(&folder) } else { program(part, &folder) }?;
    }
    write_sums(&folder)
}
