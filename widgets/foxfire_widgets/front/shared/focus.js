/** The keyboard: focus survives a redraw, and the arrow keys go from one move to the next. */
import { all } from "../dom.js";

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

/**
 * Redraw, then give the focus back: to the same button if it is still there, else to the next thing to do.
 * @param {HTMLElement} content
 * @param {() => void} redraw
 */
export function keepingFocus(content, redraw) {
  const before = document.activeElement;
  const hadFocus = content.contains(before);
  redraw();
  if (!hadFocus || document.activeElement === before) return;
  const key = before?.getAttribute("data-key");
  const same = allVisible(content, "[data-key]:not(:disabled)").find((element) => element.dataset.key === key);
  const fallbacks = [".ff-marked", "[data-legal]", "[data-focus]"].flatMap((selector) => allVisible(content, selector));
  (same ?? fallbacks[0])?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
export function moveWithArrows(event) {
  const step = STEPS.get(event.key);
  const moves = allVisible(/** @type {HTMLElement} */ (event.currentTarget), "[data-move], [data-moves]");
  const place = moves.findIndex((move) => move === event.target);
  if (!step || place < 0 || event.altKey || event.metaKey) return;
  event.preventDefault();
  moves.at((place + step) % moves.length)?.focus();
}

/**
 * @param {HTMLElement} root
 * @param {string} selector
 */
function allVisible(root, selector) {
  return all(root, selector).filter((element) => element.getClientRects().length > 0);
}
