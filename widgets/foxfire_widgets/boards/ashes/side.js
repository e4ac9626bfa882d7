/** One player's half of the table. */
import { counted, h, named } from "../../front/dom.js";
import { mark } from "./marks.js";
import { drawRow } from "./pressing.js";
import { drawPhoenixborn } from "./tile.js";
import { drawBattlefield, drawCards, drawDice, drawSpellboard, inPlay } from "./zones.js";

/**
 * @typedef {import("./pressing.js").Table} Table
 * @typedef {import("./tile.js").Held} Held
 * @typedef {import("./tile.js").Piece} Piece
 *
 * @typedef {object} Side
 * @property {Piece} phoenixborn
 * @property {Piece[]} units
 * @property {Piece[]} spells
 * @property {number} battlefield
 * @property {{ used: number, slots: number }} spellboard
 * @property {import("./zones.js").Dice[]} dice
 * @property {import("./zones.js").Dice[]} exhausted
 * @property {Held[]} hand Those of its cards that the viewer knows.
 * @property {Held[]} discard
 * @property {Held[] | null} conjurations
 * @property {Record<string, number>} sizes The number of cards in the hand and the three piles.
 * @property {string[]} pile_moves
 * @property {boolean} first Whether the first player token is here.
 * @property {boolean} reacted
 */

/**
 * @param {Side} side
 * @param {number} seat
 * @param {boolean} isSetUp Before the first round there is nothing on the table but the Phoenixborn.
 * @param {Table} table
 */
export function drawSide(side, seat, isSetUp, table) {
  const { name, role } = table.scene.players[seat];
  const player = role ? `${name}, ${role}` : name;
  const phoenixborn = inPlay(side.phoenixborn, (piece, face) => drawPhoenixborn(piece, face, player), table);
  const { piles, opened } = drawPiles(side, seat, table);
  const marks = [
    side.first && h("span.ff-ashes-flag", { "data-flag": "first" }, mark("first"), "First player"),
    side.reacted && h("span.ff-ashes-flag", { "data-flag": "reacted" }, mark("reaction"), "Reaction used"),
  ];
  const attributes = {
    role: "group",
    "aria-label": player,
    "data-seat": seat,
    "data-near": seat === table.near,
    "data-acting": table.scene.to_act === seat,
  };
  return h(
    "div.ff-ashes-side",
    attributes,
    h(
      "div.ff-ashes-home",
      {},
      drawRow("div.ff-ashes-phoenixborn-slot", { "aria-label": "Phoenixborn" }, (press) => [press(phoenixborn)], table),
      piles,
      h("div.ff-ashes-flags", {}, marks),
    ),
    h(
      "div.ff-ashes-field",
      {},
      drawDice(seat, side.dice, side.exhausted, table),
      !isSetUp && drawSpellboard(side.spells, side.spellboard, table),
      !isSetUp && drawBattlefield(side.units, side.battlefield, table),
    ),
    h("div.ff-ashes-held", {}, opened, side.hand.length > 0 && drawCards(`hand ${seat}`, "Hand", side.hand, table)),
  );
}

/**
 * The counts of the hand and the piles. A pile that the viewer may look through opens at a press.
 * @param {Side} side
 * @param {number} seat
 * @param {Table} table
 */
function drawPiles(side, seat, table) {
  /** @type {HTMLElement[]} */
  const opened = [];
  const open = (table.memory.openPiles ??= {});

  /**
   * @param {string} key
   * @param {string} title
   * @param {string} short
   * @param {string[]} moves
   */
  function pile(key, title, short, moves = []) {
    const picture = h("span.ff-ashes-pile", { "data-pile": key }, h("b", {}, side.sizes[key]), h("small", {}, short));
    return { key: `${key} ${seat}`, name: `${title}: ${counted(side.sizes[key], "card")}`, moves, picture };
  }

  /**
   * @param {import("./pressing.js").Pressable} item
   * @param {Held[]} cards
   */
  function openable({ key, name, picture }, cards) {
    const list = h(
      "div.ff-ashes-opened",
      { hidden: !open[key] },
      h("small", {}, name),
      drawCards(key, name, cards, table),
    );
    const attributes = { type: "button", "data-key": key, "aria-expanded": String(!list.hidden) };
    const element = h("button.ff-move", attributes, named(picture, name));
    element.addEventListener("click", () => {
      open[key] = list.hidden;
      list.hidden = !open[key];
      element.setAttribute("aria-expanded", String(open[key]));
    });
    opened.push(list);
    return element;
  }

  const discard = pile("discard", "Discard pile", "discard");
  const conjurations = pile("conjurations", "Conjuration pile", "conjure");
  const draw = (/** @type {(item: import("./pressing.js").Pressable) => HTMLElement} */ press) => [
    press(pile("hand", "Hand", "hand")),
    press(pile("pile", "Draw pile", "draw", side.pile_moves)),
    side.discard.length ? openable(discard, side.discard) : press(discard),
    side.conjurations?.length ? openable(conjurations, side.conjurations) : press(conjurations),
  ];
  return { piles: drawRow("div.ff-ashes-piles", { "aria-label": "Piles" }, draw, table), opened };
}
