// A game's drills on a plain page.
//
//     const drills = await showDrills(element, { game: "fox" });

import { call, engineNote, Refusal } from "./engine.js";
import { hostExercise } from "./exercise-host.js";
import { latestOnly } from "../lib/latest.js";
import { h } from "../lib/dom.js";
import { stored } from "../lib/storage.js";

/** @typedef {import("./host.js").Intent} Intent */

/**
 * Add a game's drills to an element, with a choice of drill. Each run carries on from this browser's last visit.
 * @param {HTMLElement} parent
 * @param {{ game: string }} options
 */
export async function showDrills(parent, { game }) {
  const store = stored(`drills:${game}`, 1);
  const picker = h("select", { id: `drill-${game}` });
  picker.onchange = () => open(picker.value);
  const afresh = h("button.action", { type: "button", onclick: () => open(picker.value, true) }, "Start afresh");
  const bar = h("div.drills-bar", { hidden: true }, h("label", { for: picker.id }, "Ask me"), picker, afresh);
  const question = h("div");
  const warning = h("p.note", { role: "status" });
  const note = engineNote({ retry: () => open(picker.value) });
  const styles = h("link", { rel: "stylesheet", href: new URL("drills.css", import.meta.url).href });
  const root = h("div.drills", {}, styles, bar, question, warning, note.element);
  parent.append(root);
  /** @type {{ remove: () => void } | undefined} */
  let shown;
  const begin = latestOnly();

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
    const isCurrent = begin();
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
    if (!isCurrent()) return;
    const drills = [{ name: "", title: "A bit of everything" }, ...report.drills];
    if (bar.hidden) picker.append(...drills.map(({ name, title }) => h("option", { value: name }, title)));
    picker.value = drill;
    bar.hidden = false;
    note.want(false);
    let { progress } = report;
    const next = await hostExercise(question, report.scene, game, async (intent) => {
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
      begin(); // A drill that is still opening is then not drawn.
      shown?.remove();
      note.remove();
      root.remove();
    },
  };
}
