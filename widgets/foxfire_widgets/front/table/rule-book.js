/** A variant's own rule book: what it changes, and then every rule by topic. */
import { h } from "../dom.js";

/** @typedef {import("../types.js").Rule} Rule */

/**
 * @param {import("../types.js").TableScene} scene
 * @param {string} [wanted] The id of a rule to open the book at.
 */
export function drawRuleBook({ variant, look_up: found }, wanted) {
  if (!variant) return null;
  const changed = variant.changes.map(({ rule }) => rule);

  /** @param {Rule} rule */
  const drawRule = ({ rule, statement, house_note: note, basis }) =>
    h(
      "li.ff-book-rule",
      { "data-book-rule": rule, "data-changed": changed.includes(rule), "aria-current": rule === wanted && "true" },
      h("p", {}, statement, note && ` Our reading: ${note}`),
      h("p.ff-caveat", {}, `${rule}. ${basis}.`),
    );

  const topics = (found?.rules ?? []).map(({ topic, rules }) => {
    const open = rules.some(({ rule }) => rule === wanted && !changed.includes(rule));
    return h("details", { open }, h("summary", {}, topic), h("ul", {}, rules.map(drawRule)));
  });
  const book = h(
    "div.ff-book",
    {},
    h("p.ff-eyebrow", {}, `What it changes in ${variant.base}`),
    changed.length ? h("ul", {}, variant.changes.map(drawRule)) : h("p", {}, "Nothing."),
    variant.is_data ? null : h("p.ff-caveat", {}, NO_LINK),
    topics.length > 0 && h("p.ff-eyebrow", {}, "All its rules"),
    topics,
  );
  queueMicrotask(() => book.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }));
  return book;
}

const NO_LINK = "This variant has a rule written in Python, which no link can hold. To share it, send its notebook.";
