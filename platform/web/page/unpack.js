// Gets the program out of the page. `platform/xtask/src/program` has packed it.

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
  // It is several times as fast, but browsers from before 2025 lack it.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} gzipped
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function inflate(gzipped) {
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  writer.write(gzipped);
  writer.close();
  // Gzip ends with the size of what it holds.
  const bytes = new Uint8Array(new DataView(gzipped.buffer).getUint32(gzipped.length - 4, true));
  const reader = stream.readable.getReader();
  for (let at = 0; at < bytes.length; ) {
    const piece = /** @type {Uint8Array} */ ((await reader.read()).value);
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/**
 * Undoes `deal` of the bundler, for some thousand bytes: the browser optimises a function that is called often sooner
 * than one long loop.
 * @param {Uint8Array} packed It begins with each opcode's stream.
 * @param {Int32Array} next Where each stream goes on in it.
 * @param {Uint8Array} code What is to be filled.
 * @param {number} at From where.
 * @returns {number} Up to where it has been.
 */
function gatherSome(packed, next, code, at) {
  const offsets = 1;
  const end = Math.min(at + 4096, code.length);
  let instruction = next[0];
  while (at < end) {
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
  next[0] = instruction;
  return at;
}

/**
 * Undoes `split` of the bundler.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Uint8Array<ArrayBuffer>}
 */
function joinParts(packed) {
  const lengths = new Uint32Array(packed.buffer, 256, 10);
  const starts = new Int32Array(lengths.length);
  starts[0] = lengths.byteOffset + lengths.byteLength;
  for (let part = 1; part < starts.length; part++) starts[part] = starts[part - 1] + lengths[part - 1];
  // The code is as long as its streams, so all else is in its place already.
  const program = packed.slice(starts[0]);
  const code = program.subarray(starts[1] - starts[0], starts[9] - starts[0]);
  const next = starts.subarray(1);
  for (let at = 0; at < code.length; ) at = gatherSome(packed, next, code, at);
  return program;
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function unpackProgram() {
  const text = templateText("program");
  document.getElementById("program")?.remove();
  return joinParts(await inflate(fromBase64(text)));
}
