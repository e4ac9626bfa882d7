// An exercise on a plain page. It is drawn at once, and the first answer starts Python.
//
//     await showExercise(element, { spec, scene });

import { call } from "./engine.js";
import { startHost } from "./host.js";
import { h } from "../lib/dom.js";

/** @typedef {import("./host.js").Intent} Intent */

/**
 * Draw a scene, and then each scene that `ask` gets from the engine for an intent.
 * @param {HTMLElement} parent
 * @param {any} first
 * @param {string} game Whose board draws it.
 * @param {(intent: Intent) => Promise<any>} ask Resolves to the next scene, or to nothing if this one is over.
 */
export async function hostExercise(parent, first, game, ask) {
  const host = await startHost(parent, { game, ask });
  host.draw(first);
  return host;
}

/**
 * The game whose board a scene needs, or "all" if it has none of its own.
 * @param {any} scene
 * @returns {string}
 */
const gameOf = ({ position }) => position?.game ?? position?.cards?.[0]?.game ?? "all";

/**
 * Add a lesson's exercise to an element. One that is answered in Python links to `notebookUrl`.
 * @param {HTMLElement} parent
 * @param {{ spec: any, scene: any }} exercise
 * @param {{ notebookUrl?: string }} [options]
 */
export async function showExercise(parent, { spec, scene }, { notebookUrl } = {}) {
  /** @type {unknown} */
  let progress = null;
  const isWritten = "name" in spec;
  const shown = await hostExercise(parent, scene, gameOf(scene), async (intent) => {
    if (isWritten) return { ...scene, hint: spec.hint, can: {} };
    const report = await call("exercises.act", { spec, progress, intent });
    progress = report.progress;
    return report.scene;
  });
  if (isWritten && notebookUrl) {
    parent.append(h("p", {}, h("a.action", { href: notebookUrl }, "Write it in the notebook")));
  }
  return shown;
}
