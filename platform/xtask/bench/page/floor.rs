//! The floor: a page that only uploads what ours has, and so costs only what the browser makes of that.

use super::Page;
use connect_it::Rect;
use connect_it_kit::server::Server;
use serde_json::Value;
use tempfile::TempDir;

const HEAD: &str = "<!doctype html><meta name=viewport content='width=device-width'>\
    <style>#screen { position: fixed; inset: 0 } canvas { position: absolute }</style><div id=screen></div>";
const SCREEN: &str = include_str!("../../../web/page/screen.js");
const FLOOR: &str = include_str!("../../../web/bench/floor.js");

pub struct Floor {
    server: Server,
    _folder: TempDir,
}

impl Floor {
    pub fn serve() -> Floor {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("index.html"), format!("{HEAD}<script>{SCREEN}{FLOOR}</script>")).unwrap();
        Floor { server: Server::local(folder.path()), _folder: folder }
    }

    /// Like `Page::play`, for the `frames` that the probe has noted on a page with this `board`.
    pub fn play<const N: usize>(
        &self,
        page: &Page,
        board: Rect,
        frames: &Value,
        meter: fn(&Page) -> [f64; N],
    ) -> [f64; N] {
        page.browser.go(&format!("{}?isolated", self.server.url()));
        let edges = [board.x, board.y, board.x + board.width, board.y + board.height];
        page.browser.run(&format!("window.recorded = {frames}; showFloor({edges:?})"));
        page.rest();
        let before = meter(page);
        page.browser.run("return playFloor(recorded)");
        page.rest();
        let after = meter(page);
        std::array::from_fn(|index| after[index] - before[index])
    }
}
