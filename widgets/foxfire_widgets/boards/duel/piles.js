/** A side's piles: their sizes on a button, which opens a sheet with all of that side's cards that may be read. */
import { all, counted, h, named } from "../../front/dom.js";
import { drawSheet } from "./sheet.js";
import { drawBattlefield, drawCards, drawSpellboard } from "./zones.js";

/**
 * @typedef {import("./pressing.js").Table} Table
 * @typedef {import("./side.js").Side} Side
 */

/**
 * @param {Side} side
 * @param {number} seat
 * @param {Table} table
 */
export function drawPiles(side, seat, table) {
  const { sizes, spellboard } = side;
  const counts = [
    ["hand", "hand", sizes.hand],
    ["pile", "draw", sizes.pile],
    ["spells", "spells", `${spellboard.used}/${spellboard.slots}`],
    ["discard", "discard", sizes.discard],
    ["conjurations", "conjure", sizes.conjurations],
  ];
  const picture = h(
    "span.ff-ashes-counts",
    {},
    counts.map(([pile, word, size]) => h("span", { "data-pile": pile }, h("b", {}, size), h("small", {}, word))),
  );
  const name = `Piles and cards: ${counts.map(([, word, size]) => `${word} ${size}`).join(", ")}`;
  const opener = h("button.ff-move", { type: "button", "data-key": `discard ${seat}` }, named(picture, name));

  const content = h("div.ff-ashes-lists");
  const sheet = drawSheet(opener, `${table.scene.players[seat].name}: piles and cards`, content, {
    isOpen: table.memory.openPiles === seat,
    onOpen: () => content.replaceChildren(...drawLists(side, seat, table)),
  });
  opener.addEventListener("click", () => {
    table.memory.openPiles = sheet.hidden ? undefined : seat;
    if (sheet.hidden) content.replaceChildren();
  });
  return h("div.ff-ashes-piles", {}, opener, sheet);
}

/**
 * The cards are there to be read. Their moves are made on the table.
 * @param {Side} side
 * @param {number} seat
 * @param {Table} table
 */
function drawLists(side, seat, table) {
  const reading = { ...table, control: () => undefined };
  const { sizes, spellboard, units } = side;

  /**
   * @param {string} title
   * @param {string} key
   * @param {import("./tile.js").Held[] | null} cards
   */
  const pile = (title, key, cards) => [
    h("small", {}, `${title}: ${counted(sizes[key], "card")}`),
    cards?.length ? drawCards(`${key} ${seat}`, title, cards, reading) : null,
  ];
  const lists = [
    [
      h("small", {}, `Spellboard: ${spellboard.used} of ${spellboard.slots} slots`),
      side.spells.length > 0 && drawSpellboard(side.spells, spellboard, reading),
    ],
    pile("Hand", "hand", side.hand),
    pile("Discard pile", "discard", side.discard),
    pile("Conjuration pile", "conjurations", side.conjurations),
    pile("Draw pile", "pile", null),
    [
      h("small", {}, `Battlefield: ${units.length} of ${side.battlefield} slots`),
      units.length > 0 && drawBattlefield(units, side.battlefield, reading),
    ],
  ].map((list) => h("div", {}, list));
  // The same cards are on the table, and it is those that slide about.
  for (const card of lists.flatMap((list) => all(list, "[data-piece]"))) card.removeAttribute("data-piece");
  return lists;
}
