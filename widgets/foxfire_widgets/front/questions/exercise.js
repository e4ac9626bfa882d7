/** An exercise or a drill's question: what is asked, the way to answer, and the verdict with its rules. */
import { art, button, h } from "../dom.js";
import { drawPicture } from "../shared/picture.js";
import { drawRuling, drawRulings } from "../shared/rulings.js";
import { drawVariantNote } from "../shared/variant.js";
import { drawLiveBoard } from "../table/moves.js";
import { drawEarlierMove, drawLeadIn, isWatching } from "./story.js";
import { drawTyping } from "./typing.js";

/**
 * @typedef {import("../types.js").Stage} Stage
 * @typedef {import("../types.js").Ruling} Ruling
 * @typedef {import("../types.js").Playable} Playable
 * @typedef {import("../types.js").PositionScene | import("../types.js").CardsScene} Picture
 *
 * @typedef {object} ExerciseScene See foxfire/teaching/exercises/attempts.py.
 * @property {"exercise"} kind
 * @property {string} eyebrow
 * @property {string} question
 * @property {string} note
 * @property {Picture | (Picture & Playable) | null} position It is playable if the answer is given on the table.
 * @property {{ label: string, picked: boolean, right: boolean | null }[]} choices
 * @property {boolean} several
 * @property {number[]} [ticked] The places of the choices to begin with ticked, from a host that keeps them.
 * @property {import("./typing.js").Typing} [typing] If the answer is typed.
 * @property {string} [typed] The text to begin with, from a host that keeps what has not been sent.
 * @property {import("./story.js").Story} [story] If it is a step of a study.
 * @property {{ right: boolean, text: string, remark?: string, replies: Ruling[] } | null} verdict
 * @property {string} hint
 * @property {{ text: string, code: string } | null} solution
 * @property {Ruling[]} rulings
 * @property {Record<string, boolean>} can
 * @property {string} [error]
 */

const ACTIONS = { retry: "Try again", hint: "Hint", solution: "Show the solution", next: "Next" };

/**
 * @param {ExerciseScene} scene
 * @param {Stage} stage
 */
export function drawExercise(scene, stage) {
  const previous = stage.memory.exercise.scene;
  const isNext = scene !== previous && previous?.can.next && !scene.verdict && !scene.typing?.text;
  if (scene !== previous) exerciseArrived(scene, stage);
  const { verdict, solution, position, story } = scene;
  if (story && isWatching(story, stage)) return scrolledTo(drawEarlierMove(scene.eyebrow, story, stage), isNext);
  const { felt, prompt, otherMoves } = drawPosition(position, stage);
  const { refusal } = stage.memory.moves;
  const inVerdict = new Set(verdict?.replies.map((reply) => reply.text));
  const heading = h(
    "div.ff-exercise-head",
    {},
    h("p.ff-eyebrow", {}, scene.eyebrow),
    story && drawLeadIn(story, stage),
    scene.question ? h("p.ff-title", { tabindex: -1, "data-focus": !verdict }, scene.question) : null,
  );
  const text = h(
    "div.ff-exercise-text",
    {},
    prompt ? h("p", {}, prompt) : null,
    refusal && drawRuling({ ...refusal, refused: true }, stage),
    h("div.ff-row", {}, otherMoves),
    scene.choices.length > 0 && drawChoices(scene, stage),
    scene.typing && drawTyping(scene.typing, Boolean(verdict), stage),
    scene.hint ? h("p.ff-exercise-hint", { tabindex: -1 }, h("b", {}, "Hint. "), scene.hint) : null,
    scene.error && h("p.ff-error", { role: "alert" }, scene.error),
    verdict && drawVerdict(verdict, !scene.can.next, stage),
    solution && !(verdict?.right && !solution.code) && drawSolution(solution),
    story?.explanation ? h("p.ff-authors-words", { "data-explanation": true }, story.explanation) : null,
    drawActions(scene, stage),
    drawRulings(
      scene.rulings.filter((ruling) => !inVerdict.has(ruling.text)),
      stage,
    ),
    scene.note ? h("p.ff-caveat", { "data-note": true }, scene.note) : null,
  );
  const attributes = {
    role: "group",
    "aria-label": scene.eyebrow || "Check",
    "data-pictured": position?.kind,
    "data-verdict": verdict && (verdict.right ? "right" : "wrong"),
  };
  const hasHeading = Boolean(scene.question || story);
  return scrolledTo(h("div.ff-exercise.ff-frame", attributes, hasHeading && heading, felt, text), isNext);
}

/**
 * On a phone, the Next button is far below the place where the new question appears.
 * @param {HTMLElement} frame
 * @param {boolean | undefined} isNext
 */
function scrolledTo(frame, isNext) {
  if (isNext) requestAnimationFrame(() => frame.firstElementChild?.scrollIntoView({ block: "nearest" }));
  return frame;
}

