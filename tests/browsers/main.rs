//! The page in real browsers. `cargo xtask test` builds it first, into `target/page` and `target/site`.

mod accessibility;
mod climb;
mod customise;
mod engines;
mod keyboards;
mod names;
mod phone;
mod profile;
mod scrolling;
mod sound;
mod storage;

use connect_it::{Event, Viewport};
use connect_it_kit::browser::Browser;
use connect_it_kit::process::eventually;
use connect_it_kit::{Picture, Player, root};
use serde_json::json;
use std::path::Path;

/// The single file, with this link after its `#`.
fn page(link: &str) -> String {
    let path = root().join("target/page/index.html");
    assert!(path.exists(), "the page is not built; run `cargo xtask test`");
    format!("file://{}{}{link}", path.display(), if link.is_empty() { "" } else { "#" })
}

/// Waits until the canvas is what `twin` draws natively at the same size and time of day.
#[track_caller]
fn expect_same_frame(browser: &Browser, twin: &mut Player, name: &str) {
    eventually(|| {
        let canvas = browser.canvas();
        twin.epoch = browser.text("Date.now()").parse::<i64>().unwrap() - twin.now as i64;
        twin.send(Event::Resize(Viewport::new(
            canvas.width,
            canvas.height,
            browser.text("devicePixelRatio").parse().unwrap(),
        )));
        canvas.compare(&twin.screen, name)
    });
}

/// Waits until a screenshot shows `drawn`. The last row and column may be partly outside the page.
#[track_caller]
fn expect_shown(browser: &Browser, drawn: &Picture, name: &str) {
    let inner = |picture: &Picture| picture.cropped(drawn.width - 1, drawn.height - 1);
    eventually(|| inner(&browser.screenshot()).compare(&inner(drawn), name));
}

/// Presses Import in the settings, and answers the file chooser. Chromium only.
fn choose_file(browser: &Browser, file: &Path) {
    browser.devtools("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    browser.tap(&["Import"]);
    let input = browser.devtools("Runtime.evaluate", json!({ "expression": "document.getElementById('file')" }));
    browser.devtools("DOM.setFileInputFiles", json!({ "files": [file], "objectId": input["result"]["objectId"] }));
}
