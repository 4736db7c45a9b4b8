//! Installs the program outside the checkout, both ways, and plays it there.

use crate::tools::{command, run};
use anyhow::{Context, Result};
use connect_it_kit::root;
use std::path::Path;
use std::process::Command;

fn install_and_play(mut install: Command, folder: &Path) -> Result<()> {
    // The test profile, so that the dependencies need not be built again.
    run(install
        .args(["--locked", "--debug", "--force", "--target-dir"])
        .arg(root().join("target"))
        .arg("--root")
        .arg(folder))?;
    let mut test = command("cargo test --locked --features bench --test window a_drag_merges");
    run(test.env("INSTALLED_PROGRAM", folder.join("bin/connect-it")))
}

pub fn check() -> Result<()> {
    let temporary = tempfile::tempdir()?;
    let (folder, packages) = (temporary.path(), temporary.path().join("package"));
    run(command("cargo package --locked --allow-dirty --no-verify --quiet --target-dir").arg(folder))?;
    let mut files = packages.read_dir()?.flatten().map(|entry| entry.path());
    let archive = files.find(|path| path.extension().is_some_and(|it| it == "crate")).context("cargo made no crate")?;
    // With the crate's own old dates, cargo would keep the build script of an earlier run.
    run(command("tar --touch -xzf").arg(&archive).current_dir(&packages))?;

    let mut from_crate = command("cargo install --path");
    from_crate.arg(archive.with_extension(""));
    install_and_play(from_crate, &folder.join("from-crate"))?;
    // This one installs the last commit.
    let mut from_git = command("cargo install --git");
    from_git.arg(format!("file://{}", root().display()));
    install_and_play(from_git, &folder.join("from-git"))
}