/**
 * Take note of a new scene, and tell a screen reader what is new in it.
 * @param {ExerciseScene} scene
 * @param {Stage} stage
 */
function exerciseArrived(scene, stage) {
  const { exercise, moves } = stage.memory;
  const previous = exercise.scene;
  const isSame = previous?.eyebrow === scene.eyebrow && previous.question === scene.question;
  exercise.scene = scene;
  if (!isSame || previous.verdict) exercise.picked = new Set(scene.ticked);
  if (!isSame || (!scene.error && previous.typing?.text !== scene.typing?.text)) exercise.typed = scene.typed;
  if (!isSame) exercise.watched = scene.verdict || scene.typing?.text || scene.typed ? scene.story?.moves.length : 0;
  if (!isSame || JSON.stringify(previous.position) !== JSON.stringify(scene.position)) moves.refusal = null;
  if (!previous) return;
  const words = (/** @type {ExerciseScene} */ { question, hint, verdict, solution, rulings }) => [
    question,
    hint,
    verdict?.text,
    verdict?.remark,
    ...(verdict?.replies ?? rulings).map((ruling) => ruling.text),
    solution?.text,
  ];
  const known = new Set(isSame ? words(previous) : []);
  const news = words(scene).filter((text) => text && !known.has(text));
  if (news.length) stage.announce(news.join(" "));
}

/**
 * @param {ExerciseScene["position"]} position
 * @param {Stage} stage
 */
function drawPosition(position, stage) {
  if (position && "controls" in position) {
    const { felt, otherMoves } = drawLiveBoard(position, stage);
    const named = position.variant ? h("div.ff-variant-board", {}, drawVariantNote(position.variant), felt) : felt;
    return { felt: named, otherMoves, prompt: position.prompt };
  }
  return { felt: position && drawPicture(position, stage), otherMoves: [], prompt: "" };
}

/**
 * @param {ExerciseScene} scene
 * @param {Stage} stage
 */
function drawChoices({ choices, several, verdict }, stage) {
  const { picked } = stage.memory.exercise;
  const buttons = choices.map((choice, place) => {
    const pick = (/** @type {MouseEvent} */ click) => {
      if (!several) picked.clear();
      if (!picked.delete(place)) picked.add(place);
      click.target?.dispatchEvent(new CustomEvent("foxfire-ticked", { bubbles: true, detail: [...picked] }));
      stage.redraw();
    };
    const result = choice.right ? "yes" : choice.picked && choice.right === false ? "no" : null;
    const box = result ? art(result) : h("span.ff-exercise-box", { "data-several": several });
    const aloud = result && h("span.ff-unseen", {}, result === "yes" ? " (right)" : " (wrong)");
    return button(`choice ${place}`, [box, h("span", {}, choice.label), aloud], pick, {
      "data-choice": String(place),
      "data-result": result,
      "aria-pressed": String(verdict ? choice.picked : picked.has(place)),
      disabled: Boolean(verdict),
    });
  });
  const label = several ? "Pick all that apply" : "Pick one";
  const attributes = {
    role: "group",
    "aria-label": label,
    "data-wordy": choices.some((choice) => choice.label.length > 24),
  };
  return h("div.ff-exercise-choices", attributes, several && h("p.ff-caveat", {}, `${label}.`), buttons);
}

/**
 * @param {NonNullable<ExerciseScene["verdict"]>} verdict
 * @param {boolean} takesFocus
 * @param {Stage} stage
 */
function drawVerdict({ right, text, remark, replies }, takesFocus, stage) {
  return h(
    "div.ff-exercise-verdict",
    {},
    h("p", { tabindex: -1, "data-focus": takesFocus }, art(right ? "yes" : "no"), " ", text),
    remark ? h("div", {}, remark) : null,
    drawRulings(replies, stage),
  );
}

/** @param {NonNullable<ExerciseScene["solution"]>} solution */
function drawSolution({ text, code }) {
  return h("div.ff-exercise-solution", {}, h("p", {}, text), code ? h("pre", { tabindex: 0 }, code) : null);
}

/**
 * @param {ExerciseScene} scene
 * @param {Stage} stage
 */
function drawActions({ can, choices, verdict }, stage) {
  const action = (/** @type {string} */ name, /** @type {string} */ label, details = {}, attributes = {}) =>
    button(name, label, (click) => stage.isStale(click) || stage.send({ do: name, ...details }), {
      "data-do": name,
      ...attributes,
    });
  const picked = [...stage.memory.exercise.picked];
  const primary = { class: "ff-primary" };
  return h(
    "div.ff-row",
    {},
    choices.length > 0 && !verdict && action("choose", "Check", { picked }, { ...primary, disabled: !picked.length }),
    Object.entries(ACTIONS).map(
      ([name, label]) =>
        can[name] && action(name, label, {}, name === "next" ? { ...primary, "data-focus": true } : {}),
    ),
  );
}
