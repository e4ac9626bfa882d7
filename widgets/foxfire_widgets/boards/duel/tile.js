/** Cards at table size: enough to know each at a glance. The rest is one tap away. */
import { h } from "../../front/dom.js";
import { drawEmblem } from "./emblems.js";
import { drawCost, drawTokens, drawValue, mark } from "./marks.js";

/**
 * @typedef {import("./card.js").Face} Face
 *
 * @typedef {object} Held Cards of one name in a hand or a pile.
 * @property {string} card
 * @property {number} count
 * @property {string} badge Its part in what is going on, such as "picked".
 * @property {string[]} moves
 *
 * @typedef {object} Piece A card in play.
 * @property {number} id
 * @property {string} card
 * @property {string} label
 * @property {string} copy_of The card that it is a copy of for this turn, or "".
 * @property {number} charm_attack What a charm die on it does to its attack.
 * @property {Record<string, number>} values As they are now.
 * @property {Record<string, number>} tokens
 * @property {string} badge
 * @property {string} role "attacker", "defender", "source" or "".
 * @property {string} state Its values and tokens in words.
 * @property {Piece[]} alterations
 * @property {string[]} moves
 */

/**
 * @param {Held} held
 * @param {Face} face
 */
export function drawHeld({ count, badge }, face) {
  return h(
    "span.ff-ashes-tile",
    { "data-card": face.card, "data-deck": face.deck, "data-role": badge && "source", "data-badge": badge },
    h("span.ff-ashes-window", {}, drawEmblem(face), mark(face.type)),
    drawName(face.card),
    h("span.ff-ashes-foot", {}, drawCost(face.cost, false)),
    count > 1 && h("span.ff-ashes-count", {}, `×${count}`),
    drawBadge(badge),
  );
}

/**
 * A copy has the picture and the numbers of what it copies, under its own name.
 * @param {Piece} unit
 * @param {Record<string, Face>} faces
 */
export function drawUnit(unit, faces) {
  const face = faces[unit.copy_of || unit.card];
  const values = Object.entries(unit.values).map(([name, value]) => {
    const drawn = drawValue(name, value);
    drawn.toggleAttribute("data-changed", String(value) !== face.values[name]);
    return drawn;
  });
  return h(
    "span.ff-ashes-tile",
    { ...attributesOf(unit, faces[unit.card]), "data-copy": Boolean(unit.copy_of) },
    h("span.ff-ashes-window", {}, drawEmblem(face), mark(face.type), drawAttached(unit)),
    drawName(unit.label),
    h("span.ff-ashes-foot.ff-ashes-values", {}, values),
    drawTokens(unit.tokens, unit.charm_attack < 0 ? { charm: `−${-unit.charm_attack}` } : {}),
    drawBadge(unit.badge),
  );
}

/**
 * What a unit copies, or its alterations, as a ribbon across its picture.
 * @param {Piece} unit
 */
function drawAttached({ alterations, copy_of: copied }) {
  if (copied) {
    const attached = alterations.length > 0 && h("b", {}, `+${alterations.length}`);
    return h("span.ff-ashes-attached", {}, h("span", {}, `as ${copied}`), attached);
  }
  if (!alterations.length) return null;
  const [{ card, label }] = alterations;
  const more = alterations.length > 1 && h("b", {}, `+${alterations.length - 1}`);
  return h("span.ff-ashes-attached", {}, h("span", { "data-card": card, "data-label": label }, card), more);
}

/**
 * The copies of a ready spell, with all their tokens. They look exhausted when every one is.
 * @param {Piece[]} copies
 * @param {Face} face
 */
export function drawSpell(copies, face) {
  const [top] = copies;
  const total = (/** @type {string} */ token) => copies.reduce((sum, { tokens }) => sum + tokens[token], 0);
  return h(
    "span.ff-ashes-spell",
    { ...attributesOf(top, face), "data-exhausted": copies.every(({ tokens }) => tokens.exhaustion > 0) },
    h("span.ff-ashes-window", {}, drawEmblem(face)),
    h("span.ff-ashes-name", {}, top.card),
    drawTokens(Object.fromEntries(Object.keys(top.tokens).map((token) => [token, total(token)]))),
    copies.length > 1 && h("span.ff-ashes-count", {}, `×${copies.length}`),
    drawBadge(top.badge),
  );
}

/**
 * @param {Piece} piece
 * @param {Face} face
 * @param {string} player
 */
export function drawPhoenixborn(piece, face, player) {
  const { wound, ...tokens } = piece.tokens;
  const { life } = piece.values;
  return h(
    "span.ff-ashes-phoenixborn",
    attributesOf(piece, face),
    h("span.ff-ashes-window", {}, drawEmblem(face)),
    h("small", {}, player),
    h("b", {}, face.card.split(" ")[0]),
    h(
      "span.ff-ashes-health",
      { style: `--ff-hurt: ${Math.min(wound / life, 1) * 100}%` },
      h("span", { "data-wounds": wound }, mark("wound"), wound),
      h("span", {}, mark("life"), life),
    ),
    drawTokens(tokens),
    drawBadge(piece.badge),
  );
}

/**
 * @param {Piece} piece
 * @param {Face} face
 */
function attributesOf(piece, face) {
  return {
    "data-card": face.card,
    "data-label": piece.label,
    "data-piece": `piece ${piece.id}`,
    "data-deck": face.deck,
    "data-role": piece.role,
    "data-exhausted": piece.tokens.exhaustion > 0,
  };
}

/**
 * A narrow card sets a long word in smaller type.
 * @param {string} name
 */
function drawName(name) {
  const letters = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return h("span.ff-ashes-name", { style: `--ff-letters: ${letters}` }, name);
}

/** @param {string} badge */
function drawBadge(badge) {
  return badge ? h("span.ff-ashes-badge", {}, badge) : null;
}
