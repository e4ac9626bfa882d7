// The open step of a draft: its place in the game, the author's words, and the comments on its moves.

import { drawKey, drawKinds, questionFields, textField } from "./question-form.js";
import { askEngine } from "../shared/ask-engine.js";
import { byId, counted, h } from "../../web/lib/dom.js";
import { showScene } from "../../web/python/host.js";

/**
 * @typedef {import("./drafts.js").Step} Step
 *
 * @typedef {(fields: Partial<Step>, fit?: { at?: number, ask?: string }) => void} Change Keeps the fields. With `fit`
 *   the engine is asked at once, and without it when the typing pauses.
 *
 * @typedef {object} Shown See foxfire/teaching/studies/drafts.py.
 * @property {string} game
 * @property {number} at
 * @property {number} last
 * @property {import("foxfire/front/types.js").PositionScene} position
 * @property {string} latest
 * @property {string[]} stretch
 * @property {number} longest_stretch
 * @property {string[]} kinds
 * @property {[string, string][]} legal
 * @property {[number, string][]} events
 * @property {[string, string, string][]} rules
 * @property {string} [problem]
 * @property {string} [question]
 * @property {number | null} [event]
 * @property {import("./paper.js").Key | null} [key]
 */

/**
 * @param {() => Step} current
 * @param {Change} change
 * @param {AbortSignal} signal
 */
export function stepForm(current, change, signal) {
  /** @type {Map<string, string>} For each part, what it was last drawn from. One that is in use is not drawn again. */
  const drawn = new Map();

  /**
   * @param {string} part
   * @param {unknown[]} from
   */
  function hasChanged(part, ...from) {
    const [before, now] = [drawn.get(part), JSON.stringify(from)];
    drawn.set(part, now);
    return before !== now;
  }

  /** @param {Shown} shown */
  async function drawPlace({ game, position, at, last, latest }) {
    if (hasChanged("board", position)) {
      const holder = h("div");
      await showScene(holder, position, game);
      byId("board").replaceChildren(holder);
    }
    Object.assign(byId("at"), { max: last, value: at });
    byId("mover").hidden = last === 0;
    byId("latest").textContent = at ? `After move ${at} of ${last}: ${latest}` : "Before any move.";
  }

  /** @param {Shown} shown */
  function drawStretch({ at, stretch, longest_stretch: longest }) {
    if (!hasChanged("stretch", at, stretch)) return;
    const words = (/** @type {number} */ count) =>
      ["No moves", "The last move"][count] ?? `The last ${counted(count, "move")}`;
    const options = Array.from({ length: longest + 1 }, (_, count) => new Option(words(count), String(count)));
    byId("stretch").replaceChildren(...options);
    byId("stretch").value = stretch.length;
    const fields = stretch.map((text, place) => {
      const number = at - stretch.length + place + 1;
      const keep = (/** @type {string} */ comment) =>
        change({ comments: { ...current().comments, [number]: comment } });
      return textField(text, current().comments?.[number], keep, {
        maxlength: 500,
        placeholder: "Your comment, if any",
      });
    });
    byId("comments").replaceChildren(...fields);
  }

  /** @param {Shown} shown */
  async function drawAdvice({ problem }) {
    const step = current();
    const isWanted = step.ask === "move" && !problem;
    if (!hasChanged("advice", isWanted, step.at, step.moves, step.seat)) return;
    const asked = drawn.get("advice");
    Object.assign(byId("advice"), { className: "notice", textContent: isWanted ? "Looking for a better move…" : "" });
    if (!isWanted) return;
    const advice = await askEngine("studies.advise", { step }).catch((error) => ({ text: error.message }));
    if (signal.aborted || drawn.get("advice") !== asked) return;
    Object.assign(byId("advice"), { className: advice.is_warning ? "problem" : "notice", textContent: advice.text });
  }

  /** @param {number} at */
  function moveTo(at) {
    if (at >= 0 && at <= Number(byId("at").max)) change({ at, event: null, moves: [] }, { at });
  }

  byId("words").oninput = () => change({ words: byId("words").value });
  byId("seat").onchange = () =>
    change({ seat: byId("seat").value ? Number(byId("seat").value) : null, event: null }, {});
  byId("stretch").onchange = () => change({ stretch: Number(byId("stretch").value) }, {});
  byId("at").oninput = () => moveTo(Number(byId("at").value));
  byId("earlier").onclick = () => moveTo(current().at - 1);
  byId("later").onclick = () => moveTo(current().at + 1);

  return {
    /** Another step is open. The form takes no input until that has been drawn. */
    clear() {
      drawn.clear();
      for (const part of byId("step").querySelectorAll(":scope > div")) part.inert = true;
      byId("step").ariaBusy = "true";
      byId("words").value = current().words ?? "";
    },
    /** @param {Shown} shown */
    async draw(shown) {
      const step = current();
      byId("seat").value = step.seat == null ? "" : shown.position.viewer;
      drawStretch(shown);
      if (hasChanged("kinds", shown.kinds)) drawKinds(shown.kinds, step.ask ?? "", change);
      if (hasChanged("question", step.ask, shown.at, step.seat)) {
        byId("question-fields").replaceChildren(...questionFields(current, shown, change));
      }
      drawKey(step, shown);
      drawAdvice(shown);
      await drawPlace(shown);
      if (step !== current()) return;
      for (const part of byId("step").querySelectorAll(":scope > div")) part.inert = false;
      byId("step").ariaBusy = "false";
    },
  };
}
