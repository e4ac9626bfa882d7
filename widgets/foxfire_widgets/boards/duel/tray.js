/**
 * A tray takes the cards or dice that are to be kept, discarded, turned or paid off the table, and lays them on a
 * colour of their own. So a tap there is not mistaken for one that plays a card.
 */
import { counted, h } from "../../front/dom.js";
import { mark } from "./marks.js";
import { drawRow, hasMove } from "./pressing.js";

/** @typedef {{ look: "keep" | "discard" | "meditate" | "dice", title: string, seat: number }} Tray */

const SIGNS = { keep: "pile", discard: "discard", meditate: "side", dice: "basic" };

/**
 * @param {Tray} tray
 * @param {import("./side.js").Side} side
 * @param {import("./side.js").Rows} rows The side's rows. Those with a move in them are moved to the tray.
 * @param {HTMLElement | null} offer
 * @param {HTMLElement | null} actions
 * @param {import("./pressing.js").Table} table
 */
export function drawTray({ look, title, seat }, side, rows, offer, actions, table) {
  const [dice, spells, hand] = [rows.dice, rows.spells, rows.hand].map((row) => (row && hasMove(row) ? row : null));
  const pile = side.pile_moves.length > 0 && drawDrawPile(side, seat, table);
  return h(
    "div.ff-ashes-tray",
    { role: "group", "aria-label": title, "data-tray": look },
    h("b.ff-ashes-tray-title", {}, mark(SIGNS[look]), title),
    dice,
    spells,
    offer,
    hand,
    h("div.ff-ashes-tray-foot", {}, pile, actions),
  );
}

/**
 * @param {import("./side.js").Side} side
 * @param {number} seat
 * @param {import("./pressing.js").Table} table
 */
function drawDrawPile({ sizes, pile_moves: moves }, seat, table) {
  const name = `Top of the draw pile (${counted(sizes.pile, "card")})`;
  const picture = h("span.ff-ashes-action", {}, mark("discard"), `Discard from the draw pile (${sizes.pile})`);
  return drawRow("div.ff-ashes-actions", {}, (press) => [press({ key: `pile ${seat}`, name, moves, picture })], table);
}
