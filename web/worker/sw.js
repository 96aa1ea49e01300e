// Keeps one whole release for playing offline. The build writes the release's name into this file,
// which is how a browser learns of a new one. A page holds all that it needs once it has started, so
// replacing the cache under it never disturbs a run.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Caches belong to the host, and other copies of the game may be on it.
const family = `lcd-snake ${scope} `;
const ours = family + RELEASE;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(ours);
  // The program's name changes with its contents, so the copy just downloaded will do.
  await cache.addAll([PROGRAM, ...FILES.map((file) => new Request(file, { cache: "reload" }))]);
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(RELEASE)) throw new Error("The host is still serving another release's page.");
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== ours);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: ours, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
