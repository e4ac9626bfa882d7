/** Ashes: two sides, what is under way between them, and the actions of a turn. */
import { h } from "../../front/dom.js";
import { drawCard as drawFullCard } from "./card.js";
import { drawDraft as drawPicker } from "./draft.js";
import { drawMiddle } from "./middle.js";
import { drawAction } from "./pressing.js";
import { makePopup } from "./popup.js";
import { drawSide } from "./side.js";
import { drawCards } from "./zones.js";

/**
 * @typedef {object} AshesParts
 * @property {import("./side.js").Side[]} sides
 * @property {boolean} set_up
 * @property {import("./tile.js").Held[]} offer Cards from a pile, to be chosen among.
 * @property {{ move: string, sign: string }[]} actions
 *
 * @typedef {AshesParts & import("./middle.js").Middle & Omit<import("./pressing.js").Shared, "popup">} Board
 */

export const drawCard = drawFullCard;
export const drawDraft = drawPicker;

/**
 * @param {Board} board
 * @param {import("./pressing.js").Context} context
 */
export function drawBoard(board, context) {
  const { faces, powers, results } = board;
  const table = { ...context, faces, powers, results, popup: makePopup(context.live ? context.memory : {}) };
  const side = (/** @type {number} */ seat) => drawSide(board.sides[seat], seat, board.set_up, table);
  const actions = board.actions.flatMap(({ move, sign }) => drawAction(move, table, sign) ?? []);
  return h(
    "div.ff-ashes.ff-tall",
    {},
    side(1 - context.near),
    drawMiddle(board, table),
    side(context.near),
    board.offer.length > 0 &&
      h("div.ff-ashes-offer", {}, drawCards("offer", "Cards to choose from", board.offer, table)),
    actions.length > 0 &&
      h("div.ff-ashes-actions", { role: "group", "aria-label": "Actions", "data-row": true }, actions),
    table.popup.element,
  );
}
