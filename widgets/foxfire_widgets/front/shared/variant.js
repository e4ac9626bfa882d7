/** A variant's name, and what it changes. */
import { art, counted, h } from "../dom.js";

/** @typedef {import("../types.js").Variant} Variant */

/**
 * The band over a table, which opens the variant's rule book.
 * @param {Variant} variant
 * @param {() => void} open
 */
export function drawVariantBand(variant, open) {
  const attributes = { type: "button", "data-key": "look up rules", "data-do": "rules", "aria-haspopup": "dialog" };
  const changes = h("span.ff-variant-line", {}, variant.changes.map((rule) => rule.statement).join(" "));
  return h(
    "button.ff-variant",
    { ...attributes, onclick: open },
    art("sprout"),
    h("span.ff-variant-words", {}, drawName(variant), changes),
    h("span.ff-variant-more", {}, "Rules"),
  );
}

/**
 * The same band over a picture, which has no engine behind it. It unfolds to list the changes.
 * @param {Variant} variant
 */
export function drawVariantNote(variant) {
  const words = h("span.ff-variant-words", {}, drawName(variant));
  const summary = h("summary.ff-variant", {}, art("sprout"), words, h("span.ff-variant-more", {}, "Changes"));
  const changes = variant.changes.map((rule) => h("li", {}, rule.statement));
  return h("details.ff-variant-note", {}, summary, h("ul", {}, changes));
}

/** @param {Variant} variant */
function drawName({ name, changes }) {
  const count = h("small", {}, `a variant, with ${counted(changes.length, "change")}`);
  return h("span.ff-variant-line", {}, h("b", {}, name), " ", count);
}
