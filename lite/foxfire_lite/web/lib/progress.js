// Which lessons and questions this browser has finished.
// A course step or a guide is known by its key, "fox/learn-1-tricks"; a question by game and slug, "fox/two-witches".

import { all } from "./dom.js";
import { stored } from "./storage.js";

const store = stored("finished", 1);

/** @returns {Set<string>} */
export function finished() {
  const ids = store.read();
  return new Set(Array.isArray(ids) ? ids : []);
}

/** @param {string} id */
export function markFinished(id) {
  const ids = finished();
  if (!ids.has(id)) store.write([...ids, id]);
}

/** Give `data-finished` to each element of the page whose `data-lesson` is finished. */
export function showFinished() {
  const ids = finished();
  for (const lesson of all(document, "[data-lesson]")) {
    lesson.toggleAttribute("data-finished", ids.has(lesson.dataset.lesson ?? ""));
  }
}

/** Keep the page's ticks up to date, also after a return by the Back button or a step in another tab. */
export function keepShowingFinished(andThen = () => {}) {
  const show = () => {
    showFinished();
    andThen();
  };
  addEventListener("pageshow", show);
  addEventListener("storage", show);
  show();
}
