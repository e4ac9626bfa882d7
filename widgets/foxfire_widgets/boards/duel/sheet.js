/** A sheet slides over the bottom of the board, with a card's moves or a side's piles. One is open at a time. */
import { all, h } from "../../front/dom.js";

/**
 * @param {HTMLElement} opener The button that opens and shuts it.
 * @param {string} title
 * @param {HTMLElement} content
 * @param {object} options
 * @param {boolean} options.isOpen
 * @param {HTMLElement | null} [options.extra] Another button, beside the title.
 * @param {() => void} [options.onOpen]
 */
export function drawSheet(opener, title, content, { isOpen, extra = null, onOpen }) {
  const close = h("button.ff-move", { type: "button", "data-do": "close" }, h("span.ff-ashes-action", {}, "Close"));
  const head = h("div.ff-ashes-sheet-head", {}, h("b", {}, title), extra, close);
  const sheet = h("div.ff-ashes-sheet", { role: "group", "aria-label": title, hidden: !isOpen }, head, content);
  opener.setAttribute("aria-expanded", String(isOpen));
  if (isOpen) onOpen?.();

  opener.addEventListener("click", () => {
    sheet.hidden = !sheet.hidden;
    opener.setAttribute("aria-expanded", String(!sheet.hidden));
    if (sheet.hidden) return;
    onOpen?.();
    (content.querySelector("[data-move]") ? all(content, "button")[0] : close).focus({ preventScroll: true });
  });
  close.addEventListener("click", () => {
    opener.click();
    opener.focus({ preventScroll: true });
  });
  sheet.addEventListener("keydown", (event) => event.key === "Escape" && close.click());
  return sheet;
}

/**
 * A click anywhere else on the board shuts the open sheet.
 * @param {HTMLElement} board
 */
export function shutSheetsOnClick(board) {
  const shut = (/** @type {Event} */ { target }) => {
    if (/** @type {Element} */ (target).closest('.ff-ashes-sheet, .ff-ashes-popup, [aria-expanded="true"]')) return;
    for (const opener of all(board, '[aria-expanded="true"]')) opener.click();
  };
  board.addEventListener("click", shut, true);
}
