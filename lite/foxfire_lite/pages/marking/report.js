// Draws the report that foxfire/teaching/marking/report.py makes. What students wrote is never read as HTML.

import { drawDestination, drawEncoding } from "./destination.js";
import { drawListings } from "./student-work.js";
import { counted, h, rowButton } from "../../web/lib/dom.js";
import { pageData, ruleUrl, siteUrl } from "../../web/lib/site.js";

/**
 * @typedef {object} Teacher The teacher's decisions, and how to make more.
 * @property {Record<string, import("./destination.js").Choice>} choices
 * @property {(files: string[], row: number | null | undefined) => void} decide
 * @property {(id: string, choice: import("./destination.js").Choice) => void} choose
 * @property {(encoding: string) => void} chooseEncoding
 *
 * @typedef {object} Feedback What the teacher can open or download. Each takes an assignment's id.
 * @property {(id: string, file: string) => void} openWork
 * @property {(id: string) => void} openMostMissed
 * @property {(id: string) => void} printSlips
 * @property {(id: string) => void} saveSlipLinks
 * @property {(id: string, item: number) => void} holdTournament
 */

const { places } = pageData("ff-marking");

/**
 * @param {HTMLElement} place
 * @param {any} report
 * @param {Teacher & Feedback} teacher
 */
export function drawReport(place, report, teacher) {
  const { decide } = teacher;
  const focused = place.contains(document.activeElement) ? /** @type {HTMLElement} */ (document.activeElement) : null;
  const open = new Set(
    [...place.querySelectorAll("details")].filter((details) => details.open).map((details) => details.dataset.file),
  );

  /** @param {string} label @param {string} file @param {number | null | undefined} row */
  function button(label, file, row, files = [file]) {
    return h("button.action", { type: "button", "data-file": file, onclick: () => decide(files, row) }, label);
  }

  /** @param {any} mark */
  function choices(mark) {
    if (mark.is_matched) {
      const undo = mark.decided_by.length ? [button("Undo the match", mark.file, undefined, mark.decided_by)] : [];
      return h("div.mark-buttons", {}, undo, button("Leave out", mark.file, null));
    }
    const others = h("select", { "aria-label": `Student for ${mark.name}` }, new Option("Someone else…", ""));
    // Filled on first use, since there may be as many of these lists as there are students.
    const fill = () =>
      others.length > 1 ||
      others.append(...report.students.map((/** @type {any} */ student) => new Option(student.name, student.row)));
    others.onfocus = others.onpointerdown = fill;
    const confirm = button("Match", mark.file, undefined);
    confirm.hidden = true;
    confirm.onclick = () => decide([mark.file], Number(others.value));
    others.onchange = () => (confirm.hidden = !others.value);
    const near = mark.near.map((/** @type {any} */ student) =>
      button(`This is ${student.name}`, mark.file, student.row),
    );
    return h("div.mark-buttons", {}, near, others, confirm, button("Leave out", mark.file, null));
  }

  /** @param {any} section */
  function drawSection(section) {
    const { marks, out_of: outOf } = section;
    const replayed = marks[0].replayed.out_of;
    const unmatched = marks.filter((/** @type {any} */ mark) => !mark.is_matched);
    const twice = marks.filter((/** @type {any} */ mark) => mark.duplicates.length);
    const missing = section.missing.length ? ` · ${section.missing.length} missing` : "";
    return h(
      "div.mark-section",
      {},
      h("h3", {}, section.title),
      h("p.note", {}, `${marks.length} handed in${missing} · average ${section.average} of ${outOf}`),
      drawDestination(section, report.columns, teacher.choices[section.id] ?? {}, (choice) =>
        teacher.choose(section.id, choice),
      ),
      list("Not matched", "unmatched", unmatched, (mark) => [
        h("strong", {}, mark.name),
        ` (${mark.file}). ${mark.notes[0]}`,
        choices(mark),
      ]),
      drawFeedback(section, teacher),
      list("Marks", "marks", marks, (mark) => [
        drawMark(mark, open.has(mark.file), mark.is_matched && choices(mark), () =>
          teacher.openWork(section.id, mark.file),
        ),
      ]),
      list("Missing", "missing", section.missing, (name) => [name]),
      list("Duplicates", "duplicates", twice, (mark) => [
        h("strong", {}, mark.student),
        `: ${mark.file} (${mark.replayed.score} of ${replayed}) counts. Also handed in: `,
        mark.duplicates.map((/** @type {any} */ other) => `${other.file} (${other.score} of ${replayed})`).join(", "),
        h("div.mark-buttons", {}, button("Leave out the one that counts", mark.file, null)),
      ]),
      list("Rules most missed", "rules", section.rules, (rule) => drawRule(rule, marks.length)),
      section.rankings.flatMap(drawRanking),
    );
  }

  place.replaceChildren(
    ...list(
      "Not marked",
      "problems",
      report.problems,
      (entry) => [h("strong", {}, entry.file), `: ${entry.problem}`],
      "h3",
    ),
    ...drawEncoding(report.encoding, teacher.chooseEncoding),
    ...list("Before you import", "notes", report.notes, (text) => [text], "h3"),
    ...report.assignments.map(drawSection),
    ...list("Left out", "left-out", report.left_out, (file) => [`${file} `, button("Put back", file, undefined)], "h3"),
  );
  const control = /** @type {HTMLElement | null | undefined} */ (focused?.closest("[data-control]"))?.dataset.control;
  if (control) {
    /** @type {HTMLElement | null} */ (place.querySelector(`[data-control="${control}"]`))?.focus({
      preventScroll: true,
    });
  } else if (focused) {
    const controls = /** @type {HTMLElement[]} */ ([...place.querySelectorAll("summary, .mark-left-out button")]);
    controls.find((control) => control.dataset.file === focused.dataset.file)?.focus();
  }
}

