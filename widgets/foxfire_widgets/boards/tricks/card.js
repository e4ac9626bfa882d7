/** A playing card: rank and suit in the corner, an emblem for a character, and its power in a line. */
import { art, h } from "../../front/dom.js";
import { drawOwnEmblem } from "../../front/shared/own-emblem.js";

/**
 * @typedef {object} Face
 * @property {string} card
 * @property {number} rank
 * @property {string} suit Its name, which is also the name of its sprite.
 * @property {string} character Its name, or "" for a plain card.
 * @property {string} power
 * @property {string} [move] What tapping it does, if it is in a hand.
 */

/**
 * @param {Face} face
 * @returns {string} What the card is called, with its power.
 */
export function describe(face) {
  const name = `${face.rank} of ${face.suit}`;
  return face.character ? `${name}, ${face.character}: ${face.power}` : name;
}

/**
 * The width comes from the `--ff-card-width` around it, and the colour from its game's `--ff-suit`.
 * @param {Face} face
 * @param {string[]} pictured The game's characters, each of which has a sprite of its name.
 */
export function drawCard(face, pictured) {
  const label = describe(face);
  return h(
    "span.ff-card",
    { role: "img", "aria-label": label, "data-card": face.card, "data-piece": face.card, "data-suit": face.suit },
    h(
      "span.ff-card-face",
      { "data-plain": !face.character },
      h("span.ff-card-corner", {}, face.rank, art(face.suit)),
      h("span.ff-card-window", {}, drawEmblem(face, pictured)),
      h("span.ff-card-name", {}, face.character || face.suit),
      face.power ? h("span.ff-card-power", {}, face.power) : null,
    ),
  );
}

/**
 * @param {Face} face
 * @param {string[]} pictured
 */
function drawEmblem({ character, suit }, pictured) {
  if (!character || pictured.includes(character)) return art(character || suit, "ff-card-art");
  return drawOwnEmblem(character, "ff-card-art");
}

/** A face-down card. */
export function drawBack() {
  return h("span.ff-card.ff-card-back", {}, art("leaf"));
}
