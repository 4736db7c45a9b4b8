//! The page in real browsers. `cargo xtask test` builds it first, into `target/page` and `target/site`.

mod accessibility;
mod engines;
mod keyboards;
mod names;
mod phone;
mod storage;

use connect_it::{Event, Viewport};
use connect_it_kit::browser::Browser;
use connect_it_kit::process::eventually;
use connect_it_kit::{Player, root};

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
