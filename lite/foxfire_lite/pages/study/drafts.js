// The studies that this browser keeps. The teach page lists them too.

import { checked } from "../../web/lib/checked.js";
import { kept, keptNames } from "../../web/lib/kept.js";

/**
 * @typedef {object} Step See "Studies" in docs/formats.md. A draft's step keeps its whole game, and all that was typed.
 * @property {string} record
 * @property {number} at
 * @property {number} [stretch]
 * @property {number | null} [seat]
 * @property {string} [words]
 * @property {Record<string, string>} [comments]
 * @property {string} [ask]
 * @property {string} [question]
 * @property {string} [explanation]
 * @property {string} [rule]
 * @property {number | null} [event]
 * @property {string[]} [moves]
 * @property {string[]} [options]
 * @property {number[]} [right]
 * @property {string} [number]
 *
 * @typedef {{ title: string, steps: Step[] }} Study
 * @typedef {Study & { time: number }} Draft
 */

const PREFIX = "study:";

/** @param {any} value */
const isWhole = ({ title, steps }) =>
  typeof title === "string" &&
  Array.isArray(steps) &&
  steps.length > 0 &&
  steps.every((step) => typeof step?.record === "string");

/**
 * @param {string} id
 * @param {HTMLElement} place Where a notice of damage goes.
 */
export const draftStore = (id, place) => checked(PREFIX + id, 1, { what: "your study", isWhole, place });

/**
 * @param {HTMLElement} place
 * @returns {(Draft & { id: string })[]} The latest first.
 */
export function allDrafts(place) {
  const ids = keptNames(PREFIX).map((name) => name.slice(PREFIX.length));
  const drafts = ids.map((id) => ({ ...draftStore(id, place).read(), id }));
  return drafts.filter(({ steps }) => steps).sort((one, other) => other.time - one.time);
}

/**
 * @param {Study} study
 * @returns {string} Its id.
 */
export function addDraft(study) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  kept(PREFIX + id, 1, "your study").write({ ...study, time: Date.now() });
  return id;
}

/**
 * A draft as the engine reads it.
 * @param {Study} draft
 * @returns {Study}
 */
export const studyOf = ({ title, steps }) => ({ title: title.trim() || "My study", steps });
