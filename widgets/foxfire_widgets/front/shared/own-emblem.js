/** The picture on a card that somebody has invented: its initial, in a wisp of foxfire. */
import { svg } from "../dom.js";

/**
 * @param {string} name
 * @param {string} className
 */
export function drawOwnEmblem(name, className) {
  const [initial] = name.toUpperCase();
  const attributes = { class: className, viewBox: "0 0 100 100", "aria-hidden": "true" };
  const letter = svg("text.ff-own-initial", { x: 50, y: 75 }, initial);
  return svg("svg", attributes, svg("use", { href: "#ff-own-emblem" }), letter);
}
