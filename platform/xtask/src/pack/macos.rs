//! The macOS program, as an application with its icon.

use crate::tools::{command, run};
use anyhow::{Result, ensure};
use connect_it_kit::Picture;
use std::fs;
use std::path::Path;

pub const BUNDLE: &str = "Connect-it.app";
const PROGRAM: &str = "Contents/MacOS/connect-it";
/// The first for Apple silicon.
const OLDEST_SYSTEM: &str = "11.0";
/// The kinds of picture in an icon file, and their sides.
const ICONS: [(&str, u32); 4] = [("ic11", 32), ("ic07", 128), ("ic08", 256), ("ic10", 1024)];

fn information(version: &str) -> String {
    let facts = [
        ("CFBundleName", "Connect-it!"),
        ("CFBundleIdentifier", "app.connect-it"),
        ("CFBundleExecutable", "connect-it"),
        ("CFBundleIconFile", "connect-it.icns"),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleVersion", version),
        ("CFBundleShortVersionString", version),
        ("LSMinimumSystemVersion", OLDEST_SYSTEM),
        ("LSApplicationCategoryType", "public.app-category.puzzle-games"),
    ];
    let facts = facts.map(|(key, value)| format!("<key>{key}</key><string>{value}</string>\n")).concat();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n{facts}\
         <key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n"
    )
}

/// With the margin and the round corners that a Mac's icons bring along.
fn rounded_icon(side: u32) -> Vec<u8> {
    let mut rgba = connect_it::icon(side);
    let (middle, half_side, radius) = (side as f32 / 2.0, side as f32 * 0.402, side as f32 * 0.181);
    for (index, pixel) in (0..).zip(rgba.chunks_exact_mut(4)) {
        let into_corner = |at: u32| ((at as f32 + 0.5 - middle).abs() - (half_side - radius)).max(0.0);
        let inside = radius - into_corner(index % side).hypot(into_corner(index / side));
        pixel[3] = ((inside + 0.5).clamp(0.0, 1.0) * 255.0) as u8;
    }
    Picture { width: side, height: side, rgba }.to_png()
}

/// The file and each picture in it are a kind, a length that counts these two as well, and the contents.
fn icon_file() -> Vec<u8> {
    let block =
        |kind: &str, contents: &[u8]| [kind.as_bytes(), &(contents.len() as u32 + 8).to_be_bytes(), contents].concat();
    block("icns", &ICONS.map(|(kind, side)| block(kind, &rounded_icon(side))).concat())
}

pub fn lay_out(program: &Path, version: &str, folder: &Path) -> Result<()> {
    let bundle = folder.join(BUNDLE);
    for part in ["Contents/MacOS", "Contents/Resources"] {
        fs::create_dir_all(bundle.join(part))?;
    }
    fs::copy(program, bundle.join(PROGRAM))?;
    fs::write(bundle.join("Contents/Info.plist"), information(version))?;
    fs::write(bundle.join("Contents/Resources/connect-it.icns"), icon_file())?;
    // For the command line.
    run(command(&format!("ln -s {BUNDLE}/{PROGRAM} connect-it")).current_dir(folder))
}

/// It needs a Mac. Without a signature, even this one of nobody's, macOS calls a downloaded application damaged.
pub fn seal(folder: &Path) -> Result<()> {
    let bundle = folder.join(BUNDLE);
    let symbols = String::from_utf8(command("nm -m").arg(bundle.join(PROGRAM)).output()?.stdout)?;
    ensure!(symbols.contains("(from CoreAudio)"), "nm does not list the program's symbols");
    let is_needed = |line: &str| line.contains("ProcessTap (from") && !line.contains("weak");
    ensure!(!symbols.lines().any(is_needed), "the program needs macOS 14.2, but says {OLDEST_SYSTEM}");
    run(command("codesign --force --sign -").arg(&bundle))?;
    run(command("codesign --verify --strict").arg(&bundle))
}
