//! Builds what the benchmark in `../bench` needs, and runs it.

use crate::tools::{self, CHROMIUM, WINDOW, command};
use crate::web::{self, Program};
use anyhow::Result;
use connect_it_kit::root;

pub fn run(parts: &[String]) -> Result<()> {
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    for (part, folder, for_bench) in [("frames", "target/bench-page", true), ("page", "target/page", false)] {
        if wants(part) {
            tools::need(&CHROMIUM)?;
            web::write(&Program::build(for_bench)?, &root().join(folder), false)?;
        }
    }
    if wants("desktop") {
        tools::need(&WINDOW)?;
    }
    tools::run(command("cargo bench --locked --features bench --bench measure --").args(parts))
}
