// Buttons that copy a text. Where the browser does not allow that, the text is shown, to be copied by hand.

import { h } from "./dom.js";

/** Put `status` and `manualCopy` on the page, near the buttons. */
export function copier() {
  const status = h("p.note", { role: "status" });
  const manualCopy = h("textarea", { readonly: true, hidden: true, rows: 3, "aria-label": "Text to copy" });

  /**
   * @param {string} label
   * @param {string} what
   * @param {() => string | undefined | Promise<string>} text Best ready beforehand: Safari copies only in the very moment
   *   of the tap. If it rejects, the error's message is shown.
   */
  function copyButton(label, what, text) {
    async function onclick() {
      const coming = text() ?? "";
      try {
        if (typeof coming !== "string") status.textContent = "One moment…";
        manualCopy.value = typeof coming === "string" ? coming : await coming;
      } catch (error) {
        status.textContent = /** @type {Error} */ (error).message;
        return;
      }
      try {
        await navigator.clipboard.writeText(manualCopy.value);
        status.textContent = `${what} is copied.`;
      } catch {
        status.textContent = "This browser does not let the page copy. Copy the text below.";
        manualCopy.hidden = false;
        manualCopy.select();
      }
    }
    return h("button.action", { type: "button", onclick }, label);
  }

  return { status, manualCopy, copyButton };
}
