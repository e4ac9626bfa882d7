// The questions that the class missed most, for the classroom's screen. It shows no name, and nobody's own answer.

import { openSheet } from "./sheet.js";
import { showBoard } from "../slip/boards.js";
import { h, rowButton } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { call } from "../../web/python/engine.js";

/**
 * @param {import("./own-marks.js").Classroom} classroom
 * @param {string} id The assignment's.
 */
export function openMostMissed(classroom, id) {
  const questions = classroom.section(id).most_missed;
  const sheet = openSheet("missed", "The most-missed question");
  const begin = latestOnly();
  // A browser may refuse, as in a frame. The sheet fills the window all the same.
  sheet.page.requestFullscreen?.().catch(() => {});

  /** @param {number} place */
  async function show(place) {
    const isCurrent = begin();
    const { file, item, number, students, asked } = questions[place];
    const scenes = await call("marking.show_answer", { text: classroom.textOf(file), item, number });
    const board = h("div");
    const mounted = await showBoard(board, scenes.asked, () => showAnswer());
    if (!isCurrent()) return;
    const reveal = rowButton("Show the answer", showAnswer, "button");
    function showAnswer() {
      mounted.draw(scenes.solved);
      reveal.hidden = true;
    }
    const go = (/** @type {string} */ label, /** @type {number} */ to) =>
      to in questions ? [rowButton(label, () => sheet.attempt(() => show(to)))] : [];
    sheet.bar.replaceChildren(reveal, ...go("Previous", place - 1), ...go("Next question", place + 1));
    const what = scenes.is_own_position ? "a question like this" : "this question";
    sheet.body.replaceChildren(h("h2", {}, `${students} of ${asked} missed ${what}`), board);
    reveal.focus();
  }
  sheet.attempt(() => show(0));
}
