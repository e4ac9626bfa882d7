// The "Keep offline" button. offline-worker.js downloads the files, and reports its progress.

import { byId, isRepeatClick } from "../../web/lib/dom.js";
import { ROOT, siteUrl } from "../../web/lib/site.js";

/** @typedef {"none" | "working" | "kept" | "failed" | "impossible"} State */

const NOT_KEPT = "Foxfire is not kept on this device yet.";
const KEPT = "Foxfire is kept on this device, and works with no network.";
const IMPOSSIBLE =
  "This browser cannot keep Foxfire offline. It needs an https address, and may not work in a private window or with site data blocked.";

/**
 * @param {State} state
 * @param {string} text
 */
function show(state, text) {
  const hadFocus = document.activeElement?.matches("button");
  byId("status").dataset.state = state;
  if (byId("status").textContent !== text) byId("status").textContent = text;
  byId("progress").hidden = state !== "working";
  byId("keep").hidden = state === "kept" || state === "impossible";
  byId("keep").ariaDisabled = String(state === "working");
  byId("keep").textContent = state === "failed" ? "Try again" : "Keep offline";
  byId("notebooks").disabled = state === "working" || state === "impossible";
  byId("remove").hidden = state !== "kept" && state !== "failed";
  if (hadFocus && document.activeElement?.matches("[hidden], body")) byId(state === "kept" ? "remove" : "keep").focus();
}

/** This site's service worker, and not that of another site higher up on the same host. */
async function registration() {
  const found = await navigator.serviceWorker.getRegistration(ROOT.href);
  return found?.scope === ROOT.href ? found : undefined;
}

/** The worker learns from its own address whether to keep the notebooks. */
const wantedWorker = () => siteUrl(`service-worker.js${byId("notebooks").checked ? "?notebooks" : ""}`);

/** @param {string} cause */
function fail(cause) {
  show("failed", `The offline copy is not complete: ${cause}. What has arrived is kept for the next try.`);
}

/**
 * An update that fails leaves the working copy as it was, so only that copy's own failure is shown.
 * @param {MessageEventSource | null} worker
 * @param {string} cause
 */
async function workerFailed(worker, cause) {
  const working = (await registration())?.active;
  if (!working || working === worker || working.scriptURL !== wantedWorker()) fail(cause);
}

/**
 * Follow a new worker to the end of its download, and have the working one check that it has every file.
 * @param {ServiceWorkerRegistration} found
 */
async function follow(found) {
  const coming = found.installing ?? found.waiting;
  const isOver = () => !coming || coming.state === "activated" || coming.state === "redundant";
  while (!isOver()) await new Promise((resolve) => coming?.addEventListener("statechange", resolve, { once: true }));
  if (found.active?.scriptURL === wantedWorker()) found.active.postMessage("check");
  else if (byId("status").dataset.state !== "failed") fail("the download stopped");
}

async function keep() {
  if (byId("status").dataset.state === "working") return;
  byId("progress").value = 0;
  show("working", "Downloading…");
  navigator.storage?.persist?.().catch(() => {});
  try {
    // The notebooks have a worker of their own, which may not have been installed yet.
    if (byId("notebooks").checked) await navigator.serviceWorker.register(siteUrl("jupyter/service-worker.js"));
    await follow(await navigator.serviceWorker.register(wantedWorker(), { updateViaCache: "none" }));
  } catch (error) {
    if (error instanceof TypeError) fail("service-worker.js could not be downloaded");
    else show("impossible", IMPOSSIBLE);
  }
}

async function remove() {
  await (await registration())?.unregister();
  for (const name of await caches.keys()) if (name.startsWith(`foxfire:${ROOT.pathname}:`)) await caches.delete(name);
  show("none", NOT_KEPT);
}

async function start() {
  const found = await registration();
  navigator.serviceWorker.onmessage = ({ data, source }) => {
    if (data.site !== ROOT.href) return;
    if (data.failure) workerFailed(source, data.failure);
    else if (data.isWhole)
      show("kept", `${KEPT} ${data.hasNotebooks ? "So do the notebooks." : "The notebooks still need one."}`);
    else byId("progress").value = data.kept / data.total;
  };
  if (!found) return show("none", NOT_KEPT);
  byId("notebooks").checked = (found.installing ?? found.active)?.scriptURL.endsWith("?notebooks");
  show("working", "Checking the offline copy…");
  await found.update().catch(() => {});
  await follow(found);
}

byId("missing").hidden = location.search !== "?missing";
byId("keep").addEventListener("click", keep);
byId("notebooks").addEventListener("change", () => byId("status").dataset.state === "kept" && keep());
// The second half of a double click on "Keep offline" must not land here.
byId("remove").addEventListener("click", (/** @type {MouseEvent} */ event) => !isRepeatClick(event) && remove());
start().catch(() => show("impossible", IMPOSSIBLE));
