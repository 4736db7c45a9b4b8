// The benchmark watches a page through this: frames and their gaps, timers, uploads, sounds and memory.

// A block, so that its names do not meet the page's.
{
  const probe = (window.probe = { frames: 0, gaps: [], timers: 0, pixels: 0, sounds: 0, lags: [], uploads: [], timerWork: [] });
  const ask = requestAnimationFrame;
  const later = setTimeout;
  let running = null;
  let pressedAt = null;
  /** Counts the runs of frames, in which each is asked for by the one before. */
  let run = 0;

  /** Has `note` called with the arguments and the receiver, after each call of this method. */
  function after(type, name, note) {
    const method = type.prototype[name];
    type.prototype[name] = function (...all) {
      method.apply(this, all);
      note(all, this);
    };
  }

  window.lateFrames = () => probe.gaps.filter((gap) => gap > 25).length;
  /** For the floor page. */
  window.uploadedFrames = () => {
    const pixels = (length) => Math.round(parseFloat(length) * devicePixelRatio);
    const place = ([, , { style }, x, y, ...size]) => [x + pixels(style.left), y + pixels(style.top), ...size];
    // An image that lies across several canvases counts once.
    const distinct = (places) => [...new Map(places.map((place) => [String(place), place])).values()];
    const frames = Map.groupBy(probe.uploads, ([time]) => time);
    return Array.from(frames, ([time, uploads]) => ({ time, run: uploads[0][1], rectangles: distinct(uploads.map(place)) }));
  };
  window.pause = (time) => new Promise((done) => later(done, time));
  window.setTimeout = (callback, time) =>
    later(() => {
      const start = performance.now();
      probe.timers++;
      callback();
      probe.timerWork.push(performance.now() - start);
    }, time);
  window.requestAnimationFrame = (callback) => {
    const previous = running;
    return ask((time) => {
      probe.frames++;
      if (previous === null) run++;
      else probe.gaps.push(time - previous);
      running = time;
      callback(time);
      running = null;
    });
  };
  addEventListener("pointerdown", () => (pressedAt = probe.frames), true);

  after(CanvasRenderingContext2D, "putImageData", ([image, x, y], { canvas }) => {
    probe.uploads.push([running ?? performance.now(), run, canvas, x, y, image.width, image.height]);
    probe.drawn ??= performance.now();
    probe.pixels += image.width * image.height;
    if (pressedAt !== null) probe.lags.push(probe.frames - pressedAt);
    pressedAt = null;
  });
  after(AudioBufferSourceNode, "start", (_, source) => {
    probe.sounds++;
    probe.audio = source.context;
  });

  for (const name of ["instantiate", "instantiateStreaming"]) {
    const make = WebAssembly[name];
    WebAssembly[name] = async (...all) => {
      const made = await make(...all);
      probe.memory = made.instance.exports.memory;
      return made;
    };
  }
}
