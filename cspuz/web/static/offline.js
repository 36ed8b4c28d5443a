// The site's service worker: it keeps every file, so that the page works with no network.
// `cspuz site` puts `self.SITE` before this text.

const worker = /** @type {any} */ (self);
const { version, files } = /** @type {{version: string, files: string[]}} */ (worker.SITE);
// Several sites may share a host, and so its caches.
const family = `cspuz ${worker.registration.scope} `;
const current = family + version;

async function keepFiles() {
  const cache = await caches.open(current);
  await cache.addAll(["./", ...files].map((name) => new Request(name, { cache: "no-cache" })));
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function keptOrFetched(request) {
  const kept = await caches.match(request, { cacheName: current, ignoreSearch: true, ignoreVary: true });
  // A host may redirect index.html to its folder, and a browser refuses to open a redirected copy.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (/** @type {any} */ event) =>
  event.respondWith(keptOrFetched(event.request)),
);
