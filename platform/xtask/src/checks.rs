//! Lints and tests.

use crate::tools::{self, CHROMIUM, OTHER_BROWSERS, WASM, WINDOW, command, run};
use crate::{install, licences, pulseaudio, web};
use anyhow::{Result, ensure};
use connect_it_kit::root;

const DENY: &str = "-- -D warnings";

pub fn lint() -> Result<()> {
    run(&mut command("cargo fmt --all --check"))?;
    // `--all-targets` leaves out the tests that need a window or a browser.
    run(&mut command(&format!("cargo clippy --locked --workspace --all-targets --test * --all-features {DENY}")))?;
    let clippy = format!(
        "clippy --locked --package connect-it-web --all-features --target {WASM} --target-dir target/wasm {DENY}"
    );
    run(&mut tools::wasm_cargo(&clippy)?)?;
    licences::run(false)?;
    match tools::actionlint()? {
        Some(mut actionlint) => run(actionlint.current_dir(root()))?,
        None => println!("NOT CHECKED: the workflows, for want of actionlint or micromamba"),
    }
    tools::node_modules()?;
    run(command("npm run --silent lint").current_dir(root().join("platform/web")))
}

/// Gives the targets whose standard library cannot be had.
fn check_other_systems() -> Result<Vec<&'static str>> {
    let (present, absent): (Vec<_>, _) =
        ["x86_64-pc-windows-gnu", "aarch64-apple-darwin"].into_iter().partition(|it| tools::add_target(it));
    for target in present {
        // minifb's build script compiles C, which a type check does not need and this system may be unable to.
        let mut clippy =
            command(&format!("cargo clippy --locked --all-targets --features bench --target {target} {DENY}"));
        run(clippy.env(format!("CC_{target}"), "true").env(format!("AR_{target}"), "true"))?;
    }
    Ok(absent)
}

pub fn test() -> Result<()> {
    run(&mut command("cargo test --locked --features bench"))?;
    ensure!(cfg!(target_os = "linux"), "the remaining tests need Linux, for Xvfb, xdotool and WebKitGTK");
    tools::need(&[&WINDOW[..], &CHROMIUM, &OTHER_BROWSERS].concat())?;
    pulseaudio::unpack()?;
    tools::node_modules()?;
    let program = web::Program::build(false)?;
    web::write(&program, &root().join("target/page"), false)?;
    web::write(&program, &root().join("target/site"), true)?;
    let mut real = command("cargo test --locked --features bench --test window --test browsers");
    run(real.env("PATH", tools::path_with_geckodriver()?))?;
    install::check()?;
    for target in check_other_systems()? {
        println!("NOT CHECKED: {target}, whose standard library rustup could not add");
    }
    Ok(())
}

pub fn golden(update: bool) -> Result<()> {
    run(command("cargo test --locked --features bench --test golden").envs(update.then_some(("UPDATE_GOLDEN", "1"))))
}
