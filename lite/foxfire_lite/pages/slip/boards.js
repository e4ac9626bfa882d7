// The boards and tables of a slip, and of a student's work as the teacher reads it.

import { h } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { gameOf } from "../../web/python/exercise-host.js";
import { showScene } from "../../web/python/host.js";
import { showTable } from "../../web/python/table-host.js";

/** @typedef {{ remove: () => void }} Shown */

/**
 * @param {HTMLElement} place
 * @param {any} scene Of an exercise.
 * @param {() => void} [onIntent]
 */
export const showBoard = (place, scene, onIntent) => showScene(place, scene, gameOf(scene), onIntent);

/**
 * A place that shows one thing at a time, and the buttons that choose it. A second tap puts it away.
 * @param {(task: () => Promise<unknown>) => unknown} attempt Does a task, and reports its failure.
 */
export function viewer(attempt) {
  const element = h("div.slip-viewer");
  const begin = latestOnly();
  /** @type {Shown | undefined} */
  let shown;
  /** @type {HTMLElement | undefined} */
  let pressed;

  function close() {
    begin();
    shown?.remove();
    pressed?.setAttribute("aria-pressed", "false");
    shown = pressed = undefined;
    element.replaceChildren();
  }

  /**
   * @param {string} label
   * @param {Record<string, string>} attributes
   * @param {(place: HTMLElement) => Promise<Shown>} show
   */
  function button(label, attributes, show) {
    const made = h("button.action", { type: "button", "aria-pressed": "false", ...attributes }, label);
    made.onclick = () =>
      attempt(async () => {
        const wasPressed = pressed === made;
        close();
        if (wasPressed) return;
        const [isCurrent, place] = [begin(), h("div")];
        pressed = made;
        made.setAttribute("aria-pressed", "true");
        element.append(place);
        const next = await show(place);
        if (!isCurrent()) return next.remove();
        shown = next;
        element.scrollIntoView({ block: "nearest" });
      });
    return made;
  }
  return { element, button, close };
}

/**
 * A button for each of a bot's games, which puts it on a table at its end.
 * @param {ReturnType<typeof viewer>} shown
 * @param {{ deal: number, is_won: boolean, text: string, game: string, record: string }[]} games
 */
export function gameButtons(shown, games) {
  return games.map(({ deal, is_won: isWon, text, game, record }) => {
    const attributes = { "data-result": isWon ? "right" : "wrong", "aria-label": text, title: text };
    return shown.button(`Deal ${deal} ${isWon ? "✓" : "✗"}`, attributes, (place) => {
      place.append(h("p.note", {}, `${text} The bot is South. Undo and Redo step through the game.`));
      return showTable(place, { game, record, opponent: null, viewpoint: null, recall: true });
    });
  });
}
