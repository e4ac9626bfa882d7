// A study as a worksheet to print, or as its key. It has the look of the ready classes' worksheets.

import { askEngine } from "../shared/ask-engine.js";
import { byId, h } from "../../web/lib/dom.js";

/**
 * @typedef {[text: string, isCard: boolean][]} Position
 * @typedef {{ answer: string, rule: string, wrong: { choice: string, text: string, rule: string }[] }} Key
 *
 * @typedef {object} Task See foxfire/teaching/studies/paper.py.
 * @property {string} words
 * @property {string[]} changes
 * @property {Position} start
 * @property {[text: string, comment: string][]} moves
 * @property {Position} position
 * @property {string} question
 * @property {string[]} choices
 * @property {boolean} several
 * @property {number} lines
 * @property {Key | null} key
 * @property {string} explanation
 */

/**
 * @param {import("./drafts.js").Study} study
 * @param {boolean} isKey
 * @param {AbortSignal} signal
 */
export async function showPaper(study, isKey, signal) {
  byId("paper").replaceChildren();
  byId("print").onclick = () => print();
  /** @type {Task[]} */
  const tasks = await askEngine("studies.worksheet", { spec: study });
  if (signal.aborted) return;
  byId("paper").replaceChildren(
    h("h1", {}, study.title, " ", h("small", {}, isKey ? "Teacher's key" : "Worksheet")),
    isKey ? "" : h("p.paper-name", {}, h("span", {}, "Name"), h("span", {}, "Date")),
    ...tasks.map((task, place) =>
      h("section.paper-task", {}, h("span.paper-number", {}, place + 1), drawTask(task, isKey)),
    ),
  );
}

/**
 * The right answer, and the ruling against each wrong one. Choices with the same ruling share a line.
 * @param {Key} key
 */
export function drawAnswer({ answer, rule, wrong }) {
  const replies = [...new Set(wrong.map(({ text }) => text))].map((text) => {
    const alike = wrong.filter((reply) => reply.text === text);
    const choices = alike.map(({ choice }) => `“${choice}”`).join(" or ");
    return h("p.note", {}, `If they say ${choices}: ${text} (${alike[0].rule})`);
  });
  return [h("p", {}, h("b", {}, "The answer: "), answer, rule && ` (${rule})`), ...replies];
}

/**
 * @param {Task} task
 * @param {boolean} isKey
 */
function drawTask(
  { words, changes, start, moves, position, question, choices, several, lines, key, explanation },
  isKey,
) {
  const told = moves.map(([text, comment]) => h("li", {}, text, " ", comment && h("i", {}, comment)));
  const answer = [...(key ? drawAnswer(key) : []), ...(explanation ? [h("p.own-words", {}, explanation)] : [])];
  return h(
    "div",
    {},
    words !== "" && h("p.own-words", {}, words),
    changes.map((change) => h("p.note", {}, `House rule: ${change}`)),
    moves.length > 0 && [drawPosition(start), h("ol", {}, told)],
    drawPosition(position),
    question !== "" && h("p", {}, h("b", {}, question), several && " Tick all that apply."),
    choices.length > 0 &&
      h(
        "ul.paper-choices",
        {},
        choices.map((choice) => h("li", {}, choice)),
      ),
    isKey
      ? answer.length > 0 && h("div.paper-answer", {}, answer)
      : Array.from({ length: lines }, () => h("div.paper-line")),
  );
}

/** @param {Position} position */
function drawPosition(position) {
  const pieces = position.map(([text, isCard]) => (isCard ? h("span.paper-card", {}, text) : text));
  return h("pre.paper-position", { tabindex: 0 }, pieces);
}