/**
 * @param {any} section
 * @param {Feedback} feedback
 */
function drawFeedback({ id, marks, most_missed: missed, bots }, feedback) {
  const isUnread = (/** @type {any} */ part) => part.waits || part.problem || (part.work && part.out_of === null);
  const next = marks.find((/** @type {any} */ mark) => mark.writings.some(isUnread)) ?? marks[0];
  const tournaments = bots.map((/** @type {any} */ { item, title }) =>
    rowButton(`Hold a tournament${bots.length > 1 ? ` (${title})` : ""}`, () => feedback.holdTournament(id, item)),
  );
  const label = next.writings.length ? "Read and mark the work" : "Read the work";
  return [
    h("h4", {}, "Feedback"),
    h(
      "div.mark-buttons",
      {},
      rowButton(label, () => feedback.openWork(id, next.file)),
      missed.length > 0 && rowButton("Show the most-missed question", () => feedback.openMostMissed(id)),
      rowButton("Print the slips", () => feedback.printSlips(id)),
      rowButton("Download the slips' links", () => feedback.saveSlipLinks(id)),
      tournaments,
    ),
  ];
}

/**
 * A heading and a list, or nothing if there is nothing to list.
 * @param {string} title
 * @param {string} kind
 * @param {any[]} items
 * @param {(item: any) => (Node | string)[]} draw
 * @param {"h3" | "h4"} level
 */
function list(title, kind, items, draw, level = "h4") {
  if (!items.length) return [];
  const rows = items.map((item) => h("li", {}, draw(item)));
  return [h(level, {}, title), h("ul", { class: `mark-list mark-${kind}` }, rows)];
}

/**
 * @param {any} mark
 * @param {boolean} open
 * @param {HTMLElement | false} choices
 * @param {() => void} openWork
 */
function drawMark(mark, open, choices, openWork) {
  const sentences = mark.writings.filter((/** @type {any} */ part) => part.sentences).length;
  const wrote = mark.items.some((/** @type {any} */ item) => item.text);
  const summary = h(
    "summary",
    {},
    h("span.mark-name", {}, mark.student),
    h("meter", { max: mark.out_of || 1, value: mark.score, "aria-hidden": "true" }),
    h("span.mark-score", {}, `${mark.score} / ${mark.out_of}`),
    mark.scaled ? [h("span.mark-scaled", {}, `${mark.scaled} in the gradebook`)] : [],
    mark.notes.map((/** @type {string} */ text) => h("span.mark-flag", {}, text)),
    wrote ? [h("span.mark-wrote", {}, "Has code for you to read")] : [],
    sentences > 0 && h("span.mark-wrote", {}, `Has ${counted(sentences, "answer")} in sentences`),
  );
  const saved = new Date(mark.saved);
  const when = Number.isNaN(saved.getTime()) ? "" : `, saved ${saved.toLocaleString()} by the student's clock`;
  const details = h(
    "details",
    { open },
    summary,
    h("div.mark-buttons", {}, rowButton("Open the answers", openWork)),
    h("ol", {}, mark.items.map(drawItem)),
    h("p.note", {}, `${mark.name}${mark.id ? ` (${mark.id})` : ""}, in ${mark.file}${when}.`),
    choices || "",
  );
  details.dataset.file = summary.dataset.file = mark.file;
  return details;
}

/** @param {any} item */
function drawItem(item) {
  const facts = [
    item.out_of ? `${item.score} of ${item.out_of}` : "no points",
    item.done ? "" : "not finished",
    item.hints ? `${item.hints} with a hint` : "",
    item.missed.length ? `missed ${[...new Set(item.missed)].join(", ")}` : "",
  ];
  return h("li", {}, `${item.title}: ${facts.filter(Boolean).join("; ")}`, drawListings(item));
}

/** @param {any} rule @param {number} handedIn */
function drawRule(rule, handedIn) {
  const key = [`${rule.game}/${rule.rule}`, rule.rule].find((name) => Object.hasOwn(places, name));
  const place = key ? places[key] : null;
  const href = place ? siteUrl(place.url) : ruleUrl(encodeURIComponent(rule.game), encodeURIComponent(rule.rule));
  return [
    h("strong", {}, `${rule.students} of ${handedIn} missed ${rule.rule}. `),
    `${rule.text} `,
    rule.in_variant ? "" : h("a", { href, target: "_blank" }, place?.title ?? "The rule book"),
  ];
}

/** @param {any} ranking */
function drawRanking(ranking) {
  /** @param {"th" | "td"} tag @param {unknown[]} cells */
  const row = (tag, cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, String(cell))),
    );
  const rows = ranking.rows.map((/** @type {any} */ entry) =>
    row("td", [
      entry.rank,
      entry.student,
      `${entry.wins} of ${entry.games}`,
      entry.points > 0 ? `+${entry.points}` : entry.points,
    ]),
  );
  return [
    h("h4", {}, `Ranking: ${ranking.title}`),
    h(
      "table.mark-ranking",
      {},
      h("thead", {}, row("th", ["Rank", "Student", "Won", ranking.measure])),
      h("tbody", {}, rows),
    ),
    h("p.note", {}, `${ranking.measure} is ${ranking.meaning}. It decides between bots with equal wins.`),
  ];
}
