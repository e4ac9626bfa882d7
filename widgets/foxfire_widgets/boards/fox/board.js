/** The Fox in the Forest: two seats, the middle of the table, and the ladder of what tricks score. */
import { counted, h } from "../../front/dom.js";
import { drawCard as drawFoxCard } from "./cards.js";
import { drawSeat, tally } from "../tricks/hand.js";
import { drawLayout } from "../tricks/layout.js";
import { drawMiddle } from "../tricks/trick.js";

/** @typedef {import("../tricks/hand.js").Context} Context */
/** @typedef {{ standing: string, points: number }} Worth */
/** @typedef {import("../tricks/hand.js").Seat & { tricks: number, score: number, worth: Worth | null }} Seat */
/**
 * @typedef {object} FoxParts
 * @property {Seat[]} seats
 * @property {string | null} drawn
 * @property {number | null} target
 * @property {(Worth & { tricks: number[] })[] | null} bands
 *
 * @typedef {import("../tricks/trick.js").Middle & FoxParts} Board
 */

export const drawCard = drawFoxCard;

/**
 * @param {Board} board
 * @param {Context} context
 */
export function drawBoard(board, context) {
  const drawHeld = (/** @type {import("../tricks/card.js").Face} */ face) => {
    const card = drawCard(face);
    if (face.card === board.drawn) card.append(h("span.ff-fox-new", {}, "new"));
    return card;
  };
  const seat = (/** @type {number} */ index) =>
    drawSeat(board.seats[index], index, context, {
      drawCard: drawHeld,
      tallies: tallies(board.seats[index], board.target),
    });
  return drawLayout("ff-fox", board.seats, [
    seat(1 - context.near),
    drawMiddle(board, context, drawCard),
    context.live && drawLadder(board, context),
    seat(context.near),
  ]);
}

/**
 * @param {Seat} seat
 * @param {number | null} target
 */
function tallies({ tricks, worth, score }, target) {
  const noun = tricks === 1 ? "trick" : "tricks";
  if (!worth)
    return [tally("tricks", tricks, noun), ...(score ? [tally("score", score, score === 1 ? "point" : "points")] : [])];
  return [tally("tricks", tricks, `${noun}, worth ${worth.points}`), tally("score", score, `of ${target} points`)];
}

/**
 * What each number of tricks scores, with the initial of each player who stands there.
 * @param {Board} board
 * @param {Context} context
 */
function drawLadder({ bands, seats }, context) {
  if (!bands) return null;
  const rungs = bands.map(({ standing, points, tricks }) => {
    const here = context.scene.players.filter((_, seat) => tricks.includes(seats[seat].tricks));
    const range = tricks.length > 1 ? `${tricks[0]}–${tricks.at(-1)}` : `${tricks[0]}`;
    const label = `${range} tricks: ${standing}, ${counted(points, "point")}. ${here.map(({ name }) => `${name} is here.`).join(" ")}`;
    return h(
      "div.ff-fox-rung",
      { role: "img", "aria-label": label.trim(), "data-wide": tricks.length > 1, "data-here": here.length > 0 },
      h("span", {}, range),
      h("b", {}, points),
      h("small", {}, tricks.length > 1 ? standing : ""),
      h(
        "span.ff-fox-pawns",
        {},
        here.map(({ name }) => h("i", {}, name[0])),
      ),
    );
  });
  const key = h("div.ff-fox-key", { "aria-hidden": "true" }, h("span", {}, "Tricks"), h("span", {}, "Points"));
  return h("div.ff-fox-ladder", { role: "group", "aria-label": "What tricks score" }, key, rungs);
}
