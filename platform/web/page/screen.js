// The picture, cut into parts. Without a GPU a browser copies every 2D canvas that is on show for each frame, changed or
// not. So a part that has been quiet for a while hides its canvas, and shows a still of it instead.

/** In CSS pixels: how far effects reach past the board, and the least size of a part beside it. */
const BOARD_MARGIN = 14;
const PART_SIDE = 56;
const MOST_STRIPS = 4;
const LARGEST_STEP = 16;
/** What changes with every move stays live from one to the next. */
const QUIET_MILLISECONDS = 3000;
/** Stills are made between frames, and not while a window is being dragged to its size. */
const STILL_DELAY_MILLISECONDS = 120;
const MOST_IMAGES = 1000;

/** @typedef {[start: number, end: number]} Extent In device pixels. */
/**
 * @typedef {object} Part
 * @property {Extent} columns
 * @property {Extent} rows
 * @property {CanvasRenderingContext2D} live It always has the right pixels.
 * @property {HTMLCanvasElement} still It lies below, and may be out of date while `live` shows.
 * @property {number} changedAt
 * @property {boolean} staysLive
 */

const screenElement = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** @type {Part[]} */
let parts = [];
let stillTimer = 0;
/** @type {{ buffer?: ArrayBuffer, byteOffset?: number, bySize: Map<number, ImageData> }} */
let images = { bySize: new Map() };

/** @returns {number} The device's pixels to a CSS pixel. */
function pixelRatio() {
  // An iPhone's page zoom narrows the page and scales it up, and leaves its ratio as it was. A pinch cancels out here.
  const shown = visualViewport ? visualViewport.width * visualViewport.scale : 0;
  const zoom = shown / document.documentElement.clientWidth;
  // Widths are rounded, and a hidden page has none.
  return zoom > 0 && Math.abs(zoom - 1) > 0.02 && zoom < Infinity ? devicePixelRatio * zoom : devicePixelRatio;
}

/**
 * @param {Extent} columns
 * @param {Extent} rows
 * @param {number} scale
 * @param {boolean} staysLive
 */
function addPart(columns, rows, scale, staysLive) {
  const [width, height] = [columns[1] - columns[0], rows[1] - rows[0]];
  if (width === 0 || height === 0) return;
  const [still, canvas] = [document.createElement("canvas"), document.createElement("canvas")];
  Object.assign(canvas, { width, height });
  const place = { left: columns[0], top: rows[0], width, height };
  const style = Object.entries(place).map(([name, pixels]) => `${name}:${pixels / scale}px`);
  still.style.cssText = canvas.style.cssText = style.join(";");
  still.hidden = true;
  canvas.addEventListener("contextrestored", () => screenElement.dispatchEvent(new Event("contextrestored")));
  screenElement.append(still, canvas);
  // An opaque canvas spares the compositor its blending.
  const live = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  parts.push({ columns, rows, live, still, changedAt: -Infinity, staysLive });
}

/**
 * Starts again with blank parts: one for the board, and strips around it.
 * @param {number} width In device pixels.
 * @param {number} height
 * @param {number} scale
 * @param {Float32Array} board Its left, top, right and bottom in CSS pixels; empty if there is none.
 */
function cutScreen(width, height, scale, board) {
  // Safari has a limit for all canvases together, and counts dropped ones until they are collected.
  for (const canvas of screenElement.querySelectorAll("canvas")) canvas.width = 0;
  screenElement.replaceChildren();
  parts = [];

  // A cut that is not between whole CSS pixels as well as whole device pixels would blur the parts, or show as a seam.
  const steps = Array.from({ length: LARGEST_STEP }, (_, index) => (index + 1) * scale);
  const step = steps.find((pixels) => Math.abs(pixels - Math.round(pixels)) < 1e-4);
  if (!step || board.length === 0) return addPart([0, width], [0, height], scale, true);
  const snap = (/** @type {number} */ pixels) => Math.round(pixels / step) * Math.round(step);
  const side = PART_SIDE * scale;
  /** @type {(from: number, to: number, length: number) => Extent} */
  const around = (from, to, length) => {
    /** @type {(pixels: number) => number} */
    const cut = (pixels) => (pixels < side ? 0 : pixels > length - side ? length : snap(pixels));
    return [cut((from - BOARD_MARGIN) * scale), cut((to + BOARD_MARGIN) * scale)];
  };
  /** @type {(columns: Extent, rows: Extent) => void} */
  const addStrips = (columns, [top, bottom]) => {
    const count = Math.max(1, Math.min(MOST_STRIPS, Math.floor((bottom - top) / side)));
    const edge = (/** @type {number} */ index) => (index < count ? top + snap(((bottom - top) * index) / count) : bottom);
    for (let index = 0; index < count; index++) addPart(columns, [edge(index), edge(index + 1)], scale, false);
  };

  const [columns, rows] = [around(board[0], board[2], width), around(board[1], board[3], height)];
  addPart(columns, rows, scale, true);
  addStrips([0, columns[0]], [0, height]);
  addStrips([columns[1], width], [0, height]);
  addStrips(columns, [0, rows[0]]);
  addStrips(columns, [rows[1], height]);
}

/**
 * A view of these pixels. Patches come at one place in WebAssembly's memory and in few sizes, so views are kept.
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {number} width
 * @param {number} height
 * @returns {ImageData}
 */
function imageOver({ buffer, byteOffset, length }, width, height) {
  // When that memory grows it gets another buffer, and the old one is emptied.
  if (images.buffer !== buffer || images.byteOffset !== byteOffset || images.bySize.size > MOST_IMAGES) {
    images = { buffer, byteOffset, bySize: new Map() };
  }
  const size = (width << 16) | height;
  const image = images.bySize.get(size) ?? new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width);
  images.bySize.set(size, image);
  return image;
}

/**
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} time
 */
function uploadPixels(pixels, x, y, width, time) {
  const height = pixels.length / 4 / width;
  const image = imageOver(pixels, width, height);
  const right = x + width;
  const bottom = y + height;
  for (const part of parts) {
    const { columns, rows, live } = part;
    if (right <= columns[0] || x >= columns[1] || bottom <= rows[0] || y >= rows[1]) continue;
    live.putImageData(image, x - columns[0], y - rows[0]);
    if (!part.staysLive) live.canvas.hidden = false;
    part.changedAt = time;
  }
}

/** @param {Part} part */
async function showStill(part) {
  const { live, still, changedAt } = part;
  const bitmap = await createImageBitmap(live.canvas);
  if (part.changedAt !== changedAt || !still.isConnected) return bitmap.close();
  Object.assign(still, { width: bitmap.width, height: bitmap.height });
  const renderer = /** @type {ImageBitmapRenderingContext} */ (still.getContext("bitmaprenderer", { alpha: false }));
  renderer.transferFromImageBitmap(bitmap);
  still.hidden = false;
  live.canvas.hidden = true;
}

/**
 * For when nothing moves.
 * @param {number} time
 */
function restScreen(time) {
  /** @type {(part: Part) => boolean} */
  const isDue = (part) => !part.staysLive && !part.live.canvas.hidden && time - part.changedAt > QUIET_MILLISECONDS;
  clearTimeout(stillTimer);
  if (!parts.some(isDue)) return;
  // A part of which the browser makes no still stays live.
  const showStills = () => parts.filter(isDue).forEach((part) => showStill(part).catch(() => {}));
  stillTimer = setTimeout(showStills, STILL_DELAY_MILLISECONDS);
}
