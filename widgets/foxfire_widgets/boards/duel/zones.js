/** The rows in which cards lie. */
import { h } from "../../front/dom.js";
import { describe, drawCard } from "./card.js";
import { drawRow } from "./pressing.js";
import { drawHeld, drawSpell, drawUnit } from "./tile.js";
import { drawFoldedVersions } from "./versions.js";

/**
 * @typedef {import("./pressing.js").Table} Table
 * @typedef {import("./pressing.js").Pressable} Pressable
 * @typedef {import("./tile.js").Piece} Piece
 * @typedef {import("./card.js").Face} Face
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
      details: () => drawReader(face, table),
    };
  };
  return drawRow(
    "div.ff-ashes-cards",
    { "aria-label": title, "data-zone": key, style: `--ff-count: ${cards.length}` },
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
    ...units.map((unit) => press(inPlay([unit], () => drawUnit(unit, table.faces), table))),
    drawCaption("Battlefield", units.length, slots),
  ];
  return drawRow("div.ff-ashes-zone.ff-ashes-units", { "aria-label": "Battlefield" }, draw, table);
}

/**
 * Copies of a ready spell share a slot, and so a button.
 * @param {Piece[]} spells
 * @param {{ used: number, slots: number }} room
 * @param {Table} table
 */
export function drawSpellboard(spells, { used, slots }, table) {
  const names = [...new Set(spells.map(({ card }) => card))];
  const stacks = names.map((name) => spells.filter(({ card }) => card === name));
  const draw = (/** @type {(item: Pressable) => HTMLElement} */ press) => [
    ...stacks.map((copies) => press(inPlay(copies, (_, face) => drawSpell(copies, face), table))),
    drawCaption("Spellboard", used, slots),
  ];
  return drawRow("div.ff-ashes-zone.ff-ashes-spells", { "aria-label": "Spellboard" }, draw, table);
}

/**
 * A card in play as one pressable item, with its alterations and any copies that lie under it.
 * @param {Piece[]} copies
 * @param {(piece: Piece, face: Face) => HTMLElement} draw
 * @param {Table} table
 * @returns {Pressable}
 */
export function inPlay(copies, draw, table) {
  const [top] = copies;
  const face = table.faces[top.card];
  const alterations = copies.flatMap((piece) => piece.alterations);
  const states = copies.flatMap(({ label, state }) =>
    copies.length > 1 ? `${label}. ${state || "Ready"}` : state || [],
  );
  const attached = alterations.map(({ label, card }) => `Attached: ${label}, ${describe(table.faces[card])}`);
  return {
    key: `piece ${top.id}`,
    name: top.label,
    moves: [...copies, ...alterations].flatMap(({ moves }) => moves),
    picture: draw(top, face),
    about: [top.badge, ...states, `The card: ${describe(table.faces[top.copy_of || top.card])}`, ...attached]
      .filter(Boolean)
      .join(". "),
    details: () => [
      ...drawReader(table.faces[top.copy_of || top.card], table, states),
      ...alterations.flatMap(({ card, state }) => drawReader(table.faces[card], table, state ? [state] : [])),
    ],
  };
}

/**
 * A card in full, how it stands now, and a link to its rulings.
 * @param {Face} face
 * @param {Table} table
 * @param {string[]} [states]
 */
function drawReader(face, table, states = []) {
  const href = table.ruleUrl(face.rule);
  const link = h("a", { href, target: "_blank", rel: "noopener" }, `Rulings on ${face.card}`);
  return [
    h(
      "div.ff-ashes-reader",
      {},
      drawCard(face),
      states.map((state) => h("p.ff-ashes-remark", {}, `${state}.`)),
      drawFoldedVersions(face),
    ),
    href ? h("p.ff-ashes-rulings", {}, link, h("small", {}, "Right-click for its rulings")) : null,
  ];
}

/**
 * @param {string} name
 * @param {number} used
 * @param {number} slots
 */
function drawCaption(name, used, slots) {
  return h("small.ff-ashes-caption", { "data-full": used >= slots }, h("span", {}, `${name} `), `${used}/${slots}`);
}
