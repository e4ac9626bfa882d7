// The hit for a described score: each number as a chip, and what they come to.

import { button, choices, filled, situationHit } from "./hit.js";
import { h } from "../../../web/lib/dom.js";

/**
 * @param {import("./read.js").Situation} situation
 * @param {{ values: (number | null)[], seat: number }} score
 */
export function scoreHit(situation, { values, seat }) {
  const { counts, scores, lines, otherPlayer } = situation.game;
  let opened = -1;
  return situationHit(situation, (redraw) => {
    const missing = values.indexOf(null);
    const open = opened < 0 ? missing : opened;
    const chips = counts.map(({ label }, at) => {
      const toggle = () => ((opened = at === opened ? -1 : at), redraw());
      return button(label, { "aria-expanded": String(at === open) }, toggle, `${label}: ${values[at] ?? "?"}`);
    });
    const choose = (/** @type {number} */ value) => (
      ([values[open], opened] = [value, -1]),
      redraw(counts[open].label)
    );
    const seats = scores[values.join(" ")] ?? [];
    const [asked, ...others] = seat ? seats.toReversed() : seats;
    const said = (/** @type {string} */ total) => filled(total, { south: "you", north: otherPlayer });
    const reasons = (asked?.[1] ?? []).map((line) => lines[line]);
    const question = missing < 0 ? "Those numbers cannot all be true. Tap the wrong one." : `${counts[missing].label}?`;
    return {
      parts: [h("div.situation-choices", {}, chips)],
      headline: asked ? said(asked[0]) : question,
      isVerdict: Boolean(asked),
      more: others.map(([total]) => said(total)).join(" "),
      reasons,
      rules: [...new Set(asked ? reasons.map(([rule]) => rule) : [lines[Object.values(scores)[0][0][1][0]][0]])],
      choices:
        open >= 0 &&
        choices(
          `Choose: ${counts[open].label}`,
          counts[open].values.map((value) => [value, `${value}`]),
          values[open],
          choose,
        ),
      form: "score",
      answers: Object.fromEntries(
        counts.flatMap(({ field, hands }, at) => (values[at] === null ? [] : [[field, values[at] / hands]])),
      ),
    };
  });
}
