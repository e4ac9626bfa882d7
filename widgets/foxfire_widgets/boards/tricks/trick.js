/** The middle of the table: the decree, the trick in progress, and the one before it. */
import { art, h } from "../../front/dom.js";
import { drawBack } from "./card.js";

/** @typedef {import("./card.js").Face} Face */
/** @typedef {import("../../front/types.js").Context} Context */
/** @typedef {{ leader: number, cards: Face[], winner: number | null }} Trick */
/** @typedef {{ decree: Face, trick: Trick, last_trick: Trick | null, pile?: number, result: string }} Middle */

/**
 * A finished trick stays in the middle until a card is led or the game has a result, and then moves aside.
 * @param {Middle} board
 * @param {Context} context
 * @param {(face: Face) => HTMLElement} drawCard
 */
export function drawMiddle(board, context, drawCard) {
  const { decree, trick, last_trick: last } = board;
  const isLed = trick.cards.length > 0;
  const result = context.live && board.result;
  const aid = h("p.ff-label", {}, "Last trick", h("small", {}, "a learning aid"));
  return h(
    "div.ff-middle",
    {},
    drawTrees(),
    h(
      "div.ff-decree",
      { role: "group", "aria-label": "Decree" },
      h("div.ff-stack", {}, board.pile ? drawBack() : null, drawCard(decree)),
      h("p.ff-label", {}, h("small", {}, "Decree: trump"), h("b.ff-trump", {}, decree.suit)),
    ),
    result ? h("p.ff-result", {}, result) : drawTrick(isLed || !last ? trick : last, context, drawCard),
    h("div.ff-last", {}, (isLed || result) && last ? [drawTrick(last, context, drawCard), aid] : null),
  );
}

/**
 * @param {Trick} trick
 * @param {Context} context
 * @param {(face: Face) => HTMLElement} drawCard
 */
function drawTrick(trick, context, drawCard) {
  const slots = [trick.leader, 1 - trick.leader].map((seat, place) => {
    const face = trick.cards[place];
    const { name } = context.scene.players[seat];
    const won = trick.winner === seat;
    return h(
      "div.ff-slot",
      { "data-won": won },
      face ? drawCard(face) : h("span.ff-card.ff-gap"),
      h(
        "p.ff-label",
        {},
        h("small.ff-role", {}, place === 0 ? "Lead" : "Answer"),
        won && h("small.ff-won", {}, "Trick to"),
        h("span", {}, name),
      ),
      won && h("span.ff-won.ff-rosette", {}, art("star")),
    );
  });
  return h("div.ff-trick", { role: "group", "aria-label": trick.winner === null ? "Trick" : "Finished trick" }, slots);
}

function drawTrees() {
  return h(
    "div.ff-trees",
    {},
    Array.from({ length: 6 }, () => art("pine", "ff-tree")),
  );
}
