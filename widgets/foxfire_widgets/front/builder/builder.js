/** The deck builder: a game's own picker, beside the deck list and what is wrong with it. */
import { art, button, counted, h } from "../dom.js";
import { keepingFocus } from "../shared/focus.js";
import { drawRuling } from "../shared/rulings.js";

/** @typedef {import("../types.js").BuilderScene} BuilderScene */
/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {{ element: HTMLElement, show: (scene: BuilderScene) => void }} Builder */
/**
 * @typedef {{ text: string, earlier: string[] }} Work The list as it is on the screen, and those that Undo leads back to.
 *   Each change of it is the `detail` of an "ff-deck-change" event, for a page that keeps it.
 */

const TYPING_PAUSE_MS = 250;
const MOST_UNDOS = 30;

/**
 * The builder is made once and then updated, since replacing its text box would interrupt the user's typing.
 * @param {BuilderScene} scene
 * @param {Stage} stage
 */
export function drawBuilder(scene, stage) {
  const builder = (stage.memory.builder ??= makeBuilder(scene, stage));
  builder.show(scene);
  return builder.element;
}

/**
 * @param {BuilderScene} first
 * @param {Stage} stage
 * @returns {Builder}
 */
function makeBuilder(first, stage) {
  /** The deck list before each tap and each spell of typing, for Undo. */
  const undoStack = [...(first.earlier ?? [])];
  let reported = first.text.replace(/\r\n?/g, "\n"); // As a text box holds it.
  /** @type {BuilderScene | undefined} */
  let shown;
  /** @type {number | undefined} */
  let typingTimer;
  let isTyped = false;
  let isTypingOn = false;

  const list = h("textarea", { rows: 14, spellcheck: "false", placeholder: "Type or paste a deck list" });
  const picker = h("div.ff-felt");
  const verdict = h("div.ff-builder-verdict");
  const pinned = h("p.ff-builder-pinned", { "aria-hidden": "true" });
  const undo = button("undo", [art("undo"), "Undo"], takeBack, { "data-do": "undo" });
  const side = h(
    "div.ff-builder-side",
    {},
    verdict,
    h("label", {}, h("span.ff-eyebrow", {}, "Deck list"), list),
    h("div.ff-row", {}, undo),
  );
  const element = h("div.ff-builder.ff-frame", { role: "group", "aria-label": "Deck builder" }, picker, side, pinned);

  /** @param {string} text */
  function write(text) {
    window.clearTimeout(typingTimer);
    typingTimer = undefined;
    list.value = text;
    isTyped = true;
    report();
    stage.send({ do: "write", text });
  }

  function report() {
    if (list.value === reported) return;
    reported = list.value;
    const detail = { text: list.value, earlier: [...undoStack] };
    element.dispatchEvent(new CustomEvent("ff-deck-change", { bubbles: true, detail }));
  }

  function remember() {
    if (undoStack.at(-1) !== list.value) undoStack.push(list.value);
    undoStack.splice(0, undoStack.length - MOST_UNDOS);
  }

  function takeBack() {
    isTypingOn = false;
    if (undoStack.at(-1) === list.value) undoStack.pop(); // That tap changed nothing.
    if (undoStack.length) write(undoStack.pop() ?? "");
  }

  /** @param {import("../types.js").Intent} intent */
  function edit(intent) {
    if (typingTimer !== undefined) write(list.value);
    remember();
    isTyped = isTypingOn = false;
    stage.send(intent);
  }

  list.addEventListener("beforeinput", () => {
    const replacesText = list.selectionStart !== list.selectionEnd;
    if (!isTypingOn || replacesText) remember();
    isTypingOn = true;
  });
  list.addEventListener("input", () => {
    isTyped = true;
    report();
    window.clearTimeout(typingTimer);
    typingTimer = window.setTimeout(() => write(list.value), TYPING_PAUSE_MS);
  });

  /** @param {NonNullable<BuilderScene["other_edition"]>} offer */
  function drawOffer({ text, label }) {
    const open = button("other edition", label, () => stage.send({ do: "other edition" }), { class: "ff-primary" });
    return h("div.ff-builder-offer", {}, h("p", {}, text), open);
  }

  /** @param {BuilderScene} scene */
  function show(scene) {
    // Keep what the user has typed: this scene may answer older text, or have refused the text.
    if (!isTyped) list.value = scene.text;
    else if (list.value === scene.text) isTyped = false;
    report();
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
        scene.other_edition ? drawOffer(scene.other_edition) : "",
        scene.error ? h("p.ff-error", { role: "alert" }, scene.error) : "",
        h(
          "ol.ff-rulings",
          { "aria-label": "Problems" },
          scene.problems.map((problem) => h("li", {}, drawRuling(problem, stage))),
        ),
      );
    });
    const first = scene.error || scene.other_edition?.text || scene.problems[0]?.text;
    pinned.replaceChildren(h("b", {}, `${status}.`), first ? ` ${first}` : "");
    undo.setAttribute("aria-disabled", String(undoStack.length === 0));
    if (shown && shown.text !== scene.text) stage.announce(`${status}. ${scene.problems[0]?.text ?? ""}`);
    shown = scene;
  }

  return { element, show };
}
