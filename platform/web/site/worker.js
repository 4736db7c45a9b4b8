// The service worker: the newest files while there is a network, and the last ones seen while there is none.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host share the caches. */
const CACHE = `connect-it ${worker.registration.scope}`;
const FILES = ["./", "manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"];
/** How long a slow network may hold up a start. Its answer is still kept for the next. */
const PATIENCE_MILLISECONDS = 1500;

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function refresh(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  await (await caches.open(CACHE)).put(address, response.clone());
  return response;
}

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (!FILES.some((file) => new URL(file, worker.registration.scope).href === address)) return;

  const fresh = refresh(address);
  const kept = async () => (await caches.match(address, { cacheName: CACHE })) ?? fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)).then(kept);
  event.respondWith(Promise.race([fresh.catch(kept), slow]));
  event.waitUntil(fresh.catch(() => {}));
});
