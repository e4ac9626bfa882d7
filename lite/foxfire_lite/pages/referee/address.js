// Keeps the address in step with the screen, so that the browser's own Share and bookmarks give the same cards.
// foxfire/teaching/api/referee_links.py reads it back.

import { inTab, isEmpty } from "./entries.js";
import { keepInTab } from "../../web/lib/tab-state.js";
import { latestOnly } from "../../web/lib/latest.js";
import { pack } from "../../web/lib/links.js";
import { showProblem } from "../shared/problem.js";

const begin = latestOnly();
// An address that is still being packed belongs to the page of history that has just been left.
addEventListener("popstate", begin);

/**
 * Write one form's entry into the address, and every form's into the tab.
 * @param {string} game
 * @param {string} form
 * @param {import("./entries.js").Entry} entry
 */
export async function writeAddress(game, form, entry) {
  const isCurrent = begin();
  const fragment = await fragmentOf(game, form, entry).catch(() => {
    showProblem("This is too long for an address, so a bookmark or a shared address will open an empty form.");
  });
  if (isCurrent()) keepInTab(inTab, { game, form }, fragment ? `#${fragment}` : "");
}

/**
 * @param {string} game
 * @param {string} form
 * @param {import("./entries.js").Entry} entry
 */
async function fragmentOf(game, form, { answers, base = null }) {
  if (isEmpty({ answers, base })) return "";
  if (base && isEmpty({ answers })) return pack("game", 1, base);
  return pack("form", 1, JSON.stringify({ game, form, answers, base }));
}
