// Draws what a lesson's cells showed: see rendering/outputs.py.

import { showExercise } from "../../web/python/exercise-host.js";
import { isPlayed } from "../../web/lib/progress.js";
import { shareBar } from "../../web/lib/share.js";
import { h } from "../../web/lib/dom.js";
import { pageData } from "../../web/lib/site.js";
import { showScene } from "../../web/python/host.js";
import { showTable } from "../../web/python/table-host.js";

/** @typedef {{ kind: "table" | "scene" | "exercise", board: string, value: any }} Exhibit */

/** @type {Exhibit[]} */
const exhibits = pageData("exhibits") ?? [];

/** @param {HTMLElement} place */
export const exhibitIn = (place) => exhibits[Number(place.dataset.exhibit)];

/**
 * Fill the place that a page has left for an exhibit. It gets `data-played` once its move is made, or its guess.
 * @param {HTMLElement} place
 * @param {{ share?: boolean, onPlayed?: () => void }} [options] With `share`, a table has the buttons that take it elsewhere.
 */
export async function showExhibit(place, { share = false, onPlayed } = {}) {
  const { kind, board, value } = exhibitIn(place);
  const bar = share && kind === "table" ? shareBar() : undefined;
  if (bar) place.after(bar.element);

  function played() {
    if (place.hasAttribute("data-played")) return;
    place.toggleAttribute("data-played", true);
    onPlayed?.();
  }

  /** @param {import("../../web/python/recording.js").Report} report */
  function onChange(report) {
    bar?.update(report.record);
    if (isPlayed(report.scene)) played();
  }

  try {
    if (kind === "table") await showTable(place, value, { onChange });
    else if (value.kind === "builder")
      await (await import("../../web/python/deck-host.js")).showBuilder(place, value, played);
    else if (kind === "exercise") await showExercise(place, value, { notebookUrl: place.dataset.notebook });
    else await showScene(place, value, board, played);
  } catch {
    const again = h("button.action", { type: "button", onclick: () => location.reload() }, "Reload");
    place.replaceChildren(h("p", { role: "alert" }, "The table could not be downloaded. ", again));
  }
  place.toggleAttribute("data-drawn", true);
}
