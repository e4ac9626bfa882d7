/** A review, under the table. The engine works in short slices, and each is asked for when the last has arrived. */
import { drawChart } from "./chart.js";
import { art, button, h } from "../dom.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */

/**
 * A stage on which a person's intent waits for the slice in hand, instead of being lost behind it.
 * @param {Stage} stage
 * @returns {Stage}
 */
export function betweenSlices(stage) {
  const { memory } = stage;
  return {
    ...stage,
    send(intent) {
      if (memory.isSlicing && stage.isBusy()) memory.queued = intent;
      else stage.send(intent);
    },
  };
}

/**
 * Keep a review going, and say how it is getting on.
 * @param {TableScene} scene
 * @param {TableScene | null} previous
 * @param {Stage} stage
 * @returns {string} What to tell a screen reader.
 */
export function reviewArrived(scene, previous, stage) {
  const { memory } = stage;
  const [review, before] = [scene.coach?.review, previous?.coach?.review];
  const { queued } = memory;
  memory.isSlicing = false;
  memory.queued = undefined;
  window.clearTimeout(memory.slice);
  if (queued) memory.slice = window.setTimeout(() => stage.send(queued));
  else if (review && !review.findings && !scene.error && !scene.waiting) {
    memory.slice = window.setTimeout(() => {
      memory.isSlicing = true;
      stage.send({ do: "review more", turn: scene.turn });
    });
  }
  if (!review || !previous) return "";
  const retried = review.findings?.moments.find(
    (moment, place) => moment.is_retried && !before?.findings?.moments[place]?.is_retried,
  );
  if (retried) {
    memory.reveal = ".ff-prompt";
    return `Back at ${retried.where}. ${scene.prompt}`;
  }
  const isNew = !review.findings && before?.findings !== null;
  if (isNew || (review.findings && before?.findings === null && document.activeElement?.closest(".ff-review")))
    memory.reveal = ".ff-review-title";
  if (!review.findings) return isNew ? "Reviewing…" : "";
  return before?.findings === null ? `The review is ready. ${review.findings.summary}` : "";
}

/**
 * Whether two scenes differ only in how far their review has got.
 * @param {TableScene} scene
 * @param {TableScene | null} previous
 */
export function isOnlyProgress(scene, previous) {
  const still = (/** @type {TableScene} */ each) =>
    JSON.stringify(each, (key, value) => (key === "turn" || key === "steps_done" ? 0 : value));
  return Boolean(previous && scene.coach?.review?.findings === null && still(scene) === still(previous));
}

/**
 * @param {HTMLElement} table
 * @param {TableScene} scene
 */
export function showProgress(table, { coach }) {
  table.querySelector(".ff-review progress")?.setAttribute("value", String(coach?.review?.steps_done));
}

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawReview({ coach }, stage) {
  const review = coach?.review;
  if (!review) return null;
  const { findings } = review;
  const close = button("close review", findings ? "Close" : "Stop", () => stage.send({ do: "close review" }), {
    "data-do": "close review",
  });
  const title = h(
    "p.ff-title.ff-review-title",
    { tabindex: -1, "data-key": "review" },
    `${findings ? "Review of" : "Reviewing"} ${review.name}'s play`,
  );
  const body = findings
    ? [
        h("p", {}, findings.summary),
        findings.points.length > 0 && drawChart(findings),
        h(
          "ol.ff-moments",
          {},
          findings.moments.map((moment, place) => drawMoment(moment, place, stage)),
        ),
      ]
    : h("progress", { max: review.steps, value: review.steps_done, "aria-label": "Review" });
  return h("div.ff-review", { "data-finished": Boolean(findings) }, h("div.ff-prompt-row", {}, title, close), body);
}

/**
 * @param {import("../types.js").Moment} moment
 * @param {number} place
 * @param {Stage} stage
 */
function drawMoment({ decision, where, played, best, verdict, comment, is_retried }, place, stage) {
  const again = () => stage.send({ do: "try again", decision });
  const attributes = { "data-do": "try again", "aria-label": `Try again from here: ${where}` };
  return h(
    "li.ff-moment",
    { "data-verdict": verdict, "aria-current": is_retried && "true" },
    h("p.ff-moment-head", {}, h("span.ff-badge", { "data-verdict": verdict }, place + 1), h("strong", {}, verdict)),
    h("p.ff-caveat", {}, where),
    h("p", {}, h("b", {}, "Chosen: "), played),
    best && h("p", {}, h("b", {}, verdict === "bad decision" ? "Better: " : "Or: "), best),
    h("p.ff-moment-comment", {}, comment),
    button(`try again ${decision}`, [art("undo"), "Try again from here"], again, attributes),
  );
}
