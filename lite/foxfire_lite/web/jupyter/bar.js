// The bar above a notebook, which says how far Python has got. Its `data-state` is starting, ready or failed.

import { byId } from "../lib/dom.js";

/**
 * @param {string} state
 * @param {string} text
 */
function show(state, text) {
  byId("ff-bar").dataset.state = state;
  if (byId("ff-status").textContent !== text) byId("ff-status").textContent = text;
}

const SLOW_START_MS = 90_000;
export const isStarting = () => byId("ff-bar").dataset.state === "starting";

export const bar = {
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
    if (isStarting()) byId("ff-problem").hidden = true;
    show("ready", "");
    byId("ff-run").hidden = waiting === 0;
    byId("ff-run").textContent = waiting === 1 ? "Run 1 waiting cell" : `Run ${waiting} waiting cells`;
  },

  /** @param {string} text */
  warn(text) {
    byId("ff-problem-text").textContent = text;
    byId("ff-problem").hidden = false;
  },

  /** @param {string} cause */
  failed(cause) {
    show("failed", "Python could not start");
    bar.warn(`${cause}. Check your connection and try again. At school or work, a filter may be blocking that file.`);
  },

  /** @param {string} path */
  missing(path) {
    show("failed", "No such notebook");
    bar.warn(`There is no notebook called “${path}” on this site or in this browser. Choose one from the lessons.`);
  },
};

byId("ff-retry").onclick = () => location.reload();
byId("ff-dismiss").onclick = () => (byId("ff-problem").hidden = true);
setTimeout(() => {
  if (isStarting()) bar.warn("This is taking longer than usual. On a slow connection, give it another minute.");
}, SLOW_START_MS);
