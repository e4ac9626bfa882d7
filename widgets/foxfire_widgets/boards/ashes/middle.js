/** Between the two sides: the phase, the actions left, the cards being played and the effects that wait. */
import { h } from "../../front/dom.js";
import { drawCost, mark } from "./marks.js";
import { drawCards } from "./zones.js";

/**
 * @typedef {object} Middle
 * @property {string} phase With the round, in words.
 * @property {{ seat: number, main: boolean, sides: number, note: string } | null} turn
 * @property {import("./tile.js").Held[]} playing
 * @property {import("./marks.js").Cost} owed
 * @property {string[]} waiting The next one first.
 */

/**
 * @param {Middle} middle
 * @param {import("./pressing.js").Table} table
 */
export function drawMiddle({ phase, turn, playing, owed, waiting }, table) {
  const line = h(
    "div.ff-ashes-phase",
    {},
    h("span", {}, phase),
    turn && h("b", {}, `${table.scene.players[turn.seat].name}'s turn`),
    turn && h("span.ff-ashes-left", {}, drawLeft("main", Number(turn.main)), drawLeft("side", turn.sides)),
    turn?.note ? h("span", {}, turn.note) : null,
  );
  const stack = h(
    "div.ff-ashes-stack",
    {},
    owed.length > 0 && h("p", {}, h("small", {}, "Still to pay"), drawCost(owed, true)),
    waiting.length > 0 && [
      h("small", {}, "Under way, the next first"),
      h(
        "ol",
        { "aria-label": "Waiting effects" },
        waiting.map((effect) => h("li", {}, effect)),
      ),
    ],
  );
  const isPending = playing.length > 0 || stack.childElementCount > 0;
  const cards = playing.length > 0 && drawCards("playing", "Being played", playing, table);
  return h("div.ff-ashes-middle", {}, line, isPending && h("div.ff-ashes-pending", {}, cards, stack));
}

/**
 * @param {string} action
 * @param {number} left
 */
function drawLeft(action, left) {
  const label = { role: "img", "aria-label": `${action} actions left: ${left}` };
  return h(
    "span",
    { ...label, "data-action": action, "data-left": left },
    mark(action),
    left > 1 ? `${action} ×${left}` : action,
  );
}
