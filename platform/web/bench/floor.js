// The benchmark's floor: beside `screen.js` it uploads the rectangles that the real page did, at the same times, and
// does nothing else.
/* global cutScreen, uploadPixels, restScreen */

{
  const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  const pixels = new Uint8Array(width * height * 4).fill(0xee);
  const upload = ([x, y, columns, rows], time) => uploadPixels(pixels.subarray(0, columns * rows * 4), x, y, columns, time);
  const HALF_A_FRAME = 8;

  /** @param {number[]} board Its edges. */
  window.showFloor = (board) => {
    cutScreen(width, height, devicePixelRatio, Float32Array.from(board));
    upload([0, 0, width, height], -Infinity);
    restScreen(performance.now());
  };

  /**
   * Within a run it asks for every frame, as the real page did, so that its own can be late.
   * @param {{ time: number, run: number, rectangles: number[][] }[]} frames
   */
  window.playFloor = (frames) =>
    new Promise((done) => {
      let [start, run] = [undefined, undefined];
      const showFrame = (time) => {
        start ??= time - frames[0].time;
        if (frames[0].run === run && start + frames[0].time > time + HALF_A_FRAME) return requestAnimationFrame(showFrame);
        const frame = frames.shift();
        run = frame.run;
        frame.rectangles.forEach((rectangle) => upload(rectangle, time));
        if (frames.length === 0) return done();
        if (frames[0].run === run) return requestAnimationFrame(showFrame);
        restScreen(time);
        setTimeout(() => requestAnimationFrame(showFrame), start + frames[0].time - performance.now() - HALF_A_FRAME);
      };
      requestAnimationFrame(showFrame);
    });
}
