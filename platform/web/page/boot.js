// Starts the program.

/** For installing and playing offline, in the site build. */
function joinSite() {
  if (!document.querySelector("[data-site]") || !location.protocol.startsWith("http")) return;
  for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icon-180.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Without one, as over plain HTTP or in a private window, the game still plays online.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

async function boot() {
  if (!document.createElement("canvas").getContext("2d")) return showProblem("too_old");
  try {
    await wasm_bindgen({ module_or_path: await unpackProgram() });
  } catch {
    showProblem("too_old");
    return;
  }
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showProblem("crashed");
  });
  try {
    wasm_bindgen.start();
  } catch (error) {
    showProblem(error instanceof WebAssembly.RuntimeError ? "crashed" : "too_old");
  }
  joinSite();
}

boot();
