// The bar above a notebook, which says how far Python has got. Its `data-state` is starting, ready or failed.

import { byId } from "../lib/dom.js";
import { noticeUpdate } from "../lib/fetching.js";
import { STALLED, stallTimer } from "../python/stall.js";

/**
 * @param {string} state
 * @param {string} text
 */
function show(state, text) {
  byId("ff-bar").dataset.state = state;
  if (byId("ff-status").textContent !== text) byId("ff-status").textContent = text;
}

/**
 * @param {string} status
 * @param {string} text
 */
function fail(status, text) {
  bar.stall.stop();
  show("failed", status);
  bar.explain(text);
}

const MENTION_MS = 6000;
const SLOW_START_MS = 90_000;
export const isStarting = () => byId("ff-bar").dataset.state === "starting";

export const bar = {
  stall: stallTimer((isStalled) => {
    if (byId("ff-bar").dataset.state === "failed") return;
    if (isStalled) bar.warn(STALLED);
    else byId("ff-problem").hidden = true;
  }),

  /** Jupyter has asked for a new Python, so what became of the last one no longer matters. */
  restarting() {
    if (byId("ff-bar").dataset.state === "failed") show("ready", "");
    byId("ff-problem").hidden = true;
    bar.stall.restart();
  },

  /**
   * @param {string} text
   * @param {number} fraction
   */
  working(text, fraction) {
    const progress = byId("ff-progress");
    if (!isStarting() || fraction < progress.value) return;
    progress.value = fraction;
    show("starting", text);
  },

  /** @param {number} waiting How many cells wait to be run. */
  ready(waiting) {
    if (byId("ff-bar").dataset.state === "failed") return;
    if (isStarting()) {
      byId("ff-problem").hidden = true;
      show("ready", "");
    }
    byId("ff-run").hidden = waiting === 0;
    byId("ff-run").textContent = waiting === 1 ? "Run 1 waiting cell" : `Run ${waiting} waiting cells`;
  },

  /** @param {string} text Shown for a few seconds. */
  mention(text) {
    byId("ff-status").textContent = text;
    setTimeout(() => byId("ff-status").textContent === text && (byId("ff-status").textContent = ""), MENTION_MS);
  },

  /** @param {string} text */
  warn(text) {
    byId("ff-problem-text").textContent = text;
    byId("ff-problem").hidden = false;
  },

  /** @param {string} text Why something failed, unless the real cause is that the site has been updated. */
  async explain(text) {
    bar.warn(text);
    if (await noticeUpdate()) byId("ff-problem").hidden = true;
  },

  /** @param {string} cause Names the file. */
  notDownloaded(cause) {
    const advice = "Check your connection and try again. At school or work, a filter may be blocking that file.";
    fail("Python could not start", `${cause}. ${advice}`);
  },

  /** @param {string} cause */
  failed(cause) {
    fail("Python could not start", `Python could not start: ${cause}.`);
  },

  /** @param {string} cause */
  crashed(cause) {
    fail("Python has stopped", `Python has stopped: ${cause}. Restart the kernel, or reload the page.`);
  },

  /** @param {string} path */
  missing(path) {
    fail(
      "No such notebook",
      `There is no notebook called “${path}” on this site or in this browser. Choose one from the lessons.`,
    );
  },

  /**
   * @param {string} path
   * @param {string} cause
   */
  notNotebook(path, cause) {
    fail("Not a notebook", `“${path}” is not a notebook: ${cause}.`);
  },
};

byId("ff-retry").onclick = () => location.reload();
byId("ff-dismiss").onclick = () => (byId("ff-problem").hidden = true);
setTimeout(() => {
  if (isStarting()) bar.warn("This is taking longer than usual. On a slow connection, give it another minute.");
}, SLOW_START_MS);
