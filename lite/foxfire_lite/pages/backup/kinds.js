// What each stored name holds, in a person's words, and what a restore does if the browser has another under that name.
// A name that is not listed here is backed up and restored all the same.

import { entryIn } from "../../web/lib/storage.js";

/**
 * @typedef {object} Kind
 * @property {string} start How its names begin.
 * @property {string} title
 * @property {"copy" | "join" | "merge" | "skip"} [clash] `copy` gives the backup's a name of its own, `join` makes one
 *   list of two, `merge` leaves that to the page that owns it, and `skip` is for what only helps other work along.
 *   Without it, the backup's is set aside.
 */

/** @type {Kind[]} */
const KINDS = [
  { start: "game:link-", title: "Games by link" },
  { start: "game:", title: "Saved games", clash: "copy" },
  { start: "deck:", title: "Decks", clash: "copy" },
  { start: "variant:", title: "Variants from the rule lab", clash: "copy" },
  { start: "set-up", title: "The set-up of a new game" },
  { start: "box:", title: "Which box you have" },
  { start: "pad:", title: "Score pads" },
  { start: "earlier pads:", title: "Earlier score pads" },
  { start: "course:", title: "Places in a course" },
  { start: "checklists:", title: "Ticks on a box's checklist", clash: "join" },
  { start: "first round:", title: "Places in a guided round" },
  { start: "finished", title: "Finished lessons", clash: "join" },
  { start: "table:", title: "Tables in lessons" },
  { start: "played tables", title: "", clash: "join" },
  { start: "solved puzzles", title: "Solved puzzles", clash: "join" },
  { start: "puzzle:", title: "Tries at puzzles" },
  { start: "exercise:", title: "Answers to exercises" },
  { start: "drills:", title: "Drill tallies" },
  { start: "practice:", title: "Practice from slips" },
  { start: "assignment:", title: "Work on assignments", clash: "merge" },
  { start: "written:", title: "Code for assignments" },
  { start: "check:", title: "Code for assignments" },
  { start: "typing:", title: "Code for assignments" },
  { start: "sitting", title: "", clash: "skip" },
  { start: "study:", title: "Studies", clash: "copy" },
  { start: "study-work:", title: "Answers to studies" },
  { start: "teach-draft", title: "A teacher's draft" },
  { start: "marking", title: "A class being marked" },
  ...["undo:", "deleted games", "set-up", "aside:", "ticks:", "place:", "sign-in", "last game", "measured:"].map(
    (start) => ({
      start,
      title: "",
      clash: /** @type {const} */ ("skip"),
    }),
  ),
];
const OTHER = { start: "", title: "Other work" };
export const FILES = "Notebooks and files";

/** @returns {Kind} */
export const kindOf = (/** @type {string} */ name) => KINDS.find(({ start }) => name.startsWith(start)) ?? OTHER;

/**
 * @param {string | null} text
 * @returns {unknown[] | undefined}
 */
export function listIn(text) {
  const value = entryIn(text)?.value;
  return Array.isArray(value) ? value : undefined;
}

/** @typedef {{ title: string, count: number }} Amount */

/**
 * @param {string} name
 * @param {string} text
 * @returns {Amount}
 */
export function amountIn(name, text) {
  const { title, clash } = kindOf(name);
  return { title, count: (clash === "join" ? listIn(text)?.length : undefined) ?? 1 };
}

/**
 * Add up amounts by their titles, leaving out what has none.
 * @param {Amount[]} amounts
 * @returns {Amount[]}
 */
export function totals(amounts) {
  const titles = new Set([...KINDS.map(({ title }) => title), FILES, OTHER.title].filter(Boolean));
  const total = (/** @type {string} */ title) =>
    amounts.reduce((sum, amount) => sum + (amount.title === title ? amount.count : 0), 0);
  return [...titles].map((title) => ({ title, count: total(title) })).filter(({ count }) => count);
}
