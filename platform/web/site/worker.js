// The service worker: the newest files while there is a network, and the last ones seen while there is none.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host share the caches. */
const CACHE = `connect-it ${worker.registration.scope}`;
const FILES = ["./", "manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"];
const ADDRESSES = FILES.map((file) => new URL(file, worker.registration.scope).href);
/** How long a slow network may hold up a start. Its answer is still kept for the next. */
const PATIENCE_MILLISECONDS = 1500;

/**
 * A host's maintenance page or a network's sign-in page comes with the status of a good answer.
 * @param {string} address
 * @param {Response} response
 * @returns {Promise<boolean>}
 */
async function isOurs(address, response) {
  if (!response.ok) return false;
  if (address !== worker.registration.scope) return !response.headers.get("Content-Type")?.includes("html");
  const page = await response.clone().text();
  return page.includes('id="program"') && page.includes("</html>");
}

/**
 * Rejects unless the network gives the file itself.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!(await isOurs(address, response))) throw new Error(`${address} is not the game's file`);
  // Made anew, since a browser opens no page from an answer that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/**
 * @param {string} address
 * @param {Response} response
 * @returns {Promise<void>}
 */
async function keep(address, response) {
  await (await caches.open(CACHE)).put(address, response);
}

worker.addEventListener("install", (event) => {
  const kept = ADDRESSES.map(async (address) => keep(address, await download(address)));
  event.waitUntil(Promise.all(kept).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (!ADDRESSES.includes(address)) return;

  const fresh = download(address);
  // Apart from the answer, so that a full cache costs only the keeping.
  event.waitUntil(fresh.then((response) => keep(address, response.clone())).catch(() => {}));
  const kept = async () => (await caches.match(address, { cacheName: CACHE }).catch(() => undefined)) ?? fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)).then(kept);
  // With neither, the host's own answer is the best explanation.
  event.respondWith(Promise.race([fresh.catch(kept), slow]).catch(() => fetch(event.request)));
});
