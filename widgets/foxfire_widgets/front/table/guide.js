/** A lesson's line: how far along it the learner is, and the move to make next. */
import { art, button, h } from "../dom.js";
import { makeMove } from "./moves.js";

/** @typedef {import("../types.js").TableScene} TableScene */

/** @param {TableScene} scene */
export function drawGuide(scene) {
  const { guide } = scene;
  if (!guide) return null;
  if (guide.progress === null) return h("div.ff-guide", {}, "You are trying your own idea. The rules still apply.");
  if (guide.progress === guide.length)
    return h("div.ff-guide", { "data-done": true }, art("yes"), " Done. Play on, or undo and try something else.");
  const next = nextControl(scene);
  const count = h("span.ff-guide-count", {}, `Step ${guide.progress + 1} of ${guide.length} `);
  return h("div.ff-guide", {}, count, guide.note || (next && `${next.label}.`));
}

/**
 * The button that makes the lesson's next move, or goes back to the lesson.
 * @param {TableScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function guideButton(scene, stage) {
  if (scene.guide?.progress === null) return button("rejoin", "Back to the lesson", () => stage.send({ do: "rejoin" }));
  const next = nextControl(scene);
  return next && button("show", "Show me", () => makeMove(next, stage), { "data-do": "show" });
}

/** @param {TableScene} scene */
function nextControl({ guide, controls }) {
  return controls.find((control) => control.move === guide?.move);
}
