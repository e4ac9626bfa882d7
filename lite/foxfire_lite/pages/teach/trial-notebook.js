// Opens a real notebook in a frame, and sees whether its table is drawn. Files can all arrive, and Python run, in a
// browser that still cannot draw a widget.

import { h } from "../../web/lib/dom.js";
import { GAME_PAGES } from "../../web/lib/links.js";
import { siteUrl } from "../../web/lib/site.js";

const START_MS = 180_000;
const DRAW_MS = 20_000;
const LOOK_EVERY_MS = 200;

/**
 * @param {() => unknown} isDone
 * @param {number} patience
 */
async function until(isDone, patience) {
  const end = Date.now() + patience;
  while (!isDone() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  return Boolean(isDone());
}

/**
 * @param {HTMLElement} place The frame is shown after this for as long as the trial takes.
 * @returns {Promise<string>} Why no table was drawn, or "" if one was.
 */
export async function tryNotebook(place) {
  const frame = h("iframe", { id: "device-notebook", title: "A trial notebook", inert: true });
  frame.src = siteUrl(GAME_PAGES.notebook);
  place.after(frame);
  /** @param {string} selector */
  const find = (selector) => frame.contentDocument?.querySelector(selector);
  try {
    if (!(await until(() => find("#ff-bar:not([data-state=starting])"), START_MS))) {
      return "A notebook did not start within three minutes.";
    }
    if (find("#ff-bar[data-state=failed]")) return `A notebook did not start. ${find("#ff-problem-text")?.textContent}`;
    const table = () => find(".ff-table [data-move]")?.getBoundingClientRect().height;
    if (!table() && find("#ff-run:not([hidden])")) {
      return "No table could be tried, because this browser has an edited copy of shared-game.ipynb. Reset that notebook.";
    }
    await until(() => table() || find(".jupyter-widgets-error-widget"), DRAW_MS);
    return table() ? "" : "A notebook starts, but it cannot draw a table.";
  } finally {
    frame.remove();
  }
}
