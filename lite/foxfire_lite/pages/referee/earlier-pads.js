// The pads that were cleared or replaced. The undo button reaches only the last change, and these outlast it.

import { byId, dateAndTime, h, rowButton } from "../../web/lib/dom.js";
import { kept } from "../../web/lib/kept.js";

/** @typedef {{ answers: Record<string, unknown>, total: string, time: number }} Earlier */

const MOST_PADS = 20;

/**
 * @param {string} game
 * @param {string} form
 */
export function earlierPads(game, form) {
  const store = kept(`earlier pads:${game}:${form}`, 1);
  /** @returns {Earlier[]} The latest first. */
  const read = () => [store.read()].flat().filter((pad) => pad?.answers?.constructor === Object);
  /** @param {object} answers */
  const otherThan = (answers) => read().filter((pad) => JSON.stringify(pad.answers) !== JSON.stringify(answers));

  /**
   * @param {Earlier["answers"]} answers
   * @param {string} total What it is listed as.
   */
  function add(answers, total) {
    store.write([{ answers, total, time: Date.now() }, ...otherThan(answers)].slice(0, MOST_PADS));
  }

  /**
   * @param {object} present The answers on the page, which need no bringing back.
   * @param {(answers: Earlier["answers"]) => void} bringBack
   */
  function draw(present, bringBack) {
    const rows = otherThan(present).map(({ answers, total, time }) => {
      const about = h("span", {}, h("b", {}, String(total)), h("br"), dateAndTime(time));
      return h(
        "li",
        {},
        about,
        rowButton("Bring back", () => bringBack(answers)),
      );
    });
    byId("earlier")
      .querySelector("ul")
      .replaceChildren(...rows);
    byId("earlier").hidden = !rows.length;
  }

  return { add, draw };
}
