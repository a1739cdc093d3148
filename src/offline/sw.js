// Keeps a whole release for use offline. An open page keeps the release that it loaded, and the next visit gets the new one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** The scope is in the name, so that copies under other paths of the site keep their own caches. */
const PREFIX = `nonet ${scope} `;
const CACHE = PREFIX + RELEASE;

/** Fails, and so changes nothing, unless every file arrives and the page belongs with them. */
async function install() {
  const response = await fetch(scope, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(RELEASE)) throw new Error("The page is from another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // From here the theme's script takes no time to fetch, so the first paint may wait for it.
  await cache.put(scope, new Response(html.replace(/(theme\.js") async/, "$1"), response));
  await worker.skipWaiting();
}

/** Older releases go once the only page open is one of this release. */
async function tidy() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  // Caches are listed in the order of their making, and a later one may be a release that is still arriving.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** @param {Request} request @param {string} path */
async function respond(request, path) {
  const isPage = path === "" || path === "index.html";
  const own = await caches.match(isPage ? scope : request, { cacheName: CACHE, ignoreVary: true });
  // An asset's address names its release, so whichever cache has it has the right file.
  return own ?? (isPage ? undefined : await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.data.includes(RELEASE) && event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const path = url.split(/[?#]/)[0].replace(scope, "");
  if (method === "GET" && /^(index\.html|assets\/[\da-f]{12}\/.*)?$/.test(path)) event.respondWith(respond(event.request, path));
});
