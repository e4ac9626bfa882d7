/** Jar's board: two hands, and the jar between them. It draws what `board(view)` says, and knows no rule. */
import { h } from "foxfire/front/dom.js";

/** @param {{ card: string }} face */
export function drawCard({ card }) {
  return h("span.ff-jar-card", { "data-card": card }, card);
}

/**
 * @param {{ hands: (string[] | null)[], sizes: number[], total: number, room: number }} board
 * @param {import("foxfire/front/types.js").Context} context
 */
export function drawBoard({ hands, sizes, total, room }, context) {
  const hand = (/** @type {number} */ seat) =>
    h(
      "div.ff-row",
      {},
      h("b", {}, context.scene.players[seat].name),
      hands[seat]?.map((card) => context.button(card, drawCard({ card }))) ?? `${sizes[seat]} face down`,
    );
  return h(
    "div.ff-jar",
    {},
    hand(1 - context.near),
    h("p.ff-title", {}, `${total} of ${room} fireflies`),
    hand(context.near),
  );
}
