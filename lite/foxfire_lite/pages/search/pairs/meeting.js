// Draws how two cards meet: the two as they were understood, the verdict, and its rules.

import { h } from "../../../web/lib/dom.js";
import { ruleUrl, siteUrl } from "../../../web/lib/site.js";
import { reactionFirst, verdictOn } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */
/** @typedef {import("./catalogue.js").Pair} Pair */

/** @type {(catalogue: Catalogue, pair: Pair) => string} */
export const pairUrl = ({ game }, [first, second]) =>
  siteUrl(`pairs/index.html?${new URLSearchParams({ game, first: first.name, second: second.name })}`);

/** @type {(catalogue: Catalogue, pair: Pair) => string[]} The ids of the two's own rules, and of those that decide. */
export const rulesOf = (catalogue, pair) => [
  ...new Set([...pair.map(({ rule }) => rule), ...(verdictOn(catalogue, pair)?.rules ?? [])]),
];

/**
 * What each of the two does, and a heading for both.
 * @param {Pair} pair
 * @param {import("./question.js").Question["asks"]} [asks]
 */
export function wordsFor([first, second], asks) {
  const other = second.name.replace(/^[a-z]/, "the $&");
  if (first.role === "reaction") {
    const title = {
      stops: `Can ${first.name} stop ${other}?`,
      mayRespond: `May ${first.name} be played in response to ${other}?`,
      neither: `${first.name} in response to ${other}`,
    }[asks ?? "neither"];
    return { parts: ["Responds", "Acts"], title, action: "Step through it" };
  }
  if (first.role === "unit" && second.role === "unit")
    return { parts: ["Attacks", "Defends"], title: `${first.name} attacks ${other}`, action: "Step through the fight" };
  const title = `${first.name.replace(/^[a-z]/, "The $&")} and ${other}`;
  return { parts: ["Acts first", "Opposite"], title, action: "Try them on a table" };
}

/**
 * The two cards, each a link to its rule, with a button between them if they can change places.
 * @param {Catalogue} catalogue
 * @param {Pair} pair
 * @param {(pair: Pair) => void} onSwap
 */
export function drawCards({ game }, pair, onSwap) {
  const [first, second] = pair.map(({ name, rule, card }, place) =>
    h(
      "a.pair-card",
      { href: ruleUrl(game, rule) },
      h("small", {}, wordsFor(pair).parts[place]),
      h("b", {}, name),
      card && !name.includes(card) ? h("small", {}, card) : [],
    ),
  );
  const other = reactionFirst([pair[1], pair[0]]);
  const between =
    other[0] === pair[0]
      ? h("span.pair-between", { "aria-hidden": "true" }, "✦")
      : h(
          "button.action.pair-swap",
          { type: "button", "aria-label": "Swap who acts", onclick: () => onSwap(other) },
          "⇄",
        );
  return h("div.pair-cards", {}, first, between, second);
}

/**
 * The verdict, opening with a Yes or No only if that is what was asked, and the rules that decide it.
 * @param {Catalogue} catalogue
 * @param {Pair} pair
 * @param {import("./question.js").Question["asks"]} [asks]
 */
export function drawVerdict(catalogue, pair, asks) {
  const verdict = verdictOn(catalogue, pair);
  if (!verdict)
    return h("p.pair-text", {}, "Both are on the table, with the dice to pay for them. Each move names its rule.");
  const lead = asks ? [h("b.pair-lead", {}, verdict[asks]), " "] : [];
  const rules = verdict.rules.flatMap((rule) => {
    const caveat = catalogue.caveats[rule];
    const link = h("a.pair-rule", { href: ruleUrl(catalogue.game, rule) }, rule);
    return [" ", link, ...(caveat ? [" ", h("span.caveat", {}, caveat)] : [])];
  });
  return h("p.pair-text", {}, lead, verdict.text, rules);
}
