// A question that must be answered before the page goes on. Its style is in base.css.

import { h, isRepeatClick } from "./dom.js";

/**
 * @param {string} question
 * @param {string[]} answers "Cancel" is added to them.
 * @param {string} [usual] The answer that stands out and has the focus. Without one, "Cancel" has the focus.
 * @returns {Promise<string>} The answer, or "" if it was cancelled.
 */
export function choose(question, answers, usual = "") {
  const button = (/** @type {string} */ label, /** @type {string} */ answer) => {
    const onclick = (/** @type {MouseEvent} */ click) => isRepeatClick(click) || dialog.close(answer);
    const tag = usual && answer === usual ? "button.action.primary" : "button.action";
    return h(tag, { type: "button", autofocus: answer === usual, onclick }, label);
  };
  const buttons = [...answers.map((answer) => button(answer, answer)), button("Cancel", "")];
  const dialog = /** @type {HTMLDialogElement} */ (
    h("dialog.box.choose", { "aria-label": question }, h("p", {}, question), h("div", {}, buttons))
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}
