//! Running other programs, and getting those that are missing.

use anyhow::{Context, Result, bail, ensure};
use connect_it_kit::root;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM: &str = "wasm32-unknown-unknown";
/// conda-forge has the WebAssembly library only for some versions.
const CONDA_RUST: &str = "1.96.0";

/// A program, and the Debian package that has it.
pub type Need = (&'static str, &'static str);
pub const CHROMIUM: [Need; 2] = [("chromium", "chromium"), ("chromedriver", "chromium-driver")];
pub const WINDOW: [Need; 8] = [
    ("Xvfb", "xvfb"),
    ("xdotool", "xdotool"),
    ("xwd", "x11-apps"),
    ("xclip", "xclip"),
    ("setxkbmap", "x11-xkb-utils"),
    ("openbox", "openbox"),
    ("xprop", "x11-utils"),
    ("prlimit", "util-linux"),
];
pub const OTHER_BROWSERS: [Need; 2] = [("firefox", "firefox-esr"), ("WebKitWebDriver", "webkit2gtk-driver")];

fn tool_folder(name: &str) -> PathBuf {
    root().join("target/tools").join(name)
}

fn path_with(folder: &Path) -> OsString {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::join_paths([folder.join("bin")].into_iter().chain(std::env::split_paths(&path))).unwrap_or(path)
}

/// With words as they would be typed, in the project's top folder.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap_or_default();
    let mut command = Command::new(which::which(name).unwrap_or_else(|_| name.into()));
    command.args(words).current_dir(root());
    // What `cargo run` set for xtask would make build scripts run again in every nested build.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

/// Says what comes next, since much of it takes minutes on a new machine.
pub fn step(what: &str) {
    eprintln!("\n== {what}");
}

pub fn run(command: &mut Command) -> Result<()> {
    let line =
        command.get_args().fold(command.get_program().to_owned(), |line, word| [line, word.into()].join(" ".as_ref()));
    eprintln!("$ {}", line.display());
    let status = command.status().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(status.success(), "`{}` failed", line.display());
    Ok(())
}

pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn has(program: &str) -> bool {
    which::which(program).is_ok()
}

/// As root.
pub fn apt(words: &str) -> Result<()> {
    let sudo = if command("id -u").output()?.stdout == b"0\n" { "" } else { "sudo" };
    run(&mut command(&format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq {words}")))
}

pub fn need(needs: &[Need]) -> Result<()> {
    let missing: Vec<&str> = needs.iter().filter(|(program, _)| !has(program)).map(|&(_, package)| package).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let packages = missing.join(" ");
    ensure!(has("apt-get"), "these are missing, by their Debian names: {packages}");
    step(&format!("Installing with apt: {packages}"));
    apt("update")?;
    apt(&format!("install -y {packages}")).with_context(|| format!("these are missing: {packages}"))
}

/// A folder with these packages from conda-forge.
fn conda(name: &str, packages: &str, program: &str) -> Result<PathBuf> {
    let folder = tool_folder(name);
    if !folder.join("bin").join(program).exists() {
        step(&format!("Installing from conda-forge: {packages}"));
        run(command("micromamba create -q -y -c conda-forge -p").arg(&folder).args(packages.split(' ')))?;
    }
    Ok(folder)
}

/// A search path on which there is a geckodriver. Debian has none.
pub fn path_with_geckodriver() -> Result<OsString> {
    let folder = tool_folder("geckodriver");
    if has("geckodriver") || folder.join("bin/geckodriver").exists() {
        // It is there already.
    } else if has("micromamba") {
        conda("geckodriver", "geckodriver", "geckodriver")?;
    } else {
        step("Building geckodriver");
        run(command("cargo install --locked geckodriver --root").arg(&folder)).context("geckodriver is missing")?;
    }
    Ok(path_with(&folder))
}

/// `None` where it is neither installed nor to be had from conda-forge. Debian has none.
pub fn actionlint() -> Result<Option<Command>> {
    if has("actionlint") {
        return Ok(Some(command("actionlint")));
    }
    let folder = has("micromamba").then(|| conda("actionlint", "actionlint", "actionlint")).transpose()?;
    Ok(folder.map(|folder| Command::new(folder.join("bin/actionlint"))))
}

/// Whether the standard library for `target` is there or could be added.
pub fn add_target(target: &str) -> bool {
    let folder = command(&format!("rustc --print target-libdir --target {target}")).output();
    folder.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
        || run(&mut command(&format!("rustup target add {target}"))).is_ok()
}

/// A cargo that can build for the web, given these words.
pub fn wasm_cargo(words: &str) -> Result<Command> {
    if add_target(WASM) {
        return Ok(command(&format!("cargo {words}")));
    }
    if !has("micromamba") {
        bail!("Rust's {WASM} target is missing, and rustup could not add it");
    }
    let folder = conda("rust", &format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}"), "cargo")?;
    let mut cargo = Command::new(folder.join("bin/cargo"));
    cargo.args(words.split_whitespace()).current_dir(root()).env("PATH", path_with(&folder)).env_remove("CARGO");
    Ok(cargo)
}

/// The linter, the type checker and axe-core.
pub fn node_modules() -> Result<()> {
    need(&[("npm", "npm")])?;
    let folder = root().join("platform/web");
    let changed = |name: &str| folder.join(name).metadata().and_then(|metadata| metadata.modified()).ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    step("Installing ESLint, TypeScript and axe-core with npm");
    run(command("npm ci --no-audit --no-fund").current_dir(folder))
}
