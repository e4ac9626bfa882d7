// The stone that stands for one question in a row of them. Its style is in classroom.css.

import { h } from "../../web/lib/dom.js";

/** @type {Record<string, [string, string]>} */
const SIGNS = { true: ["✓", "right"], false: ["✕", "wrong"], done: ["•", "done"] };

/**
 * @param {string} noun Such as "Question".
 * @param {number} place From 0.
 * @param {boolean | "done" | null} result That of the first try.
 * @param {boolean} isCurrent
 * @param {() => void} onclick
 */
export function stone(noun, place, result, isCurrent, onclick) {
  const [sign, word] = SIGNS[String(result)] ?? [place + 1, "open"];
  const names = { "aria-label": `${noun} ${place + 1}, ${word}`, "aria-current": isCurrent && "step" };
  return h("button", { type: "button", "data-right": String(result), onclick, ...names }, h("span.stone", {}, sign));
}
