// Web Audio. The program makes the samples and chooses their gains; this starts them, and lets the device sleep.

/** From the last input or the start of the last sound. */
const AUDIO_SLEEP_MILLISECONDS = 6000;
const AUDIO_FADE_CONSTANT_SECONDS = 0.01;
/** By then a fade is over. */
const AUDIO_FADE_MILLISECONDS = 80;
/** A sound that has waited longer for the device no longer belongs to the picture. */
const AUDIO_LATE_MILLISECONDS = 250;
/** A running device whose clock has not moved for so long is stuck. */
const AUDIO_STUCK_MILLISECONDS = 500;
/** From the first frame. The tree and the stills come sooner. */
const AUDIO_PREPARE_MILLISECONDS = 250;

/** @type {AudioContext | undefined} */
let audio;
/**
 * What the sounds since the last fade go through.
 * @type {GainNode | undefined}
 */
let audioOutput;
/**
 * Starts the latest sound that came while the device was waking.
 * @type {(() => void) | undefined}
 */
let waitingSound;
let audioSleepTimer = 0;
/**
 * What the running device's clock said when it was last seen to have moved, and when that was.
 * @type {{ reading: number, seenAt: number } | undefined}
 */
let audioClock;

/** @param {number} milliseconds */
function sleepAudioIn(milliseconds) {
  clearTimeout(audioSleepTimer);
  audioSleepTimer = setTimeout(() => audio?.suspend().catch(() => {}), milliseconds);
}

/** @returns {AudioContext | undefined} */
function openAudio() {
  try {
    // On an iPhone this kind of sound mixes with music and obeys the silent switch.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    const context = new AudioContext();
    context.onstatechange = () => {
      audioClock = undefined;
      if (context.state !== "running") return;
      waitingSound?.();
      waitingSound = undefined;
    };
    return context;
  } catch {
    // Without Web Audio the game is silent.
  }
}

/** Opening the device takes several frames' time, which is better spent before the first move than in it. */
function prepareAudio() {
  setTimeout(() => {
    if (audio) return;
    audio = openAudio();
    audio?.suspend().catch(() => {});
  }, AUDIO_PREPARE_MILLISECONDS);
}

/**
 * After a call or an alarm, Safari can say that the device runs while its clock stands still.
 * @param {AudioContext} context
 * @returns {boolean}
 */
function isAudioStuck(context) {
  if (context.state !== "running") return false;
  if (audioClock?.reading !== context.currentTime) audioClock = { reading: context.currentTime, seenAt: performance.now() };
  return performance.now() - audioClock.seenAt > AUDIO_STUCK_MILLISECONDS;
}

/** @param {AudioContext} context */
function restartAudio(context) {
  audioClock = undefined;
  // A new device is the surest cure, but starts only just after a tap.
  if (!hasRecentGesture()) {
    context.suspend().then(() => context.resume()).catch(() => {});
    return;
  }
  context.close().catch(() => {});
  audio = audioOutput = undefined;
}

function wakeAudio() {
  // A finger counts only once it has lifted. Before that, the browser would refuse with a warning.
  if (!hasHadGesture()) return;
  if (audio && isAudioStuck(audio)) restartAudio(audio);
  audio ??= openAudio();
  if (!audio) return;
  if (!audioOutput) {
    audioOutput = audio.createGain();
    audioOutput.connect(audio.destination);
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
  sleepAudioIn(AUDIO_SLEEP_MILLISECONDS);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} rate
 * @param {number} gain
 */
function playSound(samples, rate, gain) {
  wakeAudio();
  if (!audio || !audioOutput) return;
  const buffer = audio.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(samples, 0);
  const [context, output, asked] = [audio, audioOutput, performance.now()];
  const start = () => {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain })).connect(output);
    source.start();
  };
  if (audio.state === "running") return start();
  waitingSound = () => {
    if (performance.now() - asked < AUDIO_LATE_MILLISECONDS) start();
  };
}

function fadeOutAudio() {
  if (!audio || !audioOutput) return;
  audioOutput.gain.setTargetAtTime(0, audio.currentTime, AUDIO_FADE_CONSTANT_SECONDS);
  audioOutput = undefined;
  waitingSound = undefined;
  sleepAudioIn(AUDIO_FADE_MILLISECONDS);
}
