//! The least that the browser takes for the same work: a page without the program.

use std::path::Path;

/// Like the real page it fills a canvas, and then asks for frames from a touch until some time after the release.
const PAGE: &str = r#"<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<h1 hidden></h1>
<canvas style="position: fixed; inset: 0; width: 100%; height: 100%; touch-action: none"></canvas>
<script>
  const options = new URLSearchParams(location.hash.slice(1)), canvas = document.querySelector('canvas');
  Object.assign(canvas, { width: 1170, height: 2532 });
  const context = canvas.getContext('2d', { alpha: false }), strip = new ImageData(1170, 112), pixel = new ImageData(1, 1);
  for (let y = 0; y < canvas.height; y += strip.height) context.putImageData(strip, 0, y);
  let end = 0, asked = false;
  const frame = () => {
    if (options.has('pixel')) context.putImageData(pixel, 0, 0);
    asked = performance.now() < end && requestAnimationFrame(frame);
  };
  onpointerdown = () => { end = Infinity; asked ||= requestAnimationFrame(frame); };
  onpointerup = () => end = performance.now() + Number(options.get('after'));
</script>"#;

pub fn write(folder: &Path) {
    std::fs::write(folder.join("index.html"), PAGE).unwrap();
}

/// The fragment that makes it go on for this long `after` a release, changing one pixel a frame or none.
pub fn link(after: f64, pixel: bool) -> String {
    format!("after={after}{}", if pixel { "&pixel" } else { "" })
}
