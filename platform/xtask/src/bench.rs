//! Builds what the benchmark in `../bench` needs, and runs it.

use crate::program::Program;
use crate::tools::{self, CHROMIUM, WINDOW, command};
use crate::web;
use anyhow::{Context, Result};
use connect_it_kit::root;

const RELEASED: &str = "021f41e";
/// What `page` stands for.
const PAGE_PARTS: [&str; 6] = ["start", "moves", "profile", "late", "waits", "upkeep"];

/// With that commit's own tasks, once.
fn build_released_page() -> Result<()> {
    let folder = root().join("target/released");
    if folder.join("dist/index.html").exists() {
        return Ok(());
    }
    std::fs::create_dir_all(&folder)?;
    tools::run(&mut command(&format!("git archive --output target/released/source.tar {RELEASED}")))
        .context("the released page is built from the history, which a shallow clone lacks")?;
    tools::run(command("tar -xf source.tar").current_dir(&folder))?;
    tools::run(command("cargo xtask web").current_dir(&folder).env_remove("CARGO_TARGET_DIR"))
}

pub fn run(parts: &[String]) -> Result<()> {
    let parts: Vec<&str> =
        parts.iter().flat_map(|part| if part == "page" { PAGE_PARTS.to_vec() } else { vec![part.as_str()] }).collect();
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
