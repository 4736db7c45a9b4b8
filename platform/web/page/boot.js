// Unpacks and starts the program.

const CRASHED =
  "Connect-it! has stopped because of an error of its own. Your games were saved at the last move. " +
  "Reload the page to go on.";

/** For installing and playing offline, in the site build. */
function joinSite() {
  if (!document.querySelector("[data-site]") || !location.protocol.startsWith("http")) return;
  for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icon-180.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Without one, as over plain HTTP or in a private window, the game still plays online.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

/** @returns {Response} */
function unpackProgram() {
  const element = /** @type {HTMLElement} */ (document.getElementById("program"));
  const text = atob(element.textContent);
  element.remove();
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  writer.write(packed);
  writer.close();
  return new Response(stream.readable, { headers: { "Content-Type": "application/wasm" } });
}

async function boot() {
  try {
    await wasm_bindgen({ module_or_path: unpackProgram() });
  } catch {
    showProblem(TOO_OLD);
    return;
  }
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showProblem(CRASHED);
  });
  try {
    wasm_bindgen.start();
  } catch (error) {
    showProblem(error instanceof WebAssembly.RuntimeError ? CRASHED : TOO_OLD);
  }
  joinSite();
}

boot();
