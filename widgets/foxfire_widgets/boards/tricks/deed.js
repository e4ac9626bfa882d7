/** A hand from which a card is given, swapped or discarded. It must not be taken for one that is to be played. */
import { art, h } from "../../front/dom.js";

/**
 * @typedef {object} Deed What a tap does with a card of the hand, when that is not playing it.
 * @property {string} verb As in the move, and the name of its sprite.
 * @property {string} title
 * @property {string} confirm What follows "Tap again to".
 */

/**
 * The band that covers the name plate.
 * @param {Deed} deed
 */
export function drawDeedBand({ verb, title }) {
  return h("p.ff-deed-band", {}, art(`deed ${verb}`), title);
}

/**
 * The ribbon across each card.
 * @param {Deed} deed
 */
export function drawDeedRibbon({ verb }) {
  return h("span.ff-deed-ribbon", {}, verb);
}
