/** What leads up to a study's question: the author's words, and some moves to step through. */
import { button, h } from "../dom.js";
import { drawPicture } from "../shared/picture.js";
import { drawRulings } from "../shared/rulings.js";

/**
 * @typedef {import("../types.js").Stage} Stage
 *
 * @typedef {object} StoryMove
 * @property {import("../types.js").PositionScene} before
 * @property {string} text
 * @property {string} comment
 * @property {import("../types.js").Ruling[]} rulings
 *
 * @typedef {{ words: string, moves: StoryMove[], explanation: string }} Story See foxfire/teaching/exercises/stories.py.
 */

/** @param {Stage} stage */
const watched = (stage) => stage.memory.exercise.watched ?? 0;

/**
 * Whether the learner has yet to reach the position that the question is about.
 * @param {Story} story
 * @param {Stage} stage
 */
export const isWatching = (story, stage) => watched(stage) < story.moves.length;

/**
 * A position on the way to the question.
 * @param {string} eyebrow
 * @param {Story} story
 * @param {Stage} stage
 */
export function drawEarlierMove(eyebrow, story, stage) {
  const [done, { moves }] = [watched(stage), story];
  const forward = { class: "ff-primary", "data-do": "forward", "data-focus": true };
  const buttons = h(
    "div.ff-row",
    {},
    button("back", "Back", goTo(done - 1, story, stage), { disabled: !done }),
    button("forward", "Next move", goTo(done + 1, story, stage), forward),
    moves.length - done > 1 && button("skip", "Skip to the end", goTo(moves.length, story, stage)),
  );
  const latest = done ? drawLatestMove(story, done) : h("p.ff-caveat", {}, "Step through the moves.");
  return h(
    "div.ff-exercise.ff-frame",
    { role: "group", "aria-label": eyebrow, "data-pictured": "position" },
    h("div.ff-exercise-head", {}, h("p.ff-eyebrow", {}, eyebrow), drawWords(story.words)),
    drawPicture(moves[done].before, stage),
    h("div.ff-exercise-text", {}, buttons, latest, done > 0 && drawRulings(moves[done - 1].rulings, stage)),
  );
}

/**
 * What stands above the question, once the last move has been made.
 * @param {Story} story
 * @param {Stage} stage
 */
export function drawLeadIn(story, stage) {
  const count = story.moves.length;
  const back = button("back", "Back", goTo(count - 1, story, stage), { "aria-label": "Back a move" });
  const latest = count > 0 && h("div.ff-story-end", {}, drawLatestMove(story, count), back);
  return h("div.ff-lead-in", {}, drawWords(story.words), latest);
}

/** @param {string} words */
const drawWords = (words) => (words ? h("p.ff-authors-words", {}, words) : null);

/**
 * @param {Story} story
 * @param {number} number From 1.
 */
function drawLatestMove({ moves }, number) {
  const { text, comment } = moves[number - 1];
  const count = h("span.ff-caveat", {}, `Move ${number} of ${moves.length}. `);
  return h("div.ff-story-move", {}, h("p", {}, count, text), drawWords(comment));
}

/**
 * @param {number} number
 * @param {Story} story
 * @param {Stage} stage
 */
function goTo(number, story, stage) {
  return (/** @type {MouseEvent} */ { target }) => {
    const place = /** @type {Element} */ (target).closest(".ff-root");
    stage.memory.exercise.watched = number;
    const move = story.moves[number - 1];
    stage.announce(move ? `${move.text} ${move.comment}` : "The start.");
    stage.redraw();
    place?.scrollIntoView({ block: "nearest" }); // On a phone, the question and its answers are then in sight together.
  };
}
