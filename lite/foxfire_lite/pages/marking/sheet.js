// A sheet that covers the page: a student's work, a question for the whole class, or slips to print.

import { h, rowButton } from "../../web/lib/dom.js";

/**
 * @param {string} kind
 * @param {string} label
 */
export function openSheet(kind, label) {
  const bar = h("div.sheet-buttons");
  const problem = h("p.problem", { role: "alert" });
  const body = h("div.sheet-body");
  const close = rowButton("Close", () => dialog.close());
  const top = h("div.sheet-bar", {}, bar, close);
  const page = h("div.sheet-page", {}, top, problem, body);
  const dialog = h("dialog", { class: `classroom sheet sheet-${kind}`, "aria-label": label }, page);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();

  /** @param {() => Promise<unknown>} task If it fails, the sheet says why. */
  async function attempt(task) {
    problem.textContent = "";
    try {
      await task();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      problem.scrollIntoView({ block: "nearest" });
    }
  }
  return { dialog, page, bar, body, attempt };
}
