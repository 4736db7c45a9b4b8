// Gets the program out of the page. `platform/xtask/src/program` has packed it.

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/**
 * Undoes `deal` of the bundler.
 * @param {Uint8Array} packed It begins with each opcode's stream.
 * @param {Int32Array} next Where each stream begins in it.
 * @param {Uint8Array} code What is to be filled.
 */
function gatherCode(packed, next, code) {
  const offsets = 1;
  let instruction = next[0];
  for (let at = 0; at < code.length; ) {
    const opcode = packed[instruction++];
    const stream = packed[opcode];
    code[at++] = opcode;
    if (stream === 0) continue;
    if (stream === offsets) code[at++] = packed[instruction++];
    let from = next[stream];
    do code[at++] = packed[from];
    while (packed[from++] >= 0x80);
    next[stream] = from;
  }
}

/**
 * Undoes `split` of the bundler.
 * @param {ArrayBuffer} buffer
 * @returns {Uint8Array<ArrayBuffer>}
 */
function joinParts(buffer) {
  const packed = new Uint8Array(buffer);
  const lengths = new Uint32Array(buffer, 256, 10);
  const starts = new Int32Array(lengths.length);
  starts[0] = lengths.byteOffset + lengths.byteLength;
  for (let part = 1; part < starts.length; part++) starts[part] = starts[part - 1] + lengths[part - 1];
  // The code is as long as its streams, so all else is in its place already.
  const program = packed.slice(starts[0]);
  gatherCode(packed, starts.subarray(1), program.subarray(starts[1] - starts[0], starts[9] - starts[0]));
  return program;
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function unpackProgram() {
  const element = /** @type {HTMLElement} */ (document.getElementById("program"));
  const gzipped = fromBase64(element.textContent);
  element.remove();
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  writer.write(gzipped);
  writer.close();
  return joinParts(await new Response(stream.readable).arrayBuffer());
}
