/** The games that a student's bot did not win, and its costliest decisions, each on its board. */
import { h } from "../dom.js";
import { drawPicture } from "../shared/picture.js";

/**
 * @typedef {object} LossesScene See foxfire/teaching/exercises/losses.py.
 * @property {"losses"} kind
 * @property {string} [verdict]
 * @property {string[]} games
 * @property {string} text
 * @property {{ where: string, text: string, position: import("../types.js").PositionScene }[]} decisions
 */

/**
 * @param {LossesScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawLosses({ verdict, games, text, decisions }, stage) {
  const lost = games.map((line) => h("li", {}, line));
  const head = h(
    "div.ff-exercise-text",
    {},
    verdict && h("div.ff-exercise-verdict", {}, h("p", {}, verdict)),
    games.length > 0 && h("div", {}, h("p", {}, "It did not win these, the heaviest loss first:"), h("ul", {}, lost)),
    h("p", {}, text),
  );
  const boards = decisions.map(({ where, text, position }) =>
    h(
      "div.ff-exercise",
      { "data-pictured": "position", "data-decision": true },
      h("div.ff-exercise-head", {}, h("p.ff-eyebrow", {}, where)),
      drawPicture(position, stage),
      h("div.ff-exercise-text", {}, h("p", {}, text)),
    ),
  );
  return h("div.ff-losses.ff-frame", { "data-verdict": verdict && "right" }, head, boards);
}
