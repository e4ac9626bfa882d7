/** Brief motion that shows what moved. An element takes part by having a `data-piece` name. */
import { all } from "../dom.js";

const TIMING = { duration: 260, easing: "cubic-bezier(.2, .7, .3, 1)" };

/**
 * Redraw, then slide each piece from where it was. A new piece fades in.
 * @param {HTMLElement} content
 * @param {() => void} redraw
 */
export function withMotion(content, redraw) {
  const before = matchMedia("(prefers-reduced-motion: reduce)").matches ? new Map() : places(content);
  redraw();
  if (before.size === 0) return;
  for (const [name, now] of places(content)) {
    const was = before.get(name);
    if (!was) {
      now.element.animate({ opacity: [0, 1], scale: [0.85, 1] }, TIMING);
    } else if (Math.hypot(was.x - now.x, was.y - now.y) > 2) {
      const translate = [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"];
      now.element.animate({ translate, scale: [was.width / now.width || 1, 1] }, TIMING);
    }
  }
}

/**
 * The centre of each piece, measured from the content's corner so that scrolling is not taken for motion.
 * @param {HTMLElement} content
 */
function places(content) {
  const origin = content.getBoundingClientRect();
  return new Map(
    all(content, "[data-piece]").map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [element.dataset.piece, { element, width, x: x + width / 2 - origin.x, y: y + height / 2 - origin.y }];
    }),
  );
}
