// Before new work is begun, a student who may be one that this computer knows is asked. Nothing is taken for granted.

import { knownStudents } from "./saved-work.js";
import { call } from "../../web/python/engine.js";
import { byId, h } from "../../web/lib/dom.js";

/**
 * @typedef {{ key: string, name: string, id: string }} Student
 * @typedef {Student & { has_same_questions: boolean, can_rename: boolean }} Alike
 * @typedef {{ key: string, isOther: boolean }} Choice With `isOther`, the work keeps the name and id that it has.
 */

/** @param {Student} student */
export const fullName = ({ name, id }) => (id ? `${name} (${id})` : name);

/**
 * Whose work a hand-in is. If the student changes the form instead of answering, this never resolves.
 * @param {string} assignment Its id.
 * @param {string} text The hand-in: a blank one from the form, or a file's.
 * @param {boolean} isFile
 * @returns {Promise<Choice>}
 */
export async function whoseWork(assignment, text, isFile) {
  /** @type {Student & { alike: Alike[] }} */
  const found = await call("assignments.identify", { text, known: knownStudents(assignment) });
  // A file's answers fit only its own questions.
  const alike = found.alike.filter((other) => !isFile || other.has_same_questions);
  if (!alike.length) return { key: found.key, isOther: false };

  return new Promise((resolve) => {
    /** @type {(label: string, key: string, isOther: boolean) => HTMLElement} */
    const button = (label, key, isOther) =>
      h("button.action", { type: "button", onclick: () => resolve({ key, isOther }) }, label);
    const isIdUsed = found.id && alike.some((other) => other.has_same_questions);
    const cause = isIdUsed ? `The id ${found.id} is in use` : "Somebody like you has begun already";
    const advice = isFile ? "" : ` If not, check your ${isIdUsed ? "id" : "name and id"} below.`;
    byId("doubt-text").textContent = `${cause} on this computer. Is it you?${advice}`;
    byId("doubt-list").replaceChildren(
      ...alike.map((other) => button(`Yes, I am ${fullName(other)}`, other.key, true)),
      ...alike
        .filter((other) => other.can_rename && !isFile)
        .map((other) => button(`Yes, and change my name from ${other.name} to ${found.name}`, other.key, false)),
      button(`No, I am somebody else: ${fullName(found)}`, found.key, false),
    );
    byId("doubt").hidden = false;
    byId("doubt-title").focus();
  });
}
