/** An exercise or a drill's question: what is asked, the way to answer, and the verdict with its rules. */
import { art, button, h } from "../dom.js";
import { moveButton } from "../table/moves.js";
import { drawFelt, drawPicture } from "../shared/picture.js";
import { drawRuling, drawRulings } from "../shared/rulings.js";

/**
 * @typedef {import("../types.js").Stage} Stage
 * @typedef {import("../types.js").Ruling} Ruling
 *
 * @typedef {object} ExerciseScene See foxfire/teaching/exercises/attempts.py.
 * @property {"exercise"} kind
 * @property {string} eyebrow
 * @property {string} question
 * @property {string} note
 * @property {any} position A picture. It has `controls` and a `prompt` if the answer is given on the table.
 * @property {{ label: string, picked: boolean, right: boolean | null }[]} choices
 * @property {boolean} several
 * @property {{ right: boolean, text: string, remark?: string, replies: Ruling[] } | null} verdict
 * @property {string} hint
 * @property {{ text: string, code: string } | null} solution
 * @property {Ruling[]} rulings
 * @property {Record<string, boolean>} can
 * @property {object | null} [written] The code that was last checked, for whoever collects it.
 * @property {string} [error]
 */

const ACTIONS = { retry: "Try again", hint: "Hint", solution: "Show the solution", next: "Next" };

/**
 * @param {ExerciseScene} scene
 * @param {Stage} stage
 */
export function drawExercise(scene, stage) {
  const isNext = scene !== stage.memory.exercise && stage.memory.exercise?.can.next && !scene.verdict;
  if (scene !== stage.memory.exercise) arrived(scene, stage);
  const { verdict, solution, position } = scene;
  const { board, loose } = position?.controls
    ? drawLive(position, stage)
    : { board: position && drawPicture(position, stage), loose: [] };
  const { refusal } = stage.memory;
  const said = new Set(verdict?.replies.map((reply) => reply.text));
  const heading = h(
    "div.ff-exercise-head",
    {},
    h("p.ff-eyebrow", {}, scene.eyebrow),
    h("p.ff-title", { tabindex: -1, "data-focus": !verdict }, scene.question),
  );
  // On a phone, Next is a screen below the question that it brings.
  if (isNext) requestAnimationFrame(() => heading.scrollIntoView({ block: "nearest" }));
  const text = h(
    "div.ff-exercise-text",
    {},
    position?.prompt ? h("p", {}, position.prompt) : null,
    refusal && drawRuling({ ...refusal, refused: true }, stage),
    h("div.ff-row", {}, loose),
    scene.choices.length > 0 && drawChoices(scene, stage),
    scene.hint ? h("p.ff-exercise-hint", { tabindex: -1 }, h("b", {}, "Hint. "), scene.hint) : null,
    scene.error && h("p.ff-error", { role: "alert" }, scene.error),
    verdict && drawVerdict(verdict, !scene.can.next, stage),
    solution && !(verdict?.right && !solution.code) && drawSolution(solution),
    drawActions(scene, stage),
    drawRulings(
      scene.rulings.filter((ruling) => !said.has(ruling.text)),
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
  return h("div.ff-exercise.ff-frame", attributes, scene.question ? heading : null, board, text);
}

/**
 * Take note of a new scene, and tell a screen reader what is new in it.
 * @param {ExerciseScene} scene
 * @param {Stage} stage
 */
function arrived(scene, stage) {
  const { memory } = stage;
  /** @type {ExerciseScene | undefined} */
  const previous = memory.exercise;
  const isSame = previous?.eyebrow === scene.eyebrow && previous.question === scene.question;
  memory.exercise = scene;
  if (!isSame || previous.verdict) memory.picked = new Set();
  if (!isSame || JSON.stringify(previous.position) !== JSON.stringify(scene.position)) memory.refusal = null;
  if (scene.written && JSON.stringify(scene.written) !== JSON.stringify(previous?.written)) {
    document.dispatchEvent(new CustomEvent("foxfire-written", { detail: scene.written }));
  }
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
  const news = words(scene).filter((each) => each && !known.has(each));
  if (news.length) stage.announce(news.join(" "));
}

/**
 * The board with its moves, and the buttons of any moves that it has no place for.
 * @param {import("../types.js").TableScene} table
 * @param {Stage} stage
 */
function drawLive(table, stage) {
  const controls = new Map(table.controls.map((control) => [control.move, control]));
  const unplaced = new Set(table.controls);
  const board = drawFelt(table, stage, {
    live: true,
    control: (move) => controls.get(move),
    button(move, content, touch = {}) {
      const control = controls.get(move);
      if (!control) return content;
      unplaced.delete(control);
      return moveButton(control, content, touch, table, stage);
    },
  });
  return { board, loose: [...unplaced].map((control) => moveButton(control, null, {}, table, stage)) };
}

/**
 * @param {ExerciseScene} scene
 * @param {Stage} stage
 */
function drawChoices({ choices, several, verdict }, stage) {
  /** @type {Set<number>} */
  const picked = stage.memory.picked;
  const buttons = choices.map((choice, place) => {
    const pick = () => {
      if (!several) picked.clear();
      if (!picked.delete(place)) picked.add(place);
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
    "data-wordy": choices.some((each) => each.label.length > 24),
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
  const picked = [...stage.memory.picked];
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
