//! Builds what the benchmark in `../bench` needs, and runs it.

use crate::program::Program;
use crate::tools::{self, CHROMIUM, WINDOW, command};
use crate::web;
use anyhow::{Context, Result};
use connect_it_kit::root;

const RELEASED: &str = "346b868";
/// What `page` stands for.
const PAGE_PARTS: [&str; 4] = ["start", "play", "waits", "upkeep"];

/// With that commit's own tasks, once.
fn build_released_page() -> Result<()> {
    let folder = root().join("target/released");
    let source = folder.join(format!("{RELEASED}.tar"));
    if source.exists() && folder.join("dist/index.html").exists() {
        return Ok(());
    }
    if folder.exists() {
        std::fs::remove_dir_all(&folder)?;
    }
    std::fs::create_dir_all(&folder)?;
    tools::run(command(&format!("git archive {RELEASED} --output")).arg(&source))
        .context("the released page is built from the history, which a shallow clone lacks")?;
    tools::run(command("tar -xf").arg(&source).current_dir(&folder))?;
    tools::run(command("cargo xtask web").current_dir(&folder).env_remove("CARGO_TARGET_DIR"))
}

fn meaning_of(part: &str) -> Vec<&str> {
    match part {
        "page" => PAGE_PARTS.to_vec(),
        "moves" | "profile" | "late" => vec!["play"],
        _ => vec![part],
    }
}

pub fn run(parts: &[String]) -> Result<()> {
    let parts: Vec<&str> = parts.iter().flat_map(|part| meaning_of(part)).collect();
    let wants = |part: &str| parts.is_empty() || parts.contains(&part);
    if wants("frames") {
        tools::need(&CHROMIUM)?;
        web::write(&Program::build(true)?, &root().join("target/bench-page"), false)?;
    }
    if PAGE_PARTS.into_iter().any(wants) {
        tools::need(&CHROMIUM)?;
        web::write(&Program::build(false)?, &root().join("target/page"), false)?;
        build_released_page()?;
    }
    if wants("desktop") {
        tools::need(&WINDOW)?;
    }
    tools::run(command("cargo bench --locked --features bench --bench measure --").args(parts))
}
