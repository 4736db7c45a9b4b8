//! The Windows program under Wine. `cargo xtask wine` builds it, and names it in `WINDOWS_PROGRAM`.

use crate::root;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub fn prefix() -> PathBuf {
    root().join("target/wine")
}

/// One of Wine's programs, in the tests' own prefix.
pub fn tool(name: &str) -> Command {
    let mut command = Command::new(name);
    // Without the last two, a new prefix offers to download .NET and a browser engine.
    command
        .env("WINEPREFIX", prefix())
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "winemenubuilder.exe,mscoree,mshtml=");
    command
}

pub fn program() -> Option<Command> {
    let mut command = tool("wine");
    command.arg(std::env::var_os("WINDOWS_PROGRAM")?);
    Some(command)
}

/// Ends all that runs in the prefix. It is tied to the display that it was started on.
pub fn end_all() {
    for flag in ["-k", "-w"] {
        let _ = tool("wineserver").arg(flag).stderr(Stdio::null()).status();
    }
}
