//! Unpacks a sound server for the tests under `target/`. Installing it could replace the developer's own.

use crate::tools::{self, command, run};
use anyhow::{Context, Result, ensure};
use connect_it_kit::sound::server_folder;
use std::path::Path;

/// The server, its tools, and those of their libraries that this system lacks.
fn packages() -> Result<Vec<String>> {
    let line = "apt-get --simulate --reinstall --no-install-recommends install pulseaudio pulseaudio-utils";
    let plan = command(line).output().context("the tests' sound server is fetched with apt-get")?;
    ensure!(plan.status.success(), "`{line}` failed: {}", String::from_utf8_lossy(&plan.stderr));
    let plan = String::from_utf8(plan.stdout)?;
    Ok(plan.lines().filter_map(|line| line.strip_prefix("Inst ")?.split(' ').next()).map(str::to_owned).collect())
}

fn download(folder: &Path) -> Result<()> {
    run(command("apt-get -qq download").args(packages()?).current_dir(folder))
}

pub fn unpack() -> Result<()> {
    let folder = server_folder();
    if folder.exists() {
        return Ok(());
    }
    // Beside its place and moved there when whole, so that an interrupted run leaves no half.
    let beside = folder.parent().context("no folder for tools")?;
    std::fs::create_dir_all(beside)?;
    let work = tempfile::tempdir_in(beside)?;
    if download(work.path()).is_err() {
        tools::apt("update")?;
        download(work.path())?;
    }
    let unpacked = work.path().join("unpacked");
    for package in work.path().read_dir()?.collect::<Result<Vec<_>, _>>()? {
        run(command("dpkg-deb --extract").arg(package.path()).arg(&unpacked))?;
    }
    Ok(std::fs::rename(unpacked, folder)?)
}
