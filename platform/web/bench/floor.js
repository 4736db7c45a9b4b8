// The benchmark's floor: beside `screen.js` it uploads the rectangles that the real page did, at the same times, and
// does nothing else.
/* global cutScreen, uploadPixels, restScreen */

{
  const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  const pixels = new Uint8Array(width * height * 4).fill(0xee);
  const upload = ([x, y, columns, rows], time) => uploadPixels(pixels.subarray(0, columns * rows * 4), x, y, columns, time);
  /** A longer wait is slept through, as the real page would. */
  const LONGEST_FRAME = 25;

  /** @param {number[]} board Its edges. */
  window.showFloor = (board) => {
    cutScreen(width, height, devicePixelRatio, Float32Array.from(board));
    upload([0, 0, width, height], -Infinity);
    restScreen(performance.now());
  };

  /** @param {{ time: number, rectangles: number[][] }[]} frames */
  window.playFloor = (frames) =>
    new Promise((done) => {
      let start;
      const showFrame = (time) => {
        const frame = frames.shift();
        start ??= time - frame.time;
        frame.rectangles.forEach((rectangle) => upload(rectangle, time));
        if (frames.length === 0) return done();
        const wait = start + frames[0].time - time;
        if (wait < LONGEST_FRAME) return requestAnimationFrame(showFrame);
        restScreen(time);
        setTimeout(() => requestAnimationFrame(showFrame), wait - LONGEST_FRAME / 2);
      };
      requestAnimationFrame(showFrame);
    });
}
