// Finding and building elements. Pages build them just as the boards do, with the front end's own helpers.

export { all, counted, h, isRepeatClick } from "foxfire/front/dom.js";

/**
 * @param {string} id
 * @returns {any}
 */
export const byId = (id) => document.getElementById(id);
