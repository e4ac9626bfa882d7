/** The live table: a game's board, and a panel with the question, its answers and what happened. */
import { art, button, h } from "../dom.js";
import { drawRuling } from "../shared/rulings.js";
import { drawVariantBand } from "../shared/variant.js";
import { linkButton } from "./by-link.js";
import { drawHint, hintButton, reviewButtons, thinking } from "./coach.js";
import { drawDrawer, shuttingDrawer } from "./drawer.js";
import { drawGuide, guideButton } from "./guide.js";
import { drawLookUp, openLookUp } from "./look-up.js";
import { drawLiveBoard } from "./moves.js";
import { drawPuzzle, puzzleButton, puzzleWords, wordsOnCounting } from "./puzzle.js";
import {
  continueReview,
  drawReview,
  isOnlyProgress,
  queueingDuringReview,
  reviewArrived,
  showProgress,
} from "./review.js";
import { drawAssists, drawUndo } from "./toolbar.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */

/**
 * Take note of a new scene, and tell a screen reader what is new in it.
 * @param {TableScene} scene
 * @param {TableScene | null} previous
 * @param {Stage} stage
 */
export function tableArrived(scene, previous, stage) {
  const { table, moves } = stage.memory;
  if (table.lookingUp) return;
  continueReview(scene, stage);
  const reviewNews = reviewArrived(scene, previous, stage);
  table.isOnlyProgress = scene.look_up === undefined && isOnlyProgress(scene, previous);
  if (table.isOnlyProgress) return;
  const shownRefusal = moves.refusal;
  const hint = scene.coach?.hint;
  const isNewHint = hint && hint.move !== previous?.coach?.hint?.move;
  moves.refusal = isNewHint ? null : scene.refusal;
  table.isAskingToOpen = false;
  table.currentRuling = scene.slow_motion?.length ? 0 : undefined;
  if (scene.slow_motion?.length) return stage.announce(scene.rulings[0].text);
  if (!previous || scene.look_up === null) return;
  if (moves.refusal) {
    if (moves.refusal.text !== shownRefusal?.text) stage.announce(`Not allowed. ${moves.refusal.text}`);
    return;
  }
  if (reviewNews || isNewHint) {
    stage.announce(reviewNews || `Hint: ${hint?.label}. ${hint?.reason}`);
    return;
  }
  const newRulings = scene.logged - previous.logged;
  const isContinuation = newRulings >= 0 && scene.viewer === previous.viewer && scene.handover === previous.handover;
  const news = scene.rulings.slice(isContinuation ? Math.max(scene.rulings.length - newRulings, 0) : 0);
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
    puzzle ? [...puzzleWords(puzzle), ...puzzle.themes, puzzle.next?.label ?? "", wordsOnCounting(puzzle)] : [];
  const oldWords = words(previous);
  return words(scene).filter((text) => !oldWords.includes(text));
}

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawTable(scene, stage) {
  const memory = stage.memory.table;
  // A review sends several scenes a second. Replacing the buttons for each of them would lose clicks.
  if (memory.element && memory.isOnlyProgress) showProgress(memory.element, scene);
  else memory.element = drawWholeTable(scene, withRuleBook(shuttingDrawer(queueingDuringReview(stage))));
  memory.isOnlyProgress = false;
  if (memory.focusNext) scrollAndFocus(memory.element, memory.focusNext);
  memory.focusNext = undefined;
  return memory.element;
}

/**
 * @param {Stage} stage
 * @returns {Stage}
 */
function withRuleBook(stage) {
  return { ...stage, openRule: (rule) => openLookUp({ what: "rules", rule }, stage) };
}

/**
 * Bring a part of the table into sight and give it the focus, once the table is on the page.
 * @param {HTMLElement} table
 * @param {string} selector
 */
function scrollAndFocus(table, selector) {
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
function drawWholeTable(scene, stage) {
  const { currentRuling } = stage.memory.table;
  const { refusal } = stage.memory.moves;
  // In slow motion the board is an earlier one, on which nothing can be played.
  const earlierBoard = currentRuling === undefined ? undefined : scene.slow_motion?.[currentRuling];
  const shown = earlierBoard ? { ...scene, board: earlierBoard, to_act: null, controls: [] } : scene;
  const { felt, otherMoves } = drawLiveBoard(shown, stage);
  const question = h(
    "div.ff-ask",
    {},
    h(
      "p.ff-prompt.ff-title",
      { tabindex: -1, "data-focus": true },
      scene.waiting && !scene.error ? thinking() : scene.outcome?.winners.length ? art("star") : null,
      scene.prompt,
    ),
    scene.error && h("p.ff-error", { role: "alert" }, scene.error),
    refusal && h("div.ff-refusal", {}, drawRuling({ ...refusal, refused: true }, stage)),
    drawHint(scene, stage),
    drawPuzzle(scene),
    drawGuide(scene),
  );
  const answers = h(
    "div.ff-answers",
    {},
    otherMoves,
    drawAssists(scene, stage),
    scene.handover !== null && revealButton(scene.players[scene.handover].name, scene, stage),
    reviewButtons(scene, stage),
    linkButton(scene, stage),
    guideButton(scene, stage),
    puzzleButton(scene, stage),
    hintButton(scene, stage),
  );
  const panel = h(
    "div.ff-panel",
    {},
    earlierBoard ? null : [question, answers],
    drawUndo(scene, stage),
    drawDrawer(scene, felt, stage),
  );
  const attributes = {
    role: "group",
    "aria-label": "Game table",
    "data-turn": scene.turn,
    "data-reading": currentRuling !== undefined,
    "data-waiting": scene.waiting,
    "data-handover": scene.handover !== null,
    "data-over": scene.outcome !== null,
    "data-variant": scene.variant?.name,
  };
  const band = scene.variant && drawVariantBand(scene.variant, () => openLookUp({ what: "rules" }, stage));
  const lookUp = drawLookUp(scene, stage);
  for (const covered of [band, felt, panel]) covered?.toggleAttribute("inert", Boolean(lookUp));
  return h("div.ff-table.ff-frame", attributes, band, felt, panel, lookUp, drawReview(scene, stage));
}

/**
 * The button that leaves the hand-over screen, where both hands lie face down.
 * @param {string} name
 * @param {TableScene} scene
 * @param {Stage} stage
 */
function revealButton(name, { coach }, stage) {
  const label = `I am ${name}: show my ${coach?.can_review.length ? "review" : "cards"}`;
  // The second half of a double tap on a move must not show the next player's hand.
  const reveal = (/** @type {MouseEvent} */ click) => stage.isStale(click) || stage.send({ do: "reveal" });
  const attributes = { class: "ff-primary ff-marked", "data-do": "reveal" };
  return button("reveal", label, reveal, attributes);
}
