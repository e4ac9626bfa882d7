/** A card in full: its name, cost, numbers and text. */
import { h } from "../../front/dom.js";
import { drawEmblem } from "./emblems.js";
import { drawCost, mark } from "./marks.js";
import { editionNote } from "./versions.js";

/**
 * @typedef {import("./marks.js").Cost} Cost
 * @typedef {{ name: string, cost: Cost, text: string, inexhaustible: boolean }} Ability
 *
 * @typedef {object} Face
 * @property {string} card Its name.
 * @property {string} key
 * @property {string} rule The id of its entry in the rule book.
 * @property {string} type
 * @property {string} deck
 * @property {Cost} cost
 * @property {Record<string, string>} values Such as attack and life, as they are printed.
 * @property {Ability[]} abilities
 * @property {string} unique_to
 * @property {string} box The set that it is from.
 * @property {string} reborn Whether it differs in the other edition, if it does.
 * @property {boolean} [is_as_printed] Whether it is played without its errata.
 * @property {string} house_note
 * @property {boolean} [is_varied] Whether a variant has changed or invented it.
 */

const SIGNED = ["attack", "life", "recover"];

/** @param {Face} face */
export function drawCard(face) {
  const values = Object.entries(face.values).map(([name, value]) =>
    h("span.ff-ashes-value", { "data-value": name }, SIGNED.includes(name) && mark(name), value, h("small", {}, name)),
  );
  const note = editionNote(face);
  const type = face.unique_to ? `${face.type}, only for ${face.unique_to.split(" ")[0]}` : face.type;
  return h(
    "div.ff-ashes-card",
    { role: "group", "aria-label": face.card, "data-card": face.card, "data-deck": face.deck },
    h(
      "div.ff-ashes-card-head",
      {},
      h("span.ff-ashes-window", {}, drawEmblem(face)),
      h("div", {}, h("b", {}, face.card), h("small", {}, mark(face.type), type)),
    ),
    face.cost.length > 0 &&
      h("p.ff-ashes-card-cost", {}, h("span.ff-unseen", {}, "To play: "), drawCost(face.cost, true)),
    values.length > 0 && h("p.ff-ashes-card-values", {}, values),
    face.abilities.map(drawAbility),
    face.house_note ? h("p.ff-ashes-card-note", {}, h("b", {}, "House rule: "), face.house_note) : null,
    note ? h("p.ff-ashes-card-note", {}, note) : null,
    h("p.ff-ashes-card-edition", {}, face.is_varied ? "this variant's own card" : face.box),
  );
}

/** @param {Ability} ability */
export function drawAbility({ name, cost, text, inexhaustible }) {
  return h(
    "p.ff-ashes-ability",
    { "data-inexhaustible": inexhaustible },
    name ? h("b", {}, `${name}: `) : null,
    cost.length > 0 && drawCost(cost, true),
    text,
    inexhaustible && h("i", {}, " Works even when exhausted."),
  );
}

/**
 * All that a card says, for a screen reader.
 * @param {Face} face
 */
export function describe(face) {
  const values = Object.entries(face.values).map(([name, value]) => `${name} ${value}`);
  const about = [face.type, ...values, costInWords(face.cost)].filter(Boolean).join(", ");
  return [`${about}.`, ...face.abilities.map(describeAbility)].join(" ");
}

/** @param {Ability} ability */
export function describeAbility({ name, cost, text }) {
  return [name, costInWords(cost), text].filter(Boolean).join(": ");
}

/** @param {Cost} cost */
function costInWords(cost) {
  return cost.length ? `costs ${cost.map(({ words }) => words).join(", ")}` : "";
}
