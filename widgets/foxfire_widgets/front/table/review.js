/** A review, under the table. The engine works in short steps, and the next is asked for when the last has arrived. */
import { art, button, h } from "../dom.js";
import { drawChart } from "./chart.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */

/**
 * A stage that holds a player's intent until the review's current step is done. A busy host would drop it.
 * @param {Stage} stage
 * @returns {Stage}
 */
export function queueingDuringReview(stage) {
  const memory = stage.memory.review;
  return {
    ...stage,
    send(intent) {
      if (memory.isWorking && stage.isBusy()) memory.queued = intent;
      else stage.send(intent);
    },
  };
}

/**
 * Send the player's queued intent if there is one. Otherwise ask for the next step of an unfinished review.
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function continueReview(scene, stage) {
  const memory = stage.memory.review;
  const { queued } = memory;
  memory.isWorking = false;
  memory.queued = undefined;
  window.clearTimeout(memory.timer);
  if (queued) memory.timer = window.setTimeout(() => stage.send(queued));
  else if (isUnderWay(scene) && !scene.error && !scene.waiting) {
    memory.timer = window.setTimeout(() => {
      memory.isWorking = true;
      stage.send({ do: "review more", turn: scene.turn });
    });
  }
}

/**
 * Move the focus when a review starts or ends, or goes back to a decision.
 * @param {TableScene} scene
 * @param {TableScene | null} previous
 * @param {Stage} stage
 * @returns {string} What to tell a screen reader.
 */
export function reviewArrived(scene, previous, stage) {
  const memory = stage.memory.table;
  const review = scene.coach?.review;
  if (!review || !previous) return "";
  if (!review.findings) {
    if (isUnderWay(previous)) return "";
    memory.focusNext = ".ff-review-title";
    return "Reviewing…";
  }
  const oldMoments = previous.coach?.review?.findings?.moments;
  const retried = review.findings.moments.find(
    (moment, place) => moment.is_retried && !oldMoments?.[place]?.is_retried,
  );
  if (retried) {
    memory.focusNext = ".ff-prompt";
    return `Back at ${retried.where}. ${scene.prompt}`;
  }
  if (!isUnderWay(previous)) return "";
  if (document.activeElement?.closest(".ff-review")) memory.focusNext = ".ff-review-title";
  return `The review is ready. ${review.findings.summary}`;
}

/**
 * Whether a review has begun and is not finished.
 * @param {TableScene} scene
 */
function isUnderWay(scene) {
  return scene.coach?.review?.findings === null;
}

/**
 * Whether two scenes differ only in how far their review has got.
 * @param {TableScene} scene
 * @param {TableScene | null} previous
 */
export function isOnlyProgress(scene, previous) {
  return previous !== null && isUnderWay(scene) && withoutProgress(scene) === withoutProgress(previous);
}

/** @param {TableScene} scene */
function withoutProgress(scene) {
  return JSON.stringify(scene, (key, value) => (key === "turn" || key === "steps_done" ? 0 : value));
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
function drawMoment({ decision, where, played, best, verdict, comment, is_retried, can_retry }, place, stage) {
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
    can_retry && button(`try again ${decision}`, [art("undo"), "Try again from here"], again, attributes),
  );
}
