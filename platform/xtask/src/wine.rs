//! Runs the window's tests against the Windows program, under Wine.

use crate::tools::{self, Need, WINDOW, command, run};
use anyhow::Result;
use connect_it_kit::process::Display;
use connect_it_kit::{root, wine};

pub const TARGET: &str = "x86_64-pc-windows-gnu";
pub const LINKER: Need = ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64");

/// Rust's standard library wants this function, which Wine 8 lacks.
const RANDOM_BYTES: &str = "
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return SystemFunction036(bytes, count); }
";

pub fn test() -> Result<()> {
    if !tools::add_target(TARGET) {
        println!("NOT CHECKED: the Windows program under Wine, since rustup could not add {TARGET}");
        return Ok(());
    }
    tools::need(&[&WINDOW[..], &[("wine", "wine wine64"), LINKER]].concat())?;
    run(&mut command(&format!("cargo build --locked --bin connect-it --target {TARGET}")))?;
    let folder = root().join("target").join(TARGET).join("debug");
    std::fs::write(folder.join("random.c"), RANDOM_BYTES)?;
    run(command(&format!("{} -shared random.c -o bcryptprimitives.dll -ladvapi32", LINKER.0)).current_dir(&folder))?;

    if !wine::prefix().join("system.reg").exists() {
        std::fs::create_dir_all(wine::prefix())?;
        let display = Display::start();
        run(wine::tool("wineboot").arg("-i").env("DISPLAY", &display.name).env("HOME", wine::prefix()))?;
        run(wine::tool("wineserver").arg("-w"))?;
    }
    // One at a time, since a prefix serves one display.
    let mut tests = command("cargo test --locked --features bench --test window -- --test-threads 1 --include-ignored");
    tests.args(["--skip", "linux::"]).env("WINDOWS_PROGRAM", folder.join("connect-it.exe"));
    run(&mut tests)
}
