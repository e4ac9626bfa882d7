/** The coach at the table: a hint, and the buttons that ask for a review. */
import { art, button, h } from "../dom.js";
import { makeMove } from "./moves.js";
import { ruleLink } from "../shared/rulings.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */

/**
 * The button that asks for a hint, and then makes the hinted move. It shows pulsing dots while the coach is thinking.
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function hintButton({ coach, controls, outcome, by_link: byLink }, stage) {
  if (byLink && byLink !== "move") return null;
  if (!coach || outcome || (coach.can_review.length > 0 && !coach.can_hint)) return null;
  const { hint } = coach;
  if (hint) {
    const control = controls.find(({ move }) => move === hint.move) ?? { ...hint, refusal: null, warning: "" };
    const follow = (/** @type {MouseEvent} */ click) => stage.isStale(click) || makeMove(control, stage);
    return button("hint", [art("lantern"), "Do it"], follow, { "data-do": "follow" });
  }
  const ask = (/** @type {MouseEvent} */ click) => {
    if (!coach.can_hint || stage.isStale(click)) return;
    element.replaceChildren(thinking(), "Hint");
    stage.announce("The coach is thinking…");
    stage.send({ do: "hint" });
  };
  // It stays focusable while the computer moves, so that the keyboard keeps its place.
  const element = button("hint", [art("lantern"), "Hint"], ask, {
    "data-do": "hint",
    "aria-disabled": String(!coach.can_hint),
  });
  return element;
}

/** Three dots that pulse. */
export const thinking = () => h("span.ff-thinking", { "aria-hidden": "true" }, h("i"), h("i"), h("i"));

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawHint({ coach, game, variant }, stage) {
  const hint = coach?.hint;
  if (!hint) return null;
  return h(
    "div.ff-note",
    { "data-hint": hint.move },
    h(
      "p",
      {},
      h("strong", {}, art("lantern"), ` ${hint.label}.`),
      ` ${hint.reason} `,
      hint.rule && ruleLink({ rule: hint.rule, game, in_variant: Boolean(variant) }, stage, "The rule"),
      hint.caveat ? h("span.ff-caveat", {}, ` · ${hint.caveat}`) : null,
    ),
  );
}

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function reviewButtons({ coach, players, outcome }, stage) {
  const seats = coach?.can_review ?? [];
  return seats.map((seat) => {
    const label =
      seats.length > 1 ? `Review ${players[seat].name}'s play` : `Review my play${outcome ? "" : " so far"}`;
    const attributes = { "data-do": "review", "data-seat": String(seat) };
    return button(`review ${seat}`, [art("chart"), label], () => stage.send({ do: "review", seat }), attributes);
  });
}
