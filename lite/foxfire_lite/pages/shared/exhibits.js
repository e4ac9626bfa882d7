// Draws what a lesson's cells showed: see rendering/outputs.py.

import { showLessonTable } from "./lesson-table.js";
import { h } from "../../web/lib/dom.js";
import { arrival } from "../../web/lib/fetching.js";
import { pageData } from "../../web/lib/site.js";
import { showScene } from "../../web/python/host.js";

/** @typedef {{ kind: "table" | "scene" | "exercise", board: string, value: any }} Exhibit */

/** @type {Exhibit[]} */
const exhibits = pageData("exhibits") ?? [];

/** @param {HTMLElement} place */
export const exhibitIn = (place) => exhibits[Number(place.dataset.exhibit)];

/**
 * Fill the place that a page has left for an exhibit. It gets `data-played` once its move is made, or its guess.
 * @param {HTMLElement} place
 * @param {{ share?: boolean, isInCourse?: boolean, onPlayed?: () => void }} [options] With `share`, a table has the
 *   buttons that take it elsewhere.
 */
export async function showExhibit(place, { share = false, isInCourse = false, onPlayed } = {}) {
  const { kind, board, value } = exhibitIn(place);

  function played() {
    if (place.hasAttribute("data-played")) return;
    place.toggleAttribute("data-played", true);
    onPlayed?.();
  }

  try {
    if (kind === "table") await showLessonTable(place, value, { share, isInCourse, onPlayed: played });
    else if (value.kind === "builder") await (await arrival(import("./lesson-deck.js"))).showLessonDeck(place, value);
    else if (kind === "exercise") {
      const { showExercise } = await arrival(import("../../web/python/exercise-host.js"));
      await showExercise(place, value, { notebookUrl: place.dataset.notebook });
    } else await showScene(place, value, board, played);
  } catch {
    const again = h("button.action", { type: "button", onclick: () => location.reload() }, "Reload");
    place.replaceChildren(h("p", { role: "alert" }, "The table could not be downloaded. ", again));
  }
  place.toggleAttribute("data-drawn", true);
}
