// What the program asks of the browser where JavaScript is safer or much shorter than web-sys.

/** @returns {boolean} */
function isFirefox() {
  return navigator.userAgent.includes("Gecko/");
}

/**
 * @param {string} id
 * @returns {string}
 */
function templateText(id) {
  return /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content.textContent;
}

/**
 * The glue hands a string over a character at a time, which takes long for a save of years.
 * @param {string | null} text
 * @returns {Uint8Array | null}
 */
function utf8Of(text) {
  return text === null ? null : new TextEncoder().encode(text);
}

/** @returns {Uint8Array | null} */
function readLicences() {
  return utf8Of(templateText("licences"));
}

/**
 * @param {string} key
 * @returns {Uint8Array | null}
 */
function readItem(key) {
  return utf8Of(localStorage.getItem(key));
}

/**
 * @param {string} text
 * @param {() => void} copied
 */
async function copyText(text, copied) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served over plain HTTP, as on a home network, has no clipboard.
    prompt(words("copy_prompt"), text);
    return;
  }
  copied();
}

/**
 * @param {string} text
 * @param {() => void} copied
 */
async function shareText(text, copied) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // The player has cancelled, or has tapped again while the sheet was coming.
    const isNoFault = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isNoFault) await copyText(text, copied);
  }
}

/** A browser refuses the clipboard sooner than this, and a player who is asked takes longer. */
const QUICKEST_ANSWER_MILLISECONDS = 250;

/** @param {(text: string) => void} pasted */
async function pasteText(pasted) {
  const asked = performance.now();
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    // Declining the browser's Paste offer gives the same error as a page that may not read the clipboard.
    if (performance.now() - asked > QUICKEST_ANSWER_MILLISECONDS) return;
    text = prompt(words("paste_prompt"));
  }
  if (text !== null) pasted(text);
}

/**
 * @param {string} name
 * @param {string} contents
 */
function downloadFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {number} mostBytes
 * @param {(contents: Uint8Array) => void} chosen
 */
function chooseFile(mostBytes, chosen) {
  document.getElementById("file")?.remove();
  const input = Object.assign(document.createElement("input"), { id: "file", type: "file", hidden: true });
  input.onchange = async () => {
    input.remove();
    const file = input.files?.[0];
    if (file) chosen(new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
  };
  // Safari forgets a chooser that is not in the page.
  document.body.appendChild(input).click();
}

/** @returns {boolean} Whether the browser credits a recent gesture. To Safari a swipe or a drag is none. */
function hasRecentGesture() {
  return navigator.userActivation?.isActive !== false;
}

/** @returns {boolean} */
function hasHadGesture() {
  return navigator.userActivation?.hasBeenActive !== false;
}

/** @returns {boolean} Firefox on Android has the function and says that it has worked, but does nothing. */
function canVibrate() {
  return "vibrate" in navigator && !isFirefox();
}

/** Against being cleared when the device is short of room. Firefox would ask the player; the others decide silently. */
function askToKeepStorage() {
  if (!isFirefox()) navigator.storage?.persist?.().catch(() => {});
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/** @param {boolean} isWanted */
function keepScreenOn(isWanted) {
  wakeLock?.then((lock) => lock?.release());
  // A browser that saves power refuses, and one on plain HTTP has no such lock.
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}
