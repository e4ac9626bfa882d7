/** Duet: two seats, the middle of the table, and the forest path that the partners share. */
import { art, h } from "../../front/dom.js";
import { drawCard as drawDuetCard, pawsOf } from "./cards.js";
import { drawSeat, tally } from "../tricks/hand.js";
import { drawLayout } from "../tricks/layout.js";
import { drawMiddle } from "../tricks/trick.js";
import { drawPath } from "./path.js";

/** @typedef {import("../tricks/hand.js").Context} Context */
/** @typedef {import("./cards.js").Face} Face */
/**
 * @typedef {object} DuetParts
 * @property {import("../tricks/hand.js").Seat[]} seats
 * @property {Record<string, import("./path.js").Preview>} previews By the card that would answer the lead.
 * @property {string | null} gift
 * @property {string} hopeless Why the game can no longer be won, if that is certain.
 * @property {number} level
 * @property {number} round
 * @property {number} rounds
 * @property {number} tricks_left
 * @property {number} gems
 * @property {number} stock
 * @property {number} tokens
 *
 * @typedef {import("../tricks/trick.js").Middle & import("./path.js").Path & DuetParts} Board
 */

export const drawCard = drawDuetCard;

/**
 * @param {Board} board
 * @param {Context} context
 */
export function drawBoard(board, context) {
  const path = drawPath(board, context);
  const parts = {
    drawCard(/** @type {Face} */ face) {
      const card = drawCard(face);
      if (face.card === board.gift) card.append(h("span.ff-duet-given", {}, "gift"));
      return card;
    },
    touch(/** @type {Face} */ face) {
      const preview = board.previews[face.card];
      return {
        describe: [pawsOf(face), preview?.text.replace(/\.$/, "")].filter(Boolean).join(". "),
        onPoint: (/** @type {boolean} */ on) => path.show(on ? preview : undefined),
      };
    },
  };
  const seat = (/** @type {number} */ index) => {
    const { size } = board.seats[index];
    const tallies = [tally("cards", size, size === 1 ? "card" : "cards")];
    return drawSeat(board.seats[index], index, context, { ...parts, tallies });
  };
  const hopeless = board.hopeless ? h("p.ff-duet-hopeless", { role: "status" }, board.hopeless) : null;
  return drawLayout("ff-duet", board.seats, [
    seat(1 - context.near),
    drawMiddle(board, context, drawCard),
    h("div.ff-duet-progress", {}, drawStatus(board), hopeless, path.element),
    seat(context.near),
  ]);
}

/**
 * The game so far: the round, the tricks left, the gems left and the stock of forest tokens.
 * @param {Board} board
 */
function drawStatus({ level, round, rounds, tricks_left: tricks, gems, stock, tokens }) {
  /**
   * @param {string} name
   * @param {import("../../front/dom.js").Child[]} figure
   * @param {string} caption
   */
  const fact = (name, figure, caption) =>
    h("li", { "data-fact": name }, h("b", {}, figure), " ", h("small", {}, caption));
  const trees = Array.from({ length: Math.min(tokens, 4) }, (_, place) =>
    art("forest", place < stock ? "ff-icon" : "ff-icon ff-duet-spent"),
  );
  return h(
    "ul.ff-duet-status",
    { "aria-label": "The game so far" },
    fact("round", [`Round ${round}/${rounds}`], `level ${level}`),
    fact("tricks", [tricks], tricks === 1 ? "trick left" : "tricks left"),
    fact("gems", [art("gem"), gems], "to collect"),
    fact("stock", [...trees, h("span.ff-unseen", {}, "Forest tokens: ")], `${stock} in stock`),
  );
}
