/** The box in which a number, or a few sentences, are typed. */
import { button, h } from "../dom.js";

/** @typedef {{ kind: "number" | "sentences", text: string, longest: number }} Typing `text` is what has been sent. */

/**
 * @param {Typing} typing
 * @param {boolean} isJudged
 * @param {import("../types.js").Stage} stage
 */
export function drawTyping({ kind, text, longest }, isJudged, stage) {
  const { exercise } = stage.memory;
  const isNumber = kind === "number";
  const attributes = { "data-key": "typing", maxlength: longest, readonly: isJudged, autocomplete: "off" };
  const box = isNumber ? h("input", attributes) : h("textarea", { ...attributes, rows: 4 });
  box.value = isJudged ? text : (exercise.typed ?? text);
  const isUnsent = () => box.value.trim() !== text && box.value.trim() !== "";
  const send = () => isUnsent() && !stage.isBusy() && stage.send({ do: "type", text: box.value });
  const submit = button("type", isNumber ? "Check" : "Save my answer", send, {
    class: "ff-primary",
    "data-do": "type",
  });
  const status = h("span.ff-caveat", { role: "status" });

  function showStatus() {
    submit.toggleAttribute("disabled", !isUnsent());
    if (isNumber) status.textContent = "Such as 3, 0.25, 1/4 or 25%.";
    else status.textContent = isUnsent() ? "Not saved yet." : text && "Your answer is saved.";
  }

  box.oninput = () => {
    exercise.typed = box.value;
    box.dispatchEvent(new CustomEvent("foxfire-typed", { bubbles: true, detail: box.value }));
    showStatus();
  };
  box.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    event.stopPropagation(); // The arrows move the caret here, and not the focus.
    if (isNumber && event.key === "Enter") send();
  };
  showStatus();
  return h("div.ff-typing", {}, h("label", {}, "Your answer", box), !isJudged && h("div.ff-row", {}, submit, status));
}
