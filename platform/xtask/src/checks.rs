//! Lints and tests.

use crate::program::Program;
use crate::tools::{self, CHROMIUM, OTHER_BROWSERS, WASM, WINDOW, command, run, step};
use crate::{install, licences, pack, pulseaudio, web};
use anyhow::{Result, ensure};
use connect_it_kit::root;
use std::process::Command;

const DENY: &str = "-- -D warnings";
const TEST: &str = "cargo test --locked --features bench";
/// Of those in `tests/`: the ones that take seconds, and the ones that need a window or a browser.
const QUICK: [&str; 5] = ["catalogues", "commands", "golden", "imports", "workflows"];
const REAL: [&str; 2] = ["browsers", "window"];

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

/// All others, so that a new one cannot be forgotten.
fn longer_tests() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in root().join("tests").read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "rs") || path.join("main.rs").exists() {
            names.extend(path.file_stem().map(|name| name.to_string_lossy().into_owned()));
        }
    }
    names.retain(|name| !QUICK.contains(&name.as_str()) && !REAL.contains(&name.as_str()));
    Ok(names)
}

fn cargo_test(names: &[impl AsRef<str>]) -> Command {
    let mut cargo = command(TEST);
    cargo.args(names.iter().flat_map(|name| ["--test", name.as_ref()]));
    cargo
}

pub fn test() -> Result<()> {
    step("Building and running the quick tests");
    run(cargo_test(&QUICK).args(["--lib", "--bins"]))?;
    step("Building and running the longer tests");
    run(&mut cargo_test(&longer_tests()?))?;
    run(command(TEST).arg("--doc"))?;
    ensure!(cfg!(target_os = "linux"), "the remaining tests need Linux, for Xvfb, xdotool and WebKitGTK");
    tools::need(&[&WINDOW[..], &CHROMIUM, &OTHER_BROWSERS].concat())?;
    pulseaudio::unpack()?;
    tools::node_modules()?;
    let program = Program::build(false)?;
    web::write(&program, &root().join("target/page"), false)?;
    web::write(&program, &root().join("target/site"), true)?;
    let path = tools::path_with_geckodriver()?;
    step("Testing the real window and the real page");
    run(cargo_test(&REAL).env("PATH", path))?;
    step("Checking what a release packs around the program");
    pack::check()?;
    step("Installing the program outside the checkout, and playing it");
    install::check()?;
    step("Type-checking for Windows and macOS");
    for target in check_other_systems()? {
        println!("NOT CHECKED: {target}, whose standard library rustup could not add");
    }
    Ok(())
}

pub fn golden(update: bool) -> Result<()> {
    run(cargo_test(&["golden"]).envs(update.then_some(("UPDATE_GOLDEN", "1"))))
}
