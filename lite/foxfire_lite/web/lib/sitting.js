// Who is working on an assignment in this browser: one student at a time. The assignment page announces it, and every
// other tab follows. It goes as a message, which works even where storage is blocked, and into storage for later tabs.

import { hasTypes } from "./checked.js";
import { ROOT } from "./site.js";
import { stored, writeText } from "./storage.js";

/**
 * @typedef {object} Task A piece of code to write, as the hand-in has it.
 * @property {string} lesson
 * @property {string} name
 * @property {string} text The latest that the student has written.
 * @property {string[]} helpers
 * @property {string} standing What the hand-in holds, in words.
 * @property {{ id: string, refusal: string }} [receipt] For the last check that has arrived.
 *
 * @typedef {object} Sitting
 * @property {string} key That of the student's work. It is empty once they have left.
 * @property {string} name
 * @property {number} time When they last did something, in milliseconds since 1970.
 * @property {boolean} hasHandedIn Whether they have handed in all that they have done.
 * @property {Task[]} tasks
 */

export const NOBODY = { key: "", name: "", hasHandedIn: false, tasks: [] };

const NAME = "sitting";
const QUESTION = "Who is here?";
const store = stored(NAME, 1);
const channel = new BroadcastChannel(`foxfire:${ROOT.pathname}:${NAME}`);
const changes = new EventTarget();

/** @param {Task} task */
const isTask = (task) =>
  hasTypes(task, { lesson: "string", name: "string", text: "string" }) && Array.isArray(task.helpers);
/** @param {Sitting} value */
const isWhole = (value) =>
  hasTypes(value, { key: "string", name: "string", time: "number" }) &&
  Array.isArray(value.tasks) &&
  value.tasks.every(isTask);

/** @type {Sitting | undefined} */
let current = [store.read()].find(isWhole);
let isAnnouncedHere = false;

channel.addEventListener("message", ({ data }) => {
  if (data === QUESTION && isAnnouncedHere) channel.postMessage(current);
  if (!isWhole(data) || data.time < (current?.time ?? 0)) return; // A tab that has slept may answer late.
  [current, isAnnouncedHere] = [data, false];
  changes.dispatchEvent(new Event("change"));
});
channel.postMessage(QUESTION);

/** Undefined if none has ever been announced. */
export const sitting = () => current;

/** @param {Omit<Sitting, "time">} news */
export function announce(news) {
  const next = { ...news, time: Math.max(Date.now(), (current?.time ?? 0) + 1) };
  [current, isAnnouncedHere] = [next, true];
  if (!store.write(next)) writeText(NAME, null); // The last student's must not stand in for it.
  channel.postMessage(next);
}

/** @returns {Promise<boolean>} Whether the tab that announced the sitting is still there to answer. */
export function isAssignmentOpen() {
  channel.postMessage(QUESTION);
  return new Promise((resolve) => {
    changes.addEventListener("change", () => resolve(true), { once: true });
    setTimeout(() => resolve(false), 1500);
  });
}

/**
 * @param {() => void} listener Called when another tab announces a sitting.
 */
export const onSitting = (listener) => changes.addEventListener("change", listener);
