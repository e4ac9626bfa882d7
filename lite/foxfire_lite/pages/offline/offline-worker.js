// The service worker. It keeps one whole release of the plain pages, and answers from that before the network.
// Registered with `?notebooks`, it keeps those too, in a cache that web/jupyter/isolation-worker.js answers from.
// A new release takes over only once all of it is here and checked, so a failed update changes nothing.
// The site's service-worker.js sets `self.release` and then loads this: see service_worker.py.

/** @type {any} */
const scope = self;
/** @typedef {{ name: string, files: Record<string, [digest: string, size: number]> }} Part */
/** @type {Part & { assets: string, notebooks: Part }} */
const release = scope.release;
const SITE = new URL(scope.registration.scope);
const CACHE_PREFIX = `foxfire:${SITE.pathname}:release:`;
const CACHE = CACHE_PREFIX + release.name;
const NOTEBOOKS_PREFIX = `foxfire:${SITE.pathname}:notebooks:`;
const NOTEBOOKS = NOTEBOOKS_PREFIX + release.notebooks.name;
const HAS_NOTEBOOKS = location.search === "?notebooks";
const FILES = { ...release.files, ...(HAS_NOTEBOOKS && release.notebooks.files) };
const DOWNLOADS_AT_ONCE = 6;

/** @param {string} path */
const addressOf = (path) => SITE.href + path.split("/").map(encodeURIComponent).join("/");

/** @param {object} message */
async function notifyPages(message) {
  for (const page of await scope.clients.matchAll({ includeUncontrolled: true }))
    page.postMessage({ site: SITE.href, ...message });
}

/**
 * Whether a response is this release's file. Some hosts and school filters add to a page, so a page need only name
 * this release's scripts.
 * @param {Response | undefined} response
 * @param {string} path
 * @param {boolean} [isFresh]
 */
async function matchesRelease(response, path, isFresh = false) {
  if (!response?.ok) return false;
  const data = await response.clone().arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex.startsWith(FILES[path][0])) return true;
  return isFresh && path.endsWith(".html") && new TextDecoder().decode(data).includes(release.assets);
}

/**
 * This release's file from the network, or undefined if it does not arrive whole.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function download(path, cache) {
  const response = await fetch(addressOf(path), { cache }).catch(() => undefined);
  return (await matchesRelease(response, path, true).catch(() => false)) ? response : undefined;
}

/**
 * Put one file in the cache: from an earlier try or release if it is unchanged, or else from the network.
 * @param {string} path
 */
async function keepFile(path) {
  const cache = await caches.open(Object.hasOwn(release.files, path) ? CACHE : NOTEBOOKS);
  const address = addressOf(path);
  if (await cache.match(address)) return;
  let response;
  for (const name of await caches.keys()) {
    const earlier = await caches.match(address, { cacheName: name });
    if (!response && (await matchesRelease(earlier, path))) response = earlier;
  }
  // The browser's ordinary cache may hold half of the file, so the second try goes past it.
  response ??= (await download(path, "no-cache")) ?? (await download(path, "reload"));
  if (!response) throw new Error(`${path} could not be downloaded`);
  // A browser refuses a page that came by a redirect, as from a host that drops "index.html".
  const plain = response.redirected ? new Response(response.body, { headers: response.headers }) : response;
  await cache.put(address, plain);
}

async function keepAll() {
  const queue = Object.keys(FILES);
  const total = queue.reduce((sum, path) => sum + FILES[path][1], 0);
  let kept = 0;
  try {
    const work = async () => {
      for (let path; (path = queue.pop());) {
        await keepFile(path);
        kept += FILES[path][1];
        notifyPages({ kept, total });
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  } catch (error) {
    queue.length = 0;
    const { name, message } = /** @type {Error} */ (error);
    await notifyPages({ failure: name === "QuotaExceededError" ? "this device has no room for it" : message });
    throw error;
  }
}

/**
 * A page that is still open may yet ask for a script of the release before, so that one stays.
 * @param {string} prefix
 * @param {string} [current] With none, they all go.
 */
async function dropOldCopies(prefix, current) {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  let isOneKept = !current;
  for (const name of names.reverse()) {
    if (!isOneKept && (await caches.match(addressOf("service-worker.js"), { cacheName: name }))) isOneKept = true;
    else await caches.delete(name);
  }
}

/** This entry tells a complete copy from one whose download failed halfway. */
async function markComplete() {
  for (const name of HAS_NOTEBOOKS ? [CACHE, NOTEBOOKS] : [CACHE])
    await (await caches.open(name)).put(addressOf("service-worker.js"), new Response(release.name));
}

async function dropOldReleases() {
  await dropOldCopies(CACHE_PREFIX, CACHE);
  await dropOldCopies(NOTEBOOKS_PREFIX, HAS_NOTEBOOKS ? NOTEBOOKS : undefined);
  await markComplete();
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const isOurs = Object.hasOwn(release.files, path);
  const kept = isOurs && (await caches.match(addressOf(path), { cacheName: CACHE }).catch(() => undefined));
  const isHashed = /(^|\/)[0-9a-f]{12}[/.]/.test(path);
  const found = kept || (isHashed && (await caches.match(addressOf(path)).catch(() => undefined)));
  // A worker's address is its response's URL. A copy of the stored response has none, so the request's query is kept.
  if (found) return new URL(request.url).search ? new Response(found.body, found) : found;
  try {
    return await fetch(request);
  } catch (error) {
    if (request.mode !== "navigate" || path === "offline/index.html") throw error;
    const isFolder = Object.hasOwn(release.files, `${path}/index.html`);
    return Response.redirect(isFolder ? addressOf(`${path}/index.html`) : `${addressOf("offline/index.html")}?missing`);
  }
}

scope.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(keepAll().then(() => scope.skipWaiting())),
);
scope.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(dropOldReleases().finally(() => scope.clients.claim())),
);
// The offline page asks this, since a browser may have cleared the files and left the worker.
scope.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(
    keepAll()
      .then(markComplete)
      .then(
        () => notifyPages({ isWhole: true, hasNotebooks: HAS_NOTEBOOKS }),
        () => {},
      ),
  ),
);
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== SITE.origin || !pathname.startsWith(SITE.pathname)) return;
  let path = pathname.slice(SITE.pathname.length).replace(/(^|\/)$/, "$1index.html");
  try {
    path = decodeURIComponent(path);
  } catch {
    return;
  }
  if (!path.startsWith("jupyter/") || event.request.mode === "navigate") event.respondWith(answer(event.request, path));
});
