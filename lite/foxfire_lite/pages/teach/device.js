// "Check this device": downloads the files that a class needs, starts Python, draws a notebook's table, and tries the
// browser's storage.

import { tryNotebook } from "./trial-notebook.js";
import { call } from "../../web/python/engine.js";
import { byId, h } from "../../web/lib/dom.js";
import { siteUrl } from "../../web/lib/site.js";
import { stored } from "../../web/lib/storage.js";

const AT_ONCE = 4;
const TIMEOUT_MS = 180_000;
const MOST_NAMED = 12;

const start = /** @type {HTMLButtonElement} */ (byId("device-check"));
const progress = /** @type {HTMLProgressElement} */ (byId("device-progress"));

/**
 * Why a file does not arrive whole, or "" if it does. A filter often answers with a page of its own.
 * @param {string} name
 * @param {number} size
 */
async function faultOf(name, size) {
  try {
    const response = await fetch(siteUrl(name), { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) return `refused with error ${response.status}`;
    const body = await response.blob();
    // Some networks add a script to every page, which does no harm.
    const isOurs = name.endsWith(".html") ? /id="ff-(site|config)"/.test(await body.text()) : body.size === size;
    return isOurs ? "" : "replaced by something else";
  } catch {
    return "did not arrive";
  }
}

/**
 * @param {Record<string, number>} sizes
 * @returns {Promise<string[]>} The files that fail, each with its fault.
 */
async function blockedAmong(sizes) {
  const waiting = Object.entries(sizes);
  /** @type {string[]} */
  const blocked = [];
  async function work() {
    for (let next; (next = waiting.pop());) {
      const fault = await faultOf(...next);
      if (fault) blocked.push(`${siteUrl(next[0])} (${fault})`);
      progress.value += next[1];
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return blocked.sort();
}

/**
 * @param {string} check
 * @param {boolean} passed
 * @param {string} text
 * @param {string[]} [files]
 */
function showResult(check, passed, text, files = []) {
  const more = files.length > MOST_NAMED ? [`and ${files.length - MOST_NAMED} more`] : [];
  const list = h(
    "ul",
    {},
    [...files.slice(0, MOST_NAMED), ...more].map((file) => h("li", {}, file)),
  );
  const line = h("li", {}, text, files.length ? list : "");
  Object.assign(line.dataset, { check, passed });
  byId("device-results").append(line);
  return passed;
}

/**
 * @param {string} group
 * @param {string} what
 * @param {Record<string, number>} sizes
 */
async function checkFiles(group, what, sizes) {
  const blocked = await blockedAmong(sizes);
  const text = blocked.length
    ? `These files of ${what} are blocked:`
    : `All ${Object.keys(sizes).length} files of ${what} arrive.`;
  return showResult(group, !blocked.length, text, blocked);
}

async function checkPython() {
  try {
    await call("assignments.make", { spec: { title: "Check", items: [{ kind: "lesson", lesson: "check" }] } });
    return showResult("python", true, "Python runs in this browser.");
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    return showResult("python", false, cause);
  }
}

async function checkWidget() {
  const fault = await tryNotebook(byId("device-results"));
  return showResult("widget", !fault, fault || "A notebook starts, and draws its table.");
}

function checkStorage() {
  const store = stored("device-check", 1);
  const isKept = store.write("x".repeat(50_000));
  store.remove();
  const text = isKept
    ? "Work survives a reload. Signing out may still wipe it, so have students hand in before they leave."
    : "This browser keeps nothing, so a reload loses any work that has not been handed in.";
  return showResult("storage", isKept, text);
}

async function check() {
  const address = siteUrl("teach/files.json");
  const needed = await fetch(address, { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => null);
  if (!needed?.assignment) {
    showResult("assignment", false, "The list of files to check is blocked:", [address]);
    return "This device is not ready. Ask for this site to be allowed through the filter.";
  }
  progress.max = Object.values({ ...needed.assignment, ...needed.notebooks }).reduce((sum, size) => sum + size, 0);
  const arrives = await checkFiles("assignment", "an assignment", needed.assignment);
  const runs = await checkPython();
  const hasNotebooks = await checkFiles("notebooks", "the notebooks", needed.notebooks);
  const draws = arrives && runs && hasNotebooks && (await checkWidget());
  const keeps = checkStorage();
  const advice = `Ask your IT staff to allow everything under ${siteUrl("")}`;
  if (!arrives) return `This device is not ready. ${advice}`;
  if (!runs) return "This device is not ready. Try an up-to-date browser in which WebAssembly is allowed.";
  if (!hasNotebooks) return `Assignments work here, but notebooks do not. ${advice}`;
  if (!draws) return "Assignments work here, but a notebook drew no table. An up-to-date browser may help.";
  return keeps ? "This device is ready for a class." : "This device will do, if students do not reload the page.";
}

start.onclick = async () => {
  if (!progress.hidden) return;
  progress.value = 0;
  progress.hidden = false;
  byId("device-results").replaceChildren();
  byId("device-verdict").textContent = "Checking…";
  byId("device-verdict").textContent = await check();
  progress.hidden = true;
};
