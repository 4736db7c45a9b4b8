// Unpacks and starts the program.

/** For installing and playing offline, in the site build. */
function joinSite() {
  if (!document.querySelector("[data-site]") || !location.protocol.startsWith("http")) return;
  for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icon-180.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Without one, as over plain HTTP or in a private window, the game still plays online.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

/**
 * Undoes `base85` of the bundler.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase85(text) {
  const bytes = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let group = 0; group * 5 < text.length; group++) {
    let number = 0;
    for (let at = group * 5; at < group * 5 + 5; at++) {
      // The highest digit fills a short last group, so that the bytes that it does have come out right.
      const code = at < text.length ? text.charCodeAt(at) : 121;
      number = (Math.imul(number, 85) + (code === 126 ? 60 : code) - 37) | 0;
    }
    bytes.setInt32(group * 4, number);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((text.length * 4) / 5));
}

/** @returns {Response} */
function unpackProgram() {
  const element = /** @type {HTMLElement} */ (document.getElementById("program"));
  const packed = fromBase85(element.textContent);
  element.remove();
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  writer.write(packed);
  writer.close();
  return new Response(stream.readable, { headers: { "Content-Type": "application/wasm" } });
}

async function boot() {
  if (!document.createElement("canvas").getContext("2d")) return showProblem(WORDS.too_old);
  try {
    await wasm_bindgen({ module_or_path: unpackProgram() });
  } catch {
    showProblem(WORDS.too_old);
    return;
  }
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showProblem(WORDS.crashed);
  });
  try {
    wasm_bindgen.start();
  } catch (error) {
    showProblem(error instanceof WebAssembly.RuntimeError ? WORDS.crashed : WORDS.too_old);
  }
  joinSite();
}

boot();
