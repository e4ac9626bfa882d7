// Says why a page cannot get one of its files: the site has been updated, or the download has failed or stalled.
//
// An update removes the hashed folders of the release before. So this script is published at the top of the site, and
// imports nothing. A page of an earlier release may load it: its address and its exports must stay.

const STALL_MS = 20_000;
const CHECK_MS = 10_000;

const NOTICES = {
  updated: "Foxfire has been updated. Reload the page to carry on.",
  failed: "Part of this page could not be downloaded. Check your connection.",
  stalled: "This page is still waiting for a download. Check your connection.",
};

let stalledCount = 0;
let isLoading = true;

/** Whether the site has other hashed folders than this page. With no answer from the site itself, it has not. */
async function isUpdated() {
  const own = JSON.parse(document.getElementById("ff-site")?.textContent ?? "{}");
  try {
    const address = new URL("foxfire-site.json", import.meta.url);
    const latest = await (await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(CHECK_MS) })).json();
    return "assets" in latest && Object.keys(own).some((kind) => own[kind] !== latest[kind]);
  } catch {
    return false;
  }
}

/** @param {keyof NOTICES} kind Also the page's `<html data-notice>`. */
function show(kind) {
  const { dataset } = document.documentElement;
  if (dataset.notice === "updated" || dataset.notice === kind) return;
  hide();
  dataset.notice = kind;
  const notice = Object.assign(document.createElement("div"), { id: "site-notice" });
  notice.setAttribute("role", "alert");
  notice.append(
    Object.assign(document.createElement("p"), { textContent: NOTICES[kind] }),
    Object.assign(document.createElement("button"), {
      className: "action primary",
      textContent: "Reload",
      onclick: () => location.reload(), // This keeps the address, its fragment and the history entry's state.
    }),
  );
  document.body.prepend(notice);
}

function hide() {
  document.getElementById("site-notice")?.remove();
  delete document.documentElement.dataset.notice;
}

/** If the site has been updated since this page was opened, say so. Resolves to whether it has. */
export async function noticeUpdate() {
  if (await isUpdated()) show("updated");
  return document.documentElement.dataset.notice === "updated";
}

/** @param {Promise<unknown>} download If it takes long, a notice is shown until it is over. */
export async function noticeStall(download) {
  let isStalled = false;
  const timer = setTimeout(() => {
    isStalled = true;
    stalledCount++;
    show("stalled");
  }, STALL_MS);
  await download.catch(() => {});
  clearTimeout(timer);
  if (isStalled && --stalledCount === 0 && document.documentElement.dataset.notice === "stalled") hide();
}

/** @param {string} url The browser's cache may hold half of this file, and a reload of the page would not replace it. */
export async function replaceCached(url) {
  await fetch(url, { cache: "reload", signal: AbortSignal.timeout(CHECK_MS) })
    .then((response) => response.blob())
    .catch(() => {});
}

/** The page has not run, so a reload can lose nothing. It may be an old one, from the browser's cache. */
async function ownScriptFailed() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (await noticeUpdate()) return visit.type === "reload" ? undefined : location.reload();
  const scripts = [...document.querySelectorAll("link[rel=modulepreload], script[type=module]")];
  await Promise.all(
    scripts.map((script) => replaceCached(script.getAttribute("href") ?? script.getAttribute("src") ?? "")),
  );
  show("failed");
}

/** @param {ErrorEvent} event */
function onError({ target, error, filename }) {
  const isOurs = filename?.startsWith(new URL("assets/", import.meta.url).href);
  if (target instanceof HTMLScriptElement && target.type !== "module")
    noticeUpdate(); // Jupyter adds these as it goes.
  else if (target instanceof HTMLScriptElement || (isOurs && isLoading && error instanceof SyntaxError))
    ownScriptFailed();
}

addEventListener("error", onError, { capture: true }); // A script's error does not bubble.
const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)); // It waits for the page's script.
loaded.then(() => (isLoading = false));
noticeStall(loaded);
