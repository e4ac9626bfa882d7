// Where an assignment's marks go in the gradebook: the column and its maximum, and whatever the engine has to ask.

import { counted, h, rowButton } from "../../web/lib/dom.js";

/**
 * @typedef {object} Choice What the teacher has said of one assignment. See foxfire/teaching/marking/placing.py.
 * @property {number | string} [column] The place of a column, or "" for a new one.
 * @property {number} [out_of]
 * @property {number[]} [replace] The rows in which the teacher has said yes to replacing what is there.
 * @property {number[]} [keep] Those in which they have said no.
 *
 * @typedef {{ index: number, letter: string, heading: string }} Column
 * @typedef {{ row: number, student: string, old: string, new: string }} Clash
 *
 * @typedef {object} Placement
 * @property {string} summary
 * @property {number | null} column
 * @property {string} heading
 * @property {number | null} out_of
 * @property {{ about: "column" | "out_of" | "replace" | "marks", text: string } | null} question
 * @property {number[]} near
 * @property {Clash[]} clashes
 * @property {string[]} notes
 *
 * @typedef {{ text: string, options: { name: string, label: string, sample: string }[] }} Encoding
 */

const LARGEST_MAXIMUM = 100_000;

/**
 * @param {{ id: string, out_of: number, gradebook: Placement }} section
 * @param {Column[]} columns
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
export function drawDestination(section, columns, choice, choose) {
  const placed = section.gradebook;
  const { question } = placed;
  const shortcuts = likelyAnswers(section, columns, choice).map(([label, answer]) =>
    rowButton(label, () => choose(answer)),
  );
  const controls = [columnField(section, columns, choose), maximumField(section, choice, choose)];
  return h(
    "div",
    { class: `mark-destination${question ? " is-asking" : ""}`, tabindex: -1, "data-control": section.id },
    h("h4", {}, question ? "This will not import as it stands" : "In the gradebook"),
    h("p.mark-summary", {}, placed.summary),
    question ? [h("p.mark-question", {}, question.text)] : [],
    shortcuts.length ? [h("div.mark-buttons", {}, shortcuts)] : [],
    placed.notes.map((text) => h("p.note", {}, text)),
    drawClashes(placed, choice, choose),
    section.out_of ? [h("div.mark-fields", {}, controls)] : [],
  );
}

/**
 * @param {{ out_of: number, gradebook: Placement }} section
 * @param {Column[]} columns
 * @param {Choice} choice
 * @returns {[string, Choice][]} Each with the label of its button.
 */
function likelyAnswers({ out_of: own, gradebook: placed }, columns, { column }) {
  if (placed.question?.about === "out_of") {
    return [...new Set([100, own])].map((most) => [`Out of ${most}`, { column, out_of: most }]);
  }
  const near = columns.filter(({ index }) => placed.near.includes(index));
  return near.map(({ index, letter }) => [`Use column ${letter}`, { column: index }]);
}

/**
 * @param {{ id: string, gradebook: Placement }} section
 * @param {Column[]} columns
 * @param {(choice: Choice) => void} choose
 */
function columnField({ id, gradebook: placed }, columns, choose) {
  const select = h(
    "select",
    { "data-control": `${id} column` },
    placed.heading ? [] : [new Option("Choose…", "none")],
    columns.map(({ index, letter, heading }) => new Option(`${letter}: ${heading}`, String(index))),
    new Option("A new column", "new"),
  );
  select.value = String(placed.column ?? (placed.heading ? "new" : "none"));
  // What was said of one column is not said of another.
  select.onchange = () => choose({ column: select.value === "new" ? "" : Number(select.value) });
  return h("label.mark-column", {}, h("span", {}, "Column"), select);
}

/**
 * @param {{ id: string, gradebook: Placement }} section
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
function maximumField({ id, gradebook: placed }, choice, choose) {
  const limits = { type: "number", min: 0.01, max: LARGEST_MAXIMUM, step: "any", inputmode: "decimal" };
  const input = h("input", { ...limits, disabled: !placed.heading, "data-control": `${id} maximum` });
  input.value = String(placed.out_of ?? "");
  // The engine judges the number, so that one that it cannot use holds up the download.
  input.onchange = () => choose({ column: choice.column, out_of: input.value ? input.valueAsNumber : undefined });
  return h("label.mark-maximum", {}, h("span", {}, "Out of"), input);
}

/**
 * A yes or a no holds for the cells that were shown, so a late hand-in that meets another mark is asked about again.
 * @param {Placement} placed
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
function drawClashes({ clashes, question }, choice, choose) {
  if (!clashes.length || question?.about === "marks") return [];
  const unsaid = { column: choice.column, out_of: choice.out_of };
  if (!question) {
    return [
      h(
        "div.mark-buttons",
        {},
        rowButton(`Look again at ${counted(clashes.length, "cell")}`, () => choose(unsaid)),
      ),
    ];
  }
  const rows = clashes.map(({ row }) => row);
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const line = (tag, cells) => h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  const lines = clashes.map((clash) => line("td", [clash.student, clash.old, clash.new]));
  return [
    h("table.mark-clashes", {}, h("thead", {}, line("th", ["Student", "There now", "New"])), h("tbody", {}, lines)),
    h(
      "div.mark-buttons",
      {},
      rowButton(`Replace ${counted(rows.length, "cell")}`, () => choose({ ...unsaid, replace: rows })),
      rowButton("Keep what is there", () => choose({ ...unsaid, keep: rows })),
    ),
  ];
}

/**
 * @param {Encoding | null} encoding
 * @param {(name: string) => void} choose
 */
export function drawEncoding(encoding, choose) {
  if (!encoding) return [];
  const options = encoding.options.map(({ name, label, sample }) => new Option(`${sample} · ${label}`, name));
  const select = h("select", { "data-control": "encoding" }, options);
  select.onchange = () => choose(select.value);
  const label = h("label.mark-column", {}, h("span", {}, "If that looks wrong, choose the right spelling"), select);
  return [h("div.mark-destination.mark-encoding", {}, h("p", {}, encoding.text), h("div.mark-fields", {}, label))];
}
