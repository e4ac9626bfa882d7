// A reader understands one kind of question, such as a described trick, and answers it from what the engine recorded.

import { loadReader as loadPairs } from "./pairs/reader.js";
import { loadReader as loadSituations } from "./situations/reader.js";

/**
 * @typedef {object} Reading
 * @property {string} game
 * @property {HTMLLIElement} hit It has `data-hit` and `data-rules`, and `data-sure` if it is the answer. It looks after
 *   its own taps, and the box keeps it until the query or the chosen game changes.
 * @property {boolean} isAnswer Whether it answers what was asked, and so goes above the ranked rules. Any other reading
 *   goes below the first of them.
 */

/** @typedef {(query: string, game: string) => Reading | null} Reader `game` is the chosen one, or "" for any. */

/** @typedef {import("./search.js").Game} Game */

/** @type {((games: Game[]) => Promise<Reader>)[]} Each is the `loadReader` of a folder beside this file. */
const LOADERS = [loadSituations, loadPairs];

/** @type {(games: Game[]) => Promise<Reader[]>} The readers for the games that are searched. */
export const loadReaders = (games) => Promise.all(LOADERS.map((load) => load(games)));
