/** The deck builder: a game's own picker, beside the deck list and what is wrong with it. */
import { art, button, counted, h } from "../dom.js";
import { keepingFocus } from "../shared/focus.js";
import { drawRuling } from "../shared/rulings.js";

/** @typedef {import("../types.js").BuilderScene} BuilderScene */
/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {{ element: HTMLElement, show: (scene: BuilderScene) => void }} Builder */

const TYPING_PAUSE_MS = 250;

/**
 * The builder is made once and then updated, since replacing its text box would interrupt the user's typing.
 * @param {BuilderScene} scene
 * @param {Stage} stage
 */
export function drawBuilder(scene, stage) {
  const builder = (stage.memory.builder ??= makeBuilder(stage));
  builder.show(scene);
  return builder.element;
}

/**
 * @param {Stage} stage
 * @returns {Builder}
 */
function makeBuilder(stage) {
  /** @type {string[]} The deck list before each tap, for Undo. */
  const undoStack = [];
  /** @type {BuilderScene | undefined} */
  let shown;
  /** @type {number | undefined} */
  let typingTimer;
  let isTyped = false;

  const list = h("textarea", { rows: 14, spellcheck: "false", placeholder: "Type or paste a deck list" });
  const picker = h("div.ff-felt");
  const verdict = h("div.ff-builder-verdict");
  const undo = button("undo", [art("undo"), "Undo"], () => undoStack.length > 0 && write(undoStack.pop() ?? ""), {
    "data-do": "undo",
  });
  const side = h(
    "div.ff-builder-side",
    {},
    verdict,
    h("label", {}, h("span.ff-eyebrow", {}, "Deck list"), list),
    h("div.ff-row", {}, undo),
  );
  const element = h("div.ff-builder.ff-frame", { role: "group", "aria-label": "Deck builder" }, picker, side);

  /** @param {string} text */
  function write(text) {
    window.clearTimeout(typingTimer);
    typingTimer = undefined;
    list.value = text;
    isTyped = true;
    stage.send({ do: "write", text });
  }

  /** @param {import("../types.js").Intent} intent */
  function edit(intent) {
    if (typingTimer !== undefined) write(list.value);
    if (undoStack.at(-1) !== list.value) undoStack.push(list.value);
    isTyped = false;
    stage.send(intent);
  }

  list.addEventListener("input", () => {
    isTyped = true;
    window.clearTimeout(typingTimer);
    typingTimer = window.setTimeout(() => write(list.value), TYPING_PAUSE_MS);
  });

  /** @param {BuilderScene} scene */
  function show(scene) {
    // Keep what the user has typed: this scene may answer older text, or have refused the text.
    if (!isTyped) list.value = scene.text;
    else if (list.value === scene.text) isTyped = false;
    const context = { send: edit, redraw: stage.redraw, memory: stage.memory.board };
    const status = scene.problems.length
      ? `${counted(scene.problems.length, "problem")} to put right`
      : "This deck is ready to play";
    keepingFocus(element, () => {
      picker.replaceChildren(
        stage.boards[scene.game].drawDraft?.(scene.draft, context) ?? "",
        h("p.ff-edition", {}, scene.edition),
      );
      verdict.replaceChildren(
        h(
          "p.ff-title",
          { "data-ready": scene.problems.length === 0 },
          art(scene.problems.length ? "no" : "yes"),
          ` ${status}`,
        ),
        scene.error ? h("p.ff-error", { role: "alert" }, scene.error) : "",
        h(
          "ol.ff-rulings",
          { "aria-label": "Problems" },
          scene.problems.map((problem) => h("li", {}, drawRuling(problem, stage))),
        ),
      );
    });
    undo.setAttribute("aria-disabled", String(undoStack.length === 0));
    if (shown && shown.text !== scene.text) stage.announce(`${status}. ${scene.problems[0]?.text ?? ""}`);
    shown = scene;
  }

  return { element, show };
}
