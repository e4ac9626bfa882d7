/** The live table: a game's board, with the prompt, the rulings and the toolbar around it. */
import { drawHint, hintButton, reviewButtons, thinking } from "./coach.js";
import { art, button, h } from "../dom.js";
import { drawGuide } from "./guide.js";
import { isMarked, moveButton } from "./moves.js";
import { drawNews } from "./news.js";
import { drawFelt } from "../shared/picture.js";
import { drawPuzzle, puzzleWords } from "./puzzle.js";
import { betweenSlices, drawReview, isOnlyProgress, reviewArrived, showProgress } from "./review.js";
import { drawRuling } from "../shared/rulings.js";
import { drawAssists, drawToolbar } from "./toolbar.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */

/**
 * Take note of a new scene, and tell a screen reader what is new in it.
 * @param {TableScene} scene
 * @param {TableScene | null} previous
 * @param {Stage} stage
 */
export function tableArrived(scene, previous, stage) {
  const ofReview = reviewArrived(scene, previous, stage);
  stage.memory.isOnlyProgress = isOnlyProgress(scene, previous);
  if (stage.memory.isOnlyProgress) return;
  const shown = stage.memory.refusal;
  stage.memory.refusal = scene.refusal;
  stage.memory.reading = scene.slow_motion?.length ? 0 : undefined;
  if (scene.slow_motion?.length) return stage.announce(scene.rulings[0].text);
  if (!previous) return;
  if (scene.refusal) {
    if (scene.refusal.text !== shown?.text) stage.announce(`Not allowed. ${scene.refusal.text}`);
    return;
  }
  const hint = scene.coach?.hint;
  if (ofReview || (hint && hint.move !== previous.coach?.hint?.move)) {
    stage.announce(ofReview || `Hint: ${hint?.label}. ${hint?.reason}`);
    return;
  }
  const fresh = scene.logged - previous.logged;
  const isOnward = fresh >= 0 && scene.viewer === previous.viewer && scene.handover === previous.handover;
  const news = scene.rulings.slice(isOnward ? Math.max(scene.rulings.length - fresh, 0) : 0);
  stage.announce(
    [...news.map((ruling) => ruling.text), scene.prompt, scene.guide?.note ?? "", ...puzzleNews(scene, previous)].join(
      " ",
    ),
  );
}

/**
 * @param {TableScene} scene
 * @param {TableScene} previous
 */
function puzzleNews(scene, previous) {
  const words = (/** @type {TableScene} */ { puzzle }) =>
    puzzle ? [...puzzleWords(puzzle), ...puzzle.themes, puzzle.next?.label ?? ""] : [];
  const told = words(previous);
  return words(scene).filter((each) => !told.includes(each));
}

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawTable(scene, stage) {
  const { memory } = stage;
  // A review's slices arrive several times a second. To draw afresh for each would lose clicks.
  if (memory.isOnlyProgress) showProgress(memory.table, scene);
  else memory.table = drawAfresh(scene, betweenSlices(stage));
  memory.isOnlyProgress = false;
  if (memory.reveal) reveal(memory.table, memory.reveal);
  memory.reveal = undefined;
  return /** @type {HTMLElement} */ (memory.table);
}

/**
 * Bring a part of the table into sight and give it the focus, once the table is on the page.
 * @param {HTMLElement} table
 * @param {string} selector
 */
function reveal(table, selector) {
  queueMicrotask(() => {
    const part = /** @type {HTMLElement | null} */ (table.querySelector(selector));
    (part?.closest(".ff-review") ?? table).scrollIntoView({ block: part?.closest(".ff-review") ? "nearest" : "start" });
    part?.focus({ preventScroll: true });
  });
}

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
function drawAfresh(scene, stage) {
  // In slow motion the board is an earlier one, on which nothing can be played.
  const earlier = scene.slow_motion?.[stage.memory.reading];
  const controls = new Map((earlier ? [] : scene.controls).map((control) => [control.move, control]));
  const unplaced = new Set(controls.values());
  const felt = drawFelt(earlier ? { ...scene, board: earlier, to_act: null } : scene, stage, {
    live: true,
    control: (move) => controls.get(move),
    isMarked: (move) => isMarked(move, scene),
    button(move, content, touch = {}) {
      const control = controls.get(move);
      if (!control) return content;
      unplaced.delete(control);
      return moveButton(control, content, touch, scene, stage);
    },
  });
  const { refusal } = stage.memory;
  const ask = h(
    "div.ff-ask",
    {},
    h(
      "div.ff-prompt-row",
      {},
      h(
        "p.ff-prompt.ff-title",
        { tabindex: -1, "data-focus": true },
        scene.waiting ? thinking() : scene.outcome?.winners.length ? art("star") : null,
        scene.prompt,
      ),
      hintButton(scene, stage),
    ),
    scene.error && h("p.ff-error", { role: "alert" }, scene.error),
    refusal && h("div.ff-refusal", {}, drawRuling({ ...refusal, refused: true }, stage)),
    h(
      "div.ff-row",
      {},
      [...unplaced].map((control) => moveButton(control, null, {}, scene, stage)),
      drawAssists(scene, stage),
      scene.handover !== null && revealButton(scene.players[scene.handover].name, stage),
      reviewButtons(scene, stage),
    ),
    drawHint(scene, stage),
    drawPuzzle(scene, stage),
    drawGuide(scene, stage),
  );
  const panel = h("div.ff-panel", {}, !earlier && ask, drawNews(scene, felt, stage));
  const attributes = {
    role: "group",
    "aria-label": "Game table",
    "data-turn": scene.turn,
    "data-tall": felt.querySelector(".ff-tall") !== null,
    "data-reading": stage.memory.reading !== undefined,
    "data-waiting": scene.waiting,
    "data-handover": scene.handover !== null,
    "data-over": scene.outcome !== null,
  };
  return h("div.ff-table.ff-frame", attributes, felt, panel, drawToolbar(scene, stage), drawReview(scene, stage));
}

/**
 * The way on from the hand-over screen, where both hands lie face down.
 * @param {string} name
 * @param {Stage} stage
 */
function revealButton(name, stage) {
  const attributes = { class: "ff-primary ff-marked", "data-do": "reveal" };
  return button("reveal", `I am ${name}: show my cards`, () => stage.send({ do: "reveal" }), attributes);
}
