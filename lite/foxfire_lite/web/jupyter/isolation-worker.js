// The notebooks' service worker, published as jupyter/service-worker.js. It has two jobs.
//
// Stop and input() need memory that the page shares with Python's worker. Browsers allow that only on a page with two
// headers, which a static host does not send, so this adds them.
//
// It also answers from the offline copy when the network does not. The worker at the top of the site makes that copy
// (pages/offline/offline-worker.js), but a page has one worker, and for a notebook it is this one.

(() => {
  /** @type {any} */
  const scope = self;
  const SITE = new URL("..", scope.registration.scope);
  const PATIENCE_MS = 4000;
  const QUIET_MS = 60_000;
  // `credentialless` lets pictures from other hosts through. Safari does not know the word, and cannot be asked.
  const POLICY = /Chrome\/|Firefox\//.test(navigator.userAgent) ? "credentialless" : "require-corp";

  /** @type {boolean | undefined} Unknown until a page is opened, since a browser may restart this worker at any time. */
  let hasCopy;
  let lastTimeout = -Infinity;

  /** @param {"release" | "notebooks"} kind The names of the complete copies of that kind, the newest first. */
  async function copies(kind) {
    const names = (await caches.keys()).filter((name) => name.startsWith(`foxfire:${SITE.pathname}:${kind}:`));
    const marks = names.map((cacheName) => caches.match(`${SITE.href}service-worker.js`, { cacheName }));
    const areComplete = await Promise.all(marks);
    return names.filter((_, index) => areComplete[index]).reverse();
  }

  /** @param {URL} url */
  async function kept(url) {
    const path = url.pathname.replace(/\/$/, "/index.html").split("/");
    const address = url.origin + path.map((part) => encodeURIComponent(decodeURIComponent(part))).join("/");
    for (const cacheName of [...(await copies("notebooks")), ...(await copies("release"))]) {
      const found = await caches.match(address, { cacheName });
      // A script's address is its response's URL. A copy of the stored response has none, so the query is kept.
      if (found) return new Response(found.body, found);
    }
  }

  /**
   * A file named after its contents comes from the copy. Any other may have changed, so the network goes first.
   * @param {Request} request
   * @returns {Promise<Response>}
   */
  async function answer(request) {
    const url = new URL(request.url);
    const copy = await kept(url).catch(() => undefined);
    if (!copy) return fetch(request);
    const isHashed = /\/[0-9a-f]{12}\/|\.[0-9a-f]{7,}\.js$/.test(url.pathname);
    if (isHashed || Date.now() - lastTimeout < QUIET_MS) return copy;
    const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "timeout"));
    const fresh = await Promise.race([fetch(request).catch(() => undefined), timeout]);
    if (fresh === "timeout") lastTimeout = Date.now();
    return fresh instanceof Response && fresh.status < 500 ? fresh : copy;
  }

  /** @param {Request} request */
  async function openPage(request) {
    hasCopy = (await copies("notebooks").catch(() => [])).length > 0;
    const url = new URL(request.url);
    try {
      const response = await (hasCopy ? answer(request) : fetch(request));
      // A page in a frame cannot share memory, and the file list has no need to.
      return request.destination === "document" && /\/notebooks\/(index.html)?$/.test(url.pathname)
        ? isolated(response)
        : response;
    } catch (error) {
      url.pathname += "/"; // Jupyter leaves it to the server to add this.
      if (await kept(url)) return Response.redirect(url);
      if ((await copies("release")).length) return Response.redirect(`${SITE.href}offline/index.html?missing`);
      throw error;
    }
  }

  /** @param {Response} response */
  function isolated(response) {
    const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": POLICY };
    return response.ok ? withHeaders(response, headers) : response;
  }

  /**
   * @param {Response} response
   * @param {Record<string, string>} added
   */
  function withHeaders(response, added) {
    const headers = new Headers(response.headers);
    for (const [name, value] of Object.entries(added)) headers.set(name, value);
    return new Response(response.body, { status: response.status, headers });
  }

  /** @param {Request} request `require-corp` blocks another host's picture, unless that host lets us read it. */
  async function foreignPicture(request) {
    const response = await fetch(request.url, { mode: "cors", credentials: "omit" }).catch(() => undefined);
    return response ? withHeaders(response, { "Cross-Origin-Resource-Policy": "cross-origin" }) : fetch(request);
  }

  /** @param {Request} request Safari wants the headers on a worker's imports too, which look like any other script. */
  const isForWorker = (request) =>
    request.destination === "worker" || (POLICY === "require-corp" && /\.m?js($|\?)/.test(request.url));

  scope.addEventListener("install", () => scope.skipWaiting());
  scope.addEventListener("fetch", (/** @type {any} */ event) => {
    /** @type {Request} */
    const request = event.request;
    if (request.method !== "GET") return;
    if (request.mode === "navigate") event.respondWith(openPage(request));
    else if (new URL(request.url).origin !== SITE.origin) {
      if (request.destination === "image" && POLICY === "require-corp") event.respondWith(foreignPicture(request));
    } else if (isForWorker(request)) event.respondWith(answer(request).then(isolated));
    else if (hasCopy !== false) event.respondWith(answer(request));
  });
})();
