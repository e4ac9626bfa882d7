// A student's own notebook: a copy of a lesson whose metadata says whose it is. So a rename or a copy changes nothing.

import { fingerprint } from "./fingerprint.js";
import { siteUrl } from "./site.js";

/**
 * @typedef {import("./sitting.js").Task} Task
 * @typedef {{ text?: string, helpers?: string[] }} Code
 * @typedef {{ cell_type: string, source: string | string[], id?: string, metadata: object }} Cell
 *
 * @typedef {object} Owner
 * @property {string} key That of the student's work.
 * @property {string} name
 * @property {string} lesson
 * @property {Record<string, string[]>} seen For each exercise, stamps of code: the last that the notebook has seen in
 *   the hand-in, and then any that it has sent since. Other code in the hand-in has come from elsewhere.
 */

/** The name under which a notebook's metadata has its `Owner`. */
export const OWNER = "foxfire-student";

const SET_ASIDE = "# Set aside when the code from your hand-in came in. This cell does not run.\n";
const FILE = "%%writefile ";

/**
 * The page that finds or makes a student's notebook.
 * @param {string} key
 * @param {string} lesson
 */
export const ownNotebookUrl = (key, lesson) =>
  siteUrl(`assignment/notebook.html?${new URLSearchParams({ for: key, lesson })}`);

/** @param {string} key */
export const assignmentUrl = (key) => siteUrl(`assignment/index.html?for=${encodeURIComponent(key)}`);

/**
 * A function's helpers, sorted into whole files and statements from other cells.
 * @param {string[]} helpers
 */
export function partsOf(helpers) {
  const files = helpers
    .filter((helper) => helper.startsWith(FILE))
    .map((helper) => helper.slice(FILE.length).split("\n"))
    .map(([name, ...lines]) => ({ name, text: lines.join("\n") }));
  return { files, statements: helpers.filter((helper) => !helper.startsWith(FILE)) };
}

/** @param {Code} code */
export const stampOf = ({ text, helpers }) => fingerprint(JSON.stringify([text, helpers]));

/** @param {Cell} cell */
export const textOf = (cell) => [cell.source].flat().join("").trim();

/**
 * Whether these cells have all of some code.
 * @param {Cell[]} cells
 * @param {Code} code
 */
export function hasCode(cells, { text = "", helpers = [] }) {
  const texts = cells.filter((cell) => cell.cell_type === "code").map(textOf);
  return texts.includes(text.trim()) && helpers.every((helper) => texts.some((one) => hasLines(one, helper)));
}

/**
 * The cells with a hand-in's code in the place of the exercise's function, and its helpers above. A student's cell
 * that this replaces or contradicts stays, as text.
 * @param {Cell[]} cells
 * @param {Task} task
 * @param {Cell[]} lessonCells The lesson as the site has it.
 * @returns {Cell[]}
 */
export function withCode(cells, task, lessonCells) {
  if (!task.text || hasCode(cells, task)) return cells;
  const given = new Set(lessonCells.map(textOf));
  const isCode = (/** @type {Cell} */ cell) => cell.cell_type === "code";
  const isFunction = (/** @type {Cell} */ cell) => isCode(cell) && namesSetIn(textOf(cell)).includes(task.name);
  const isCheck = (/** @type {Cell} */ cell) => isCode(cell) && textOf(cell).includes(`.check(${task.name})`);

  /** @param {Cell} cell */
  function remainsOf(cell) {
    const text = textOf(cell);
    if (text === task.text.trim() || (given.has(text) && isFunction(cell))) return [];
    const names = isCode(cell) && !given.has(text) ? namesSetIn(text) : [];
    const isAtOdds = [task.text, ...task.helpers].some(
      (part) => !hasLines(text, part) && namesSetIn(part).some((name) => names.includes(name)),
    );
    return isAtOdds || isFunction(cell) ? [{ cell_type: "raw", metadata: {}, source: SET_ASIDE + text }] : [cell];
  }

  const places = [cells.findIndex(isFunction) + 1, cells.findIndex(isCheck)];
  const place = places.find((at) => at > 0) ?? cells.length;
  const [before, after] = [cells.slice(0, place).flatMap(remainsOf), cells.slice(place).flatMap(remainsOf)];
  const missing = task.helpers.filter(
    (helper) => !before.some((cell) => isCode(cell) && hasLines(textOf(cell), helper)),
  );
  const files = missing.filter((helper) => helper.startsWith(FILE));
  const statements = missing.filter((helper) => !helper.startsWith(FILE)).join("\n\n");
  const added = [...files, statements, task.text].filter(Boolean).map(codeCell);
  return [...before, ...added, ...after].map((cell) => ({ id: Math.random().toString(36).slice(2), ...cell }));
}

/** @param {string} source */
const codeCell = (source) => ({ cell_type: "code", metadata: {}, source, execution_count: null, outputs: [] });

/** @type {(text: string, part: string) => boolean} */
const hasLines = (text, part) => `\n${text}\n`.includes(`\n${part.trim()}\n`);

/**
 * What a cell's lines define or assign at its top level, or the file that it writes.
 * @param {string} text
 */
function namesSetIn(text) {
  if (text.startsWith(FILE)) return [text.split("\n")[0]];
  const code = text.replace(/("""|''')[^]*?\1/g, ""); // An exercise has its solution in such a string.
  const found = code.matchAll(/^(?:(?:def|class) +([\p{L}\w]+)|([\p{L}\w]+) *=(?!=))/gmu);
  return [...found].map(([, defined, assigned]) => defined ?? assigned);
}
