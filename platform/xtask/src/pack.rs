//! Packs a release's files into `dist/release`.

use crate::program::Program;
use crate::tools::{self, command, run};
use crate::{web, wine};
use anyhow::{Result, ensure};
use connect_it_kit::root;
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const SUMS: &str = "SHA256SUMS";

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
    // An archive keeps it executable through a download.
    run(command("tar -czf")
        .arg(folder.join(format!("connect-it-{target}.tar.gz")))
        .arg("-C")
        .arg(built)
        .arg("connect-it"))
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
