/** A lesson's line: how far along it the learner is, and the move to make next. */
import { art, button, h } from "../dom.js";
import { makeMove } from "./moves.js";

/**
 * @param {import("../types.js").TableScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawGuide({ guide, controls }, stage) {
  if (!guide) return null;
  if (guide.progress === null) {
    const back = button("rejoin", "Back to the lesson", () => stage.send({ do: "rejoin" }));
    return h("div.ff-guide", {}, h("p", {}, "You are trying your own idea. The rules still apply."), back);
  }
  if (guide.progress === guide.length) {
    return h(
      "div.ff-guide",
      { "data-done": true },
      h("p", {}, art("yes"), " Done. Play on, or undo and try something else."),
    );
  }
  const next = controls.find((control) => control.move === guide.move);
  return h(
    "div.ff-guide",
    {},
    h(
      "p",
      {},
      h("span.ff-guide-count", {}, `Step ${guide.progress + 1} of ${guide.length}`),
      guide.note || (next && `${next.label}.`),
    ),
    next && button("show", "Show me", () => makeMove(next, stage), { "data-do": "show" }),
  );
}
