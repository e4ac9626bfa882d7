// The assignment page's side of the hand-over: it takes each check from a notebook, and says what the hand-in holds.

import { isCode, standingOf } from "./code-words.js";
import { Refusal } from "../../web/python/engine.js";
import { byId, h } from "../../web/lib/dom.js";
import { announce, sitting } from "../../web/lib/sitting.js";
import { receiveWrittenCode } from "../../web/lib/written-code.js";

/** @typedef {import("./saved-work.js").Report} Report */

const UNSAVED = " This browser is not keeping your work, so keep the assignment open until you hand in.";

/**
 * @param {string} key
 * @param {() => Report} report The latest.
 * @param {(intent: object) => Promise<void>} act
 * @param {AbortSignal} signal
 */
export function connectNotebooks(key, report, act, signal) {
  /** @type {Map<number, { id: string, refusal: string }>} By item. */
  const receipts = new Map();

  /** Say that this student is here, and what their hand-in holds. */
  function tell() {
    if (signal.aborted) return;
    const { items, name, isKept, handed } = report();
    const tasks = items.flatMap((item, index) => {
      if (!isCode(item)) return [];
      const [latest] = item.versions;
      const { text, helpers } = latest && !latest.is_starter ? latest : { text: "", helpers: [] };
      const standing = standingOf(item) + (isKept ? "" : UNSAVED);
      return { lesson: item.lesson, name: item.name, text, helpers, standing, receipt: receipts.get(index) };
    });
    announce({ key, name, hasHandedIn: handed === "current", tasks });
  }

  /** @param {import("../../web/lib/written-code.js").Written} written */
  async function take(written) {
    const item = report().items.findIndex(({ lesson, name }) => lesson === written.lesson && name === written.name);
    if (item < 0) return true;
    let refusal = "";
    try {
      await act({ ...written, do: written.saw_solution ? "saw solution" : "check", item });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
      const words = `A check of “${written.name}” is not in your hand-in. ${refusal}`;
      if (!written.is_starter) byId("notices").append(h("p.problem", { role: "alert" }, words));
    }
    if (written.id && !written.saw_solution) receipts.set(item, { id: written.id, refusal });
    if (sitting()?.key === key) tell();
    return report().isKept;
  }

  // The same student may have been at another assignment meanwhile.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => sitting()?.key !== key && tell(), { signal });
  }
  return { tell, collect: receiveWrittenCode(key, take, byId("notices"), signal) };
}
