//! The page in real browsers. `cargo xtask test` builds it first, into `target/page` and `target/site`.

mod accessibility;
mod climb;
mod customise;
mod dates;
mod engines;
mod handover;
mod keyboards;
mod languages;
mod names;
mod phone;
mod picture;
mod profile;
mod puzzles;
mod quirks;
mod replay;
mod scrolling;
mod sound;
mod storage;

use connect_it::{Event, Viewport};
use connect_it_kit::browser::Browser;
use connect_it_kit::process::eventually;
use connect_it_kit::{Player, root};
use serde_json::json;
use std::path::Path;

/// The single file, with this link after its `#`.
fn page(link: &str) -> String {
    let path = root().join("target/page/index.html");
    assert!(path.exists(), "the page is not built; run `cargo xtask test`");
    format!("file://{}{}{link}", path.display(), if link.is_empty() { "" } else { "#" })
}

/// Whether a screenshot is what `twin` draws natively at the same size and time of day.
fn compare_frames(browser: &Browser, twin: &mut Player, name: &str) -> Result<(), String> {
    let facts = "const { width, height } = document.getElementById('app').getBoundingClientRect();
        return [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio), devicePixelRatio, Date.now()]";
    let (width, height, ratio, date): (u32, u32, f32, i64) = serde_json::from_value(browser.run(facts)).unwrap();
    twin.epoch = date - twin.now as i64;
    twin.send(Event::Resize(Viewport::new(width, height, ratio)));
    // The last row and column may be partly outside the page.
    browser.screenshot().cropped(width - 1, height - 1).compare(&twin.screen.cropped(width - 1, height - 1), name)
}

#[track_caller]
fn expect_same_frame(browser: &Browser, twin: &mut Player, name: &str) {
    eventually(|| compare_frames(browser, twin, name));
}

/// Presses Import in the settings, and answers the file chooser. Chromium only.
fn choose_file(browser: &Browser, file: &Path) {
    browser.devtools("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    browser.tap(&["Import"]);
    let input = browser.devtools("Runtime.evaluate", json!({ "expression": "document.getElementById('file')" }));
    browser.devtools("DOM.setFileInputFiles", json!({ "files": [file], "objectId": input["result"]["objectId"] }));
}
