// What a notebook shows of its assignment: its student's name, the fate of a check, and questions that must be answered.

import { byId, h } from "../lib/dom.js";
import { assignmentUrl } from "../lib/own-notebook.js";
import { isAssignmentOpen } from "../lib/sitting.js";

/** @typedef {{ label: string, act: () => unknown }} Choice */

/** @param {Choice} choice */
const button = ({ label, act }) => h("button", { type: "button", onclick: act }, label);

const question = h("dialog", { id: "ff-whose", "aria-labelledby": "ff-whose-title" });
let asked = "";
question.addEventListener("cancel", (event) => event.preventDefault());
question.onclose = () => asked && question.showModal(); // A second Escape cannot be prevented.
document.body.append(question);

/**
 * Cover the notebook with a question or, with no arguments, uncover it.
 * @param {string} [title]
 * @param {string} [words]
 * @param {Choice[]} [choices]
 */
export function ask(title = "", words = "", choices = []) {
  const before = asked;
  asked = title && JSON.stringify([title, words, choices]);
  if (!title) return question.close();
  byId("ff-written").hidden = true;
  if (asked === before) {
    // The buttons stay, with the focus, and do what is now to be done.
    return question.querySelectorAll("button").forEach((shown, place) => (shown.onclick = choices[place].act));
  }
  const buttons = choices.map(({ label, act }) =>
    Object.assign(h("button", { type: "button" }, label), { onclick: act }),
  );
  const heading = h("h2", { id: "ff-whose-title", tabindex: -1 }, title);
  question.replaceChildren(heading, h("p", {}, words), h("div", {}, buttons));
  question.showModal();
  heading.focus(); // Not a button, which a key that was meant for the notebook would press.
}

/**
 * Say what has become of a check.
 * @param {string} words
 * @param {"waiting" | "received" | "not sent"} fate
 * @param {Choice[]} [choices]
 */
export function tell(words, fate, choices = []) {
  const notice = byId("ff-written");
  const close = { label: choices.length ? "Stay here" : "Close", act: () => (notice.hidden = true) };
  notice.replaceChildren(h("p", {}, words), h("div", {}, [...choices, close].map(button)));
  notice.dataset.fate = fate;
  notice.hidden = false;
}

/**
 * @param {string} key That of the student's work.
 * @returns {Choice}
 */
export function backToAssignment(key) {
  async function act() {
    const cover = frameElement?.closest("dialog"); // See pages/assignment/beside.js.
    if (cover) return cover.close();
    if (await isAssignmentOpen()) window.close(); // This brings the assignment's tab forward. A browser may refuse it.
    setTimeout(() => location.assign(assignmentUrl(key)), 500);
  }
  return { label: "Back to the assignment", act };
}

/**
 * Put the student's name in the bar, in the place of the link to the lessons.
 * @param {string} name
 * @param {string} key
 */
export function showOwner(name, key) {
  const back = button({ label: `‹ ${name}’s assignment`, act: backToAssignment(key).act });
  back.id = "ff-owner";
  byId("ff-bar").firstElementChild.replaceWith(back);
}
