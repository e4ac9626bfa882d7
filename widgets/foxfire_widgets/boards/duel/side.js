/** One player's half of the table: a bar with the Phoenixborn, the dice and the piles, and rows of cards. */
import { h } from "../../front/dom.js";
import { drawDice } from "./dice.js";
import { mark } from "./marks.js";
import { drawPiles } from "./piles.js";
import { drawRow } from "./pressing.js";
import { drawPhoenixborn } from "./tile.js";
import { drawBattlefield, drawCards, drawSpellboard, inPlay } from "./zones.js";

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
 * @property {import("./dice.js").Dice[]} dice
 * @property {import("./dice.js").Dice[]} exhausted
 * @property {Held[]} hand Those of its cards that the viewer knows.
 * @property {Held[]} discard
 * @property {Held[] | null} conjurations
 * @property {Record<string, number>} sizes The number of cards in the hand and the three piles.
 * @property {string[]} pile_moves
 * @property {boolean} first Whether the first player token is here.
 * @property {boolean} reacted
 * @property {boolean} guarded
 * @property {boolean} screamed
 *
 * @typedef {Record<"units" | "spells" | "hand", HTMLElement | null> & { dice: HTMLElement }} Rows
 */

/**
 * The parts of a side that may be folded away, or moved to a tray.
 * @param {Side} side
 * @param {number} seat
 * @param {boolean} isSetUp Before the first round there is nothing on the table but the Phoenixborn.
 * @param {Table} table
 * @returns {Rows}
 */
export function drawRows(side, seat, isSetUp, table) {
  return {
    units: isSetUp ? null : drawBattlefield(side.units, side.battlefield, table),
    spells: side.spells.length ? drawSpellboard(side.spells, side.spellboard, table) : null,
    hand: side.hand.length ? drawCards(`hand ${seat}`, "Hand", side.hand, table) : null,
    dice: drawDice(seat, side.dice, side.exhausted, table),
  };
}

/**
 * @param {Side} side
 * @param {number} seat
 * @param {Rows} rows
 * @param {Table} table
 */
export function drawSide(side, seat, { units, spells, hand, dice }, table) {
  const { name, role } = table.scene.players[seat];
  const player = role ? `${name}, ${role}` : name;
  const phoenixborn = inPlay([side.phoenixborn], (piece, face) => drawPhoenixborn(piece, face, player), table);
  const flags = [
    side.first && drawFlag("first", "first", "First player"),
    side.reacted && drawFlag("reacted", "reaction", "Reaction used"),
    side.guarded && drawFlag("guarded", "guarded", "Has guarded in this round"),
    side.screamed && drawFlag("screamed", "emblem-skull", "Screams used in this turn"),
  ];
  const bar = h(
    "div.ff-ashes-bar",
    {},
    drawRow("div.ff-ashes-home", { "aria-label": "Phoenixborn" }, (press) => [press(phoenixborn), ...flags], table),
    dice,
    drawPiles(side, seat, table),
  );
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
    seat === table.near ? [units, spells, bar, hand] : [bar, hand, spells, units],
  );
}

/**
 * @param {string} name
 * @param {string} sign
 * @param {string} words
 */
function drawFlag(name, sign, words) {
  return h("span.ff-ashes-flag", { "data-flag": name }, mark(sign), h("span", {}, words));
}
