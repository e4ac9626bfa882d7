/** The box in which a number, or a few sentences, are typed. */
import { button, h } from "../dom.js";

/**
 * @typedef {object} Typing
 * @property {"number" | "sentences"} kind
 * @property {string} text What has been sent.
 * @property {number} longest
 * @property {boolean} [savesItself] Whether the host sends the text as it is typed.
 */

/**
 * @param {Typing} typing
 * @param {boolean} isJudged
 * @param {import("../types.js").Stage} stage
 */
export function drawTyping({ kind, text, longest, savesItself }, isJudged, stage) {
  const { exercise } = stage.memory;
  const isNumber = kind === "number";
  const attributes = { "data-key": "typing", maxlength: longest, readonly: isJudged, autocomplete: "off" };
  const box = isNumber ? h("input", attributes) : h("textarea", { ...attributes, rows: 4 });
  box.value = isJudged ? text : (exercise.typed ?? text);
  const isUnsent = () => box.value.trim() !== text && box.value.trim() !== "";
  const send = () => isUnsent() && !stage.isBusy() && stage.send({ do: "type", text: box.value });
  const submit = button("type", isNumber ? "Check" : savesItself ? "Done" : "Save my answer", send, {
    class: "ff-primary",
    "data-do": "type",
  });
  const status = h("span.ff-caveat", { role: "status" });

  function showStatus() {
    submit.toggleAttribute("disabled", !isUnsent());
    const words = statusWords();
    if (status.textContent !== words) status.textContent = words;
  }

  function statusWords() {
    if (isNumber) return isUnsent() ? "It counts once you press Check." : "Such as 3, 0.25, 1/4 or 25%.";
    if (!isUnsent()) return box.value.trim() && "Your answer is saved.";
    return savesItself ? "It is saved as you type." : "Not saved yet.";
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
