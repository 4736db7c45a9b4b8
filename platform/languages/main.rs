//! `cargo languages` makes what the languages need besides their catalogues: CLDR's forms of dates and numbers, and the
//! typefaces' subsets. It is apart from `xtask`, which holds the app and so cannot be built without these.

mod cldr;
#[path = "../build/languages.rs"]
mod list;
mod typefaces;

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

const DOWNLOADS: &str = "target/tools/languages";

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// The folder with the files of this npm package.
fn package(name: &str, version: &str) -> Result<PathBuf> {
    let prefix = Path::new(DOWNLOADS).join(format!("{}-{version}", name.replace('/', "-")));
    let folder = prefix.join("node_modules").join(name);
    if !folder.exists() {
        let install = ["install", "--no-audit", "--no-fund", "--ignore-scripts", "--legacy-peer-deps"];
        run(Command::new("npm").args(install).arg(format!("{name}@{version}")).arg("--prefix").arg(prefix))?;
    }
    Ok(folder)
}

fn main() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    cldr::write_all()?;
    typefaces::write_all()
}
