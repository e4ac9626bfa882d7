// Finding and building elements. Pages build them just as the boards do, with the front end's own helpers.

import { h, isRepeatClick } from "foxfire/front/dom.js";

export { all, counted, h, isRepeatClick } from "foxfire/front/dom.js";

/**
 * @param {string} id
 * @returns {any}
 */
export const byId = (id) => document.getElementById(id);

/**
 * A button in a row of a list. It ignores the second half of a double click, which would land on the next row's.
 * @param {string} label
 * @param {() => void} act
 */
export function rowButton(label, act, className = "action") {
  return h("button", { type: "button", class: className, onclick: (click) => !isRepeatClick(click) && act() }, label);
}

/** @param {number} time In milliseconds since 1970. */
export const dateAndTime = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
