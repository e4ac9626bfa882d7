// A plain page as the host of an exercise, or of a game's drills.
//
//     await showExercise(element, { spec, scene });  // A lesson's exercise. Python starts at the first answer.
//     const drills = await showDrills(element, { game: "fox" });

import { call, EngineFailure, engineNote, Refusal } from "./engine.js";
import { element } from "../lib/site.js";
import { stored } from "../lib/storage.js";
import { showScene } from "./table-host.js";

/** @typedef {import("./recording.js").Intent} Intent */

/**
 * Draw a scene, and then each scene that `ask` gets from the engine for an intent.
 * @param {HTMLElement} parent
 * @param {any} first
 * @param {string} game Whose board draws it.
 * @param {(intent: Intent) => Promise<any>} ask Resolves to the next scene, or to nothing if this one is over.
 */
export async function hostExercise(parent, first, game, ask) {
  let scene = first;
  let isBusy = false;
  let retry = () => {};
  const mounted = await showScene(parent, first, game, send);
  const note = engineNote({ retry: () => retry() });
  note.want(false);
  parent.append(note.element);

  /** @param {Intent} intent */
  async function send(intent) {
    if (isBusy) return;
    isBusy = true;
    note.want(true);
    try {
      scene = (await ask(intent)) ?? scene;
      mounted.draw(scene);
    } catch (error) {
      retry = () => send(intent);
      if (error instanceof EngineFailure) mounted.answered();
      else mounted.draw({ ...scene, error: /** @type {Error} */ (error).message });
    }
    isBusy = false;
  }

  return {
    remove() {
      mounted.remove();
      note.remove();
    },
  };
}

/**
 * The game whose board a scene needs, or "all" if it has none of its own.
 * @param {any} scene
 * @returns {string}
 */
export const gameOf = ({ position }) => position?.game ?? position?.cards?.[0]?.game ?? "all";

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
    parent.append(
      element("p", {}, element("a", { className: "action", href: notebookUrl }, "Write it in the notebook")),
    );
  }
  return shown;
}

/**
 * Add a game's drills to an element, with a choice of drill. Each run carries on from this browser's last visit.
 * @param {HTMLElement} parent
 * @param {{ game: string }} options
 */
export async function showDrills(parent, { game }) {
  const store = stored(`drills:${game}`, 1);
  const picker = element("select", { id: `drill-${game}`, onchange: () => open(picker.value) });
  const afresh = element(
    "button",
    { type: "button", className: "action", onclick: () => open(picker.value, true) },
    "Start afresh",
  );
  const bar = element(
    "div",
    { className: "drills-bar", hidden: true },
    element("label", { htmlFor: picker.id }, "Ask me"),
    picker,
    afresh,
  );
  const stage = element("div");
  const warning = element("p", { className: "note", role: "status" });
  const note = engineNote({ retry: () => open(picker.value) });
  const styles = element("link", { rel: "stylesheet", href: new URL("drills.css", import.meta.url).href });
  const root = element("div", { className: "drills" }, styles, bar, stage, warning, note.element);
  parent.append(root);
  /** @type {{ remove: () => void } | undefined} */
  let shown;
  let opened = 0;

  /**
   * @param {string} drill
   * @param {unknown} progress
   * @param {Intent} [intent]
   */
  async function act(drill, progress, intent) {
    const report = await call("drills.act", { game, drill, progress, intent });
    const isKept = store.write({ drill, runs: { ...store.read()?.runs, [drill]: report.progress } });
    warning.textContent = isKept ? "" : "This browser is not keeping your place, so the tally ends when you leave.";
    return report;
  }

  /** @param {string} drill */
  async function open(drill, isAfresh = false) {
    const turn = ++opened;
    note.want(true);
    let report;
    try {
      report = await act(drill, isAfresh ? null : store.read()?.runs?.[drill]);
    } catch (error) {
      // What was stored may be of a drill that has gone.
      if (error instanceof Refusal && !isAfresh) await open("", true);
      else if (error instanceof Refusal) warning.textContent = error.message;
      return;
    }
    if (turn !== opened) return;
    const drills = [{ name: "", title: "A bit of everything" }, ...report.drills];
    if (bar.hidden) picker.append(...drills.map(({ name, title }) => element("option", { value: name }, title)));
    picker.value = drill;
    bar.hidden = false;
    note.want(false);
    let { progress } = report;
    const next = await hostExercise(stage, report.scene, game, async (intent) => {
      const after = await act(drill, progress, intent);
      progress = after.progress;
      return after.scene;
    });
    shown?.remove();
    shown = next;
  }

  open(store.read()?.drill ?? "");
  return {
    remove() {
      opened += 1;
      shown?.remove();
      note.remove();
      root.remove();
    },
  };
}
