/** The places where cards and dice lie. */
import { counted, h } from "../../front/dom.js";
import { describe, describeAbility, drawAbility, drawCard } from "./card.js";
import { drawDie } from "./marks.js";
import { drawRow } from "./pressing.js";
import { drawHeld, drawSpell, drawUnit } from "./tile.js";

/**
 * @typedef {import("./pressing.js").Table} Table
 * @typedef {import("./pressing.js").Pressable} Pressable
 * @typedef {import("./tile.js").Piece} Piece
 * @typedef {{ die: string, count: number, moves: string[] }} Dice Dice that are alike.
 */

/**
 * Cards that are not in play: a hand, a pile laid open, or those on offer.
 * @param {string} key
 * @param {string} title
 * @param {import("./tile.js").Held[]} cards
 * @param {Table} table
 */
export function drawCards(key, title, cards, table) {
  const toPressable = (/** @type {import("./tile.js").Held} */ held) => {
    const face = table.faces[held.card];
    const picture = drawHeld(held, face);
    picture.dataset.piece = `${key} ${held.card}`;
    const about = [held.count > 1 && `${held.count} copies`, held.badge, describe(face)].filter(Boolean).join(", ");
    return {
      key: `${key} ${held.card}`,
      name: held.card,
      moves: held.moves,
      picture,
      about,
      details: () => [drawCard(face)],
    };
  };
  return drawRow(
    "div.ff-ashes-cards",
    { "aria-label": title, "data-zone": key },
    (press) => cards.map(toPressable).map(press),
    table,
  );
}

/**
 * @param {Piece[]} units
 * @param {number} slots
 * @param {Table} table
 */
export function drawBattlefield(units, slots, table) {
  const draw = (/** @type {(item: Pressable) => HTMLElement} */ press) => [
    ...units.map((unit) =>
      h(
        "div.ff-ashes-unit",
        {},
        press(inPlay(unit, drawUnit, table)),
        unit.alterations.map((alteration) => press(inPlay(alteration, drawSpell, table))),
      ),
    ),
    drawCaption("Battlefield", units.length, slots),
  ];
  return drawRow("div.ff-ashes-zone.ff-ashes-units", { "aria-label": "Battlefield" }, draw, table);
}

/**
 * @param {Piece[]} spells
 * @param {{ used: number, slots: number }} room
 * @param {Table} table
 */
export function drawSpellboard(spells, { used, slots }, table) {
  const draw = (/** @type {(item: Pressable) => HTMLElement} */ press) => [
    ...spells.map((spell) => press(inPlay(spell, drawSpell, table))),
    drawCaption("Spellboard", used, slots),
  ];
  return drawRow("div.ff-ashes-zone.ff-ashes-spells", { "aria-label": "Spellboard" }, draw, table);
}

/**
 * @param {number} seat
 * @param {Dice[]} active
 * @param {Dice[]} exhausted
 * @param {Table} table
 */
export function drawDice(seat, active, exhausted, table) {
  const toPressable = (/** @type {Dice} */ { die, count, moves }) => {
    const [kind, face] = die.split(" ");
    const picture = h(
      "span.ff-ashes-alike",
      { "data-dice": die },
      Array.from({ length: count }, () => drawDie(die)),
    );
    const power = face === "power" && !moves.some((move) => !move.startsWith("use")) ? table.powers[kind] : undefined;
    const details = power && (() => [drawPower(die, power)]);
    const name = face ? `${count} ${die}` : `${count} ${kind}, exhausted`;
    return { key: `dice ${seat} ${die}`, name, moves, picture, about: power ? describeAbility(power) : name, details };
  };
  const spent = exhausted.reduce((sum, { count }) => sum + count, 0);
  const draw = (/** @type {(item: Pressable) => HTMLElement} */ press) => [
    ...active.map(toPressable).map(press),
    spent > 0 &&
      h(
        "div.ff-ashes-spent",
        {},
        h("div", {}, exhausted.map(toPressable).map(press)),
        h("small", {}, `${counted(spent, "die").replace("dies", "dice")} exhausted`),
      ),
  ];
  return drawRow("div.ff-ashes-dice", { "aria-label": "Dice" }, draw, table);
}

/**
 * A card in play, as a pressable item.
 * @param {Piece} piece
 * @param {(piece: Piece, face: import("./card.js").Face) => HTMLElement} draw
 * @param {Table} table
 * @returns {Pressable}
 */
export function inPlay(piece, draw, table) {
  const face = table.faces[piece.card];
  return {
    key: `piece ${piece.id}`,
    name: piece.label,
    moves: piece.moves,
    picture: draw(piece, face),
    about: [piece.badge, piece.state, `The card: ${describe(face)}`].filter(Boolean).join(". "),
    details: () => [drawCard(face), piece.state ? h("p.ff-ashes-remark", {}, `${piece.state}.`) : null],
  };
}

/**
 * @param {string} die
 * @param {import("./card.js").Ability} power
 */
function drawPower(die, power) {
  const head = h("div.ff-ashes-card-head", { style: "--ff-die: 40px" }, drawDie(die), h("b", {}, "Dice power"));
  return h("div.ff-ashes-card", {}, head, drawAbility(power));
}

/**
 * @param {string} name
 * @param {number} used
 * @param {number} slots
 */
function drawCaption(name, used, slots) {
  return h("small.ff-ashes-caption", { "data-full": used >= slots }, `${name} ${used}/${slots}`);
}
