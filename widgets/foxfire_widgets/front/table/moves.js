/** The buttons that make moves. A forbidden move has one too: pressing it shows the refusal. */
import { all, button, h, isRepeatClick, named } from "../dom.js";
import { drawFelt } from "../shared/picture.js";

/** @typedef {import("../types.js").Control} Control */
/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").Playable} Playable */

/**
 * A board with a button for each move, and plain buttons for the moves that it has no place for.
 * @param {Playable} scene
 * @param {Stage} stage
 */
export function drawLiveBoard(scene, stage) {
  const controls = new Map(scene.controls.map((control) => [control.move, control]));
  const unplaced = new Set(controls.values());
  const felt = drawFelt(scene, stage, {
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
  return { felt, otherMoves: [...unplaced].map((control) => moveButton(control, null, {}, scene, stage)) };
}

/**
 * The button of one control.
 * @param {Control} control
 * @param {HTMLElement | null} content What a board wants pressed, or null for a plain button with the label.
 * @param {import("../types.js").Touch} touch
 * @param {Playable} scene
 * @param {Stage} stage
 */
function moveButton(control, content, touch, scene, stage) {
  const marked = isMarked(control.move, scene);
  const why = scene.guide?.move === control.move ? "The lesson's next move" : "The hinted move";
  const notes = [touch.describe, control.refusal && "Not allowed now", marked && why];
  const name = [control.label, ...notes].filter(Boolean).join(". ");
  const element = h(
    content ? "button.ff-move" : "button.ff-button.ff-primary",
    {
      type: "button",
      "data-move": control.move,
      "data-key": `move ${control.move}`,
      "data-legal": !control.refusal,
      "aria-label": !content && name,
    },
    content ? named(content, name) : control.label,
  );
  element.classList.toggle("ff-marked", marked);
  element.classList.toggle("ff-forbidden", Boolean(control.refusal) && !scene.waiting);

  const point = (/** @type {boolean} */ on) => touch.onPoint?.(on);
  element.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && point(true));
  element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && point(false));
  // After a tap the table hands the focus to some other card, which nobody has pointed at. Only a key's focus counts.
  element.addEventListener("focus", () => element.matches(":focus-visible") && point(true));
  element.addEventListener("blur", () => element.classList.contains("ff-lifted") || point(false));
  element.addEventListener("click", (event) => {
    const byTouch = event.detail > 0 && stage.memory.pointerType !== "mouse";
    if (byTouch && touch.lift && !control.refusal && !element.classList.contains("ff-lifted")) {
      for (const other of all(element.closest(".ff-root") ?? element, ".ff-lifted"))
        other.classList.remove("ff-lifted");
      element.classList.add("ff-lifted");
      point(true);
    } else if (byTouch || !isRepeatClick(event)) {
      // Two quick taps count as a double click, but they are how a card is lifted and then played.
      if (control.warning && !marked && !control.refusal) warn(control, element, stage);
      else makeMove(control, stage);
    }
  });
  return element;
}

/**
 * Whether a lesson or a hint points to this move.
 * @param {string} move
 * @param {Playable} scene
 */
function isMarked(move, scene) {
  return scene.guide?.move === move || scene.coach?.hint?.move === move;
}

/**
 * Ask again before a move that the player may regret. The question takes the prompt's place, if there is one.
 * @param {Control} control
 * @param {HTMLElement} element
 * @param {Stage} stage
 */
function warn(control, element, stage) {
  const dismiss = () => {
    question.remove();
    element.focus();
  };
  const stay = button("stay", "Go back", dismiss, { "data-do": "stay" });
  const go = button("confirm", `${control.label} anyway`, () => makeMove(control, stage), { "data-do": "confirm" });
  const attributes = { role: "alertdialog", "aria-label": control.warning };
  const question = h("div.ff-warning", attributes, h("p", {}, control.warning), h("div.ff-row", {}, stay, go));
  question.addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
  for (const other of all(element.closest(".ff-root") ?? element, ".ff-warning")) other.remove();
  (element.closest(".ff-table")?.querySelector(".ff-ask") ?? element.closest("[data-row], .ff-row") ?? element).after(
    question,
  );
  stay.focus();
}

/**
 * Send a move. Its refusal, if it has one, is shown without waiting for the engine.
 * @param {Control} control
 * @param {Stage} stage
 */
export function makeMove(control, stage) {
  const memory = stage.memory.moves;
  if (stage.isBusy() && memory.lastSent === control.move) return;
  if (control.refusal && !stage.isBusy()) {
    memory.refusal = control.refusal;
    stage.announce(`Not allowed. ${control.refusal.text}`);
    stage.redraw();
  }
  memory.lastSent = control.move;
  // On a table that is partly off the screen, what comes of the move would go unseen.
  stage.memory.table.element?.querySelector(".ff-answers")?.scrollIntoView({ block: "nearest" });
  stage.send({ do: "play", move: control.move });
}
