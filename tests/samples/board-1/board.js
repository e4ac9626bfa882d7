// A board for Jar, written against the first release. It uses all that a board was offered there. Do not update it.
import { all, art, button, counted, h, named as withName } from "foxfire/front/dom.js";
import { drawFace } from "./face.js";

export const drawCard = drawFace;

export function drawBoard({ hands, total }, context) {
  const { memory, near, scene } = context;
  // These names are the board's own, though the front end uses the same ones for itself.
  memory.table ??= [];
  memory.moves ??= JSON.stringify(Object.keys(memory));
  if (memory.table.at(-1) !== total) memory.table.push(total);

  const cards = hands[near].map((card) =>
    context.button(card, drawFace({ card }), { describe: context.isMarked(card) ? "Marked" : "" }),
  );
  const hand = h("div.ff-row", {}, cards);
  const legal = hands[near].filter((card) => context.control(card)?.refusal === null);
  return h(
    "div.sample-board",
    { "data-live": context.live, "data-keys": memory.moves },
    withName(h("span", {}, art("Sample Jar")), "The jar"),
    h("p.sample-totals", {}, memory.table.join(" ")),
    h("p.sample-hand", {}, `${scene.players[near].name}: ${counted(all(hand, "[data-card]").length, "card")}`),
    h("p.sample-legal", {}, legal.join(" ")),
    hand,
    button("back", "Take it back", () => context.send({ do: "undo" })),
  );
}
