// One student's work at a time: each answer on its board, each game on a table, and the teacher's marks.

import { fieldsFor } from "./own-marks.js";
import { openSheet } from "./sheet.js";
import { printSlips, slipAddress } from "./slips.js";
import { gameButtons, showBoard, viewer } from "../slip/boards.js";
import { copier } from "../../web/lib/copy.js";
import { h, rowButton } from "../../web/lib/dom.js";
import { call } from "../../web/python/engine.js";

/** @typedef {import("./own-marks.js").Classroom} Classroom */

/** @type {Record<string, [sign: string, words: string]>} */
const RESULTS = {
  right: ["✓", "right"],
  wrong: ["✗", "wrong"],
  written: ["✎", "in sentences"],
  read: ["·", "read"],
  unanswered: ["–", "not answered"],
};

let onReport = () => {};

/** An open sheet shows the latest report's scores, and leaves its fields as they are. */
export const showNewMarks = () => onReport();

/** @param {any} item Its code is shown as text. */
export const drawListings = (item) =>
  item.listings.flatMap((/** @type {{ words: string, code: string }} */ { words, code }) => [
    h("p.note", {}, words),
    code && h("pre", {}, h("code", {}, code)),
  ]);

/**
 * @param {Classroom} classroom
 * @param {string} id The assignment's.
 * @param {string} firstFile
 */
export function openWork(classroom, id, firstFile) {
  const sheet = openSheet("work", "A student's work");
  /** @type {ReturnType<typeof viewer>[]} */
  const viewers = [];
  const clear = () => viewers.splice(0).forEach((shown) => shown.close());
  sheet.dialog.addEventListener("close", () => {
    onReport = () => {};
    clear();
  });
  show(firstFile);

  /** @param {string} file */
  function show(file) {
    clear();
    const { marks } = classroom.section(id);
    const place = marks.findIndex((/** @type {any} */ mark) => mark.file === file);
    const mark = marks[place];
    const fields = fieldsFor(classroom, mark);
    const writings = mark.writings.map(fields.forWriting);
    const score = h("p.work-score", { role: "status" });
    const heading = h("h2", { tabindex: -1 }, mark.student);

    const step = (/** @type {string} */ label, /** @type {any} */ other) =>
      Object.assign(
        rowButton(label, () => show(other.file)),
        { disabled: !other },
      );
    sheet.bar.replaceChildren(step("Previous", marks[place - 1]), step("Next", marks[place + 1]));
    sheet.body.replaceChildren(
      h("p.note", {}, `Hand-in ${place + 1} of ${marks.length}`),
      h("div.work-head", {}, heading, score),
      ...mark.items.map((/** @type {any} */ item, /** @type {number} */ index) =>
        h(
          "section.work-item",
          {},
          h("h3", {}, item.title, item.out_of > 0 && h("small", {}, `${item.score} of ${item.out_of}`)),
          drawBoards(file, item, index),
          drawListings(item),
          mark.writings.map(
            (/** @type {any} */ writing, /** @type {number} */ at) =>
              writing.item === index && h("div.work-writing", {}, drawWriting(writing), writings[at].elements),
          ),
        ),
      ),
      h("section.work-item", {}, fields.forComment(), drawSlipButtons(file)),
    );
    heading.focus({ preventScroll: true });
    sheet.page.scrollTop = 0;

    onReport = () => {
      const latest = latestOf(file);
      if (!latest) return sheet.dialog.close();
      const text = `${latest.score} / ${latest.out_of}${latest.is_waiting ? " so far" : ""}`;
      if (score.textContent !== text) score.textContent = text;
      latest.writings.forEach((/** @type {any} */ writing, /** @type {number} */ at) => writings[at].show(writing));
    };
    onReport();
  }

  /** @param {string} file */
  function latestOf(file) {
    return classroom.section(id)?.marks.find((/** @type {any} */ mark) => mark.file === file);
  }

  /**
   * @param {string} file
   * @param {any} item
   * @param {number} index
   */
  function drawBoards(file, item, index) {
    const shown = viewer(sheet.attempt);
    viewers.push(shown);
    const which = { text: classroom.textOf(file), item: index };
    const buttons = item.answers.map((/** @type {any} */ { result }, /** @type {number} */ number) => {
      const [sign, words] = RESULTS[result];
      const attributes = { "data-result": result, "aria-label": `Question ${number + 1}: ${words}` };
      return shown.button(`${number + 1} ${sign}`, attributes, async (place) =>
        showBoard(place, (await call("marking.show_answer", { ...which, number })).answered),
      );
    });
    const row = h("div.slip-choices", {}, buttons);
    if (item.standing) {
      const { wins, games } = item.standing;
      row.append(h("p", {}, `It won ${wins} of ${games}. Open a deal to go through it.`));
      sheet.attempt(async () => row.append(...gameButtons(shown, await call("marking.show_games", which))));
    }
    return [row, shown.element];
  }

  /** @param {string} file */
  function drawSlipButtons(file) {
    const { status, manualCopy, copyButton } = copier();
    async function address() {
      await classroom.whenSettled();
      return slipAddress(classroom, latestOf(file));
    }
    const keeping = classroom.isLasting()
      ? "Your marks are kept in this browser as you type."
      : "Your marks are kept as you type, until you close this tab. To keep them longer, save them.";
    return [
      h(
        "div.mark-buttons",
        {},
        copyButton("Copy the link to this slip", "The link", address),
        rowButton("Print this slip", () => printSlips(classroom, id, file)),
        rowButton("Save my marks", classroom.saveMarks),
      ),
      status,
      manualCopy,
      h("p.note", {}, keeping),
    ];
  }
}

/** @param {any} writing */
function drawWriting({ question, sentences, work }) {
  return [
    question && h("p.mark-question", {}, question),
    sentences && h("blockquote.slip-words", {}, sentences),
    !work && h("p.note", {}, "Nothing was written, which scores 0 unless you give a mark."),
  ];
}
