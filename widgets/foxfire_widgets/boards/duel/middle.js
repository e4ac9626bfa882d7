/** Between the two sides: the phase, the actions left, the cards being played and the effects that wait. */
import { h } from "../../front/dom.js";
import { drawCost, mark } from "./marks.js";
import { drawRow } from "./pressing.js";
import { drawCards } from "./zones.js";

/**
 * @typedef {object} Middle
 * @property {number} round
 * @property {string} phase
 * @property {boolean} set_up
 * @property {{ seat: number, main: boolean, sides: number, note: string } | null} turn
 * @property {import("./tile.js").Held[]} playing
 * @property {import("./marks.js").Cost} owed
 * @property {string[]} waiting The next one first.
 */

/**
 * @param {Middle} middle
 * @param {import("./pressing.js").Table} table
 */
export function drawPhase({ round, phase, set_up: isSetUp, turn }, table) {
  return h(
    "div.ff-ashes-phase",
    {},
    h("span", {}, [!isSetUp && `Round ${round}`, !turn?.note && phase].filter(Boolean).join(" · ")),
    turn && h("b", {}, `${table.scene.players[turn.seat].name}'s turn`),
    turn && h("span.ff-ashes-left", {}, drawLeft("main", Number(turn.main)), drawLeft("side", turn.sides)),
    turn?.note ? h("span", {}, turn.note) : null,
  );
}

/**
 * One row, however much is under way. The whole list of waiting effects is a press away.
 * @param {Middle} middle
 * @param {import("./pressing.js").Table} table
 */
export function drawPending({ playing, owed, waiting }, table) {
  if (!playing.length && !owed.length && !waiting.length) return null;
  const list = () =>
    h(
      "ol.ff-ashes-waiting",
      { "aria-label": "Waiting effects" },
      waiting.map((effect) => h("li", {}, effect)),
    );
  const whole = {
    key: "waiting",
    name: `Under way: ${waiting.length}`,
    moves: [],
    picture: h("span.ff-ashes-under-way", {}, h("b", {}, waiting.length), h("small", {}, "waiting")),
    details: () => [h("p.ff-ashes-remark", {}, h("b", {}, "Under way, the next first")), list()],
  };
  return drawRow(
    "div.ff-ashes-pending",
    { "aria-label": "Under way" },
    (press) => [
      playing.length > 0 &&
        drawCards("playing", playing.every(({ badge }) => badge) ? "Set aside" : "Being played", playing, table),
      owed.length > 0 && h("p", {}, h("small", {}, "Still to pay"), drawCost(owed, true)),
      ...(waiting.length ? [list(), press(whole)] : []),
    ],
    table,
  );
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
