/** Rulings. A ruling is one sentence, which opens to show the rule behind it. */
import { art, h } from "../dom.js";

/** @typedef {import("../types.js").Ruling} Ruling */
/** @typedef {{ host: Pick<import("../types.js").Host, "ruleUrl">, openRule?: (rule: string) => void }} Stage */

/**
 * @param {Ruling} ruling
 * @param {Stage} stage
 */
export function drawRuling(ruling, stage) {
  const notes = [ruling.caveat, ruling.secret && "secret", ruling.mark === "only" && "only on this side"];
  return h(
    "details.ff-ruling",
    { "data-rule": ruling.rule, "data-mark": ruling.mark, "data-refused": ruling.refused },
    h(
      "summary",
      { "data-key": `ruling ${ruling.text}` },
      ruling.refused && h("strong", {}, art("no"), " Not allowed. "),
      h("span.ff-ruling-text", {}, ruling.text),
      " ",
      h("span.ff-why", {}, "rule"),
      notes.map((note) => note && h("span.ff-caveat", {}, ` · ${note}`)).filter(Boolean),
    ),
    h(
      "div.ff-rule",
      {},
      h("p", {}, ruling.statement),
      ruling.house_note ? h("p", {}, `Our reading: ${ruling.house_note}`) : null,
      h("p.ff-caveat", {}, `${ruling.rule}. ${ruling.basis}. `, ruleLink(ruling, stage, "Open the rule book")),
    ),
  );
}

/**
 * A link to a rule, if the host has a rule book. It opens beside the game, which is not lost.
 * The site's books are of the games in the box, so a variant's rule opens only in a table's own book.
 * @param {Pick<Ruling, "rule" | "game" | "in_variant">} cited
 * @param {Stage} stage
 * @param {string} text
 */
export function ruleLink({ rule, game, in_variant: isInVariant }, stage, text) {
  const { openRule } = stage;
  if (isInVariant) return openRule && h("button.ff-rule-link", { type: "button", onclick: () => openRule(rule) }, text);
  const href = stage.host.ruleUrl?.(rule, game);
  return href ? h("a.ff-rule-link", { href, target: "_blank", rel: "noopener" }, text) : null;
}

/**
 * @param {Ruling[]} rulings
 * @param {Stage} stage
 */
export function drawRulings(rulings, stage) {
  const items = rulings.map((ruling) => h("li", {}, drawRuling(ruling, stage)));
  return h("ol.ff-rulings", { "aria-label": "Rulings" }, items);
}
